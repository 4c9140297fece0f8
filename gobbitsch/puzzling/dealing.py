"""Deals out puzzles. The same edition, level and seed always bring the same ones."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, cycle, islice
from random import Random

from gobbitsch.game.editions.edition import Edition
from gobbitsch.puzzling.kinds import KINDS, KindName
from gobbitsch.puzzling.puzzle import Level, Puzzle

_FALLBACK_SEED = 0  # An edition can pose a kind of puzzle if this seed finds one.
_NEW_ORDER_AFTER = 12  # The positions are shuffled anew after so many puzzles of a kind.


def puzzles_of(kind: KindName, edition: Edition, level: Level, seed: object) -> Iterator[Puzzle]:
    """Different puzzles of one kind. The fallback's follow, in case this seed finds none."""
    game = level.game(edition)
    seeds = dict.fromkeys((seed, _FALLBACK_SEED))
    generators = (Random(f"{each} {level} {kind}") for each in seeds)
    return chain.from_iterable(KINDS[kind].pose(game, level, rng) for rng in generators)


@lru_cache(maxsize=32)
def kinds_for(edition: Edition, level: Level) -> tuple[KindName, ...]:
    """The kinds of a level that this edition can pose."""
    kinds = (name for name, kind in KINDS.items() if level in kind.levels)
    return tuple(name for name in kinds if any(puzzles_of(name, edition, level, _FALLBACK_SEED)))


def levels_for(edition: Edition) -> tuple[Level, ...]:
    return tuple(level for level in Level if kinds_for(edition, level))


def deal(edition: Edition, level: Level, seed: int, number: int) -> Puzzle:
    """The puzzle with this number, counted from 0. The kinds take turns."""
    kinds = kinds_for(edition, level)
    turn, place = divmod(number, len(kinds))
    order, nth = divmod(turn, _NEW_ORDER_AFTER)
    puzzles = puzzles_of(kinds[place], edition, level, f"{seed} {order}")
    return next(islice(cycle(puzzles), nth, None))
