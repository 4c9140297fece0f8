"""The compiled code's dice: SplitMix64, whose whole state is one number."""

import numpy as np

from gobbitsch.computer.compiled.compiling import inner
from gobbitsch.computer.compiled.layout import Record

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
def seed_game(run: Record, number: int) -> None:
    """Each game has dice of its own, so it doesn't matter which core plays it."""
    run.luck = _mixed(run.seed + np.uint64(number) * _STEP)


@inner
def draw_fraction(run: Record) -> int:
    """A number from 0 up to 1, in units of the last of `_PLACES` binary places."""
    run.luck += _STEP
    return np.int64(_mixed(run.luck) >> _SPARE)  # type: ignore[return-value]


@inner
def draw(run: Record, choices: int) -> int:
    """From 0 to `choices` − 1."""
    return draw_fraction(run) * choices >> _PLACES


@inner
def next_face(fraction: int) -> tuple[int, int]:
    """A fraction's first digit in base 6, and the rest, which is good for more rolls."""
    return 1 + (fraction * 6 >> _PLACES), fraction * 6 & (1 << _PLACES) - 1
