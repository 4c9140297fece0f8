"""The compiled code's dice: SplitMix64, whose whole state is one number."""

import numpy as np

from gobbitsch.computer.compiled.records import THROWS
from gobbitsch.computer.compiled.source.compiling import Record, inner

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)
_PLACES = 56
_27, _30, _31, _SPARE = (np.uint64(bits) for bits in (27, 30, 31, 64 - _PLACES))


@inner
def _mixed(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> _30)) * _FIRST
    bits = (bits ^ (bits >> _27)) * _SECOND
    return bits ^ (bits >> _31)


@inner
def seed_game(batch: Record, number: int) -> None:
    """Seed the dice from the game's number, so that it doesn't matter which core plays it."""
    batch.luck = _mixed(batch.seed + np.uint64(number) * _STEP)
    draw_fraction(batch)


@inner
def draw_fraction(batch: Record) -> int:
    """A number from 0 up to 1, in units of the last of `_PLACES` binary places.

    Each is mixed one draw ahead, so that the processor needn't wait for it.
    """
    fraction: int = batch.next_fraction
    batch.luck += _STEP
    batch.next_fraction = _mixed(batch.luck) >> _SPARE
    return fraction


@inner
def draw(batch: Record, choices: int) -> int:
    """Draw a random number from 0 to `choices` − 1."""
    return draw_fraction(batch) * choices >> _PLACES


@inner
def first_face(fraction: int) -> int:
    """The face that a random fraction rolls, which is its first digit in base 6, plus 1.

    Multiplying the fraction by 6 moves the next digit to the front, for another roll.
    """
    return 1 + ((fraction & (1 << _PLACES) - 1) * 6 >> _PLACES)


@inner
def first_throw(fraction: int) -> int:
    """The fraction's first digits in base 6, one for each of the usual tries, as one number."""
    return int(fraction * THROWS >> _PLACES) & (1 << 64 - _PLACES) - 1
