"""Deals out puzzles. The same edition, level and seed always bring the same ones."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, cycle, islice
from random import Random

from gobbitsch.game.editions.edition import Edition
from gobbitsch.puzzling.kinds import KINDS, KindName
from gobbitsch.puzzling.puzzle import Level, Puzzle

_FIRST_SEED = 0  # This seed decides whether an edition can pose a kind.
_NEW_ORDER_AFTER = 12  # So many puzzles of a kind come from one order, and so are all different.


def puzzles_of(kind: KindName, edition: Edition, level: Level, seed: object) -> Iterator[Puzzle]:
    """Different puzzles of one kind. The first seed's follow them, in case this seed finds none."""
    game = level.game(edition)
    generators = (Random(f"{each} {level} {kind}") for each in dict.fromkeys((seed, _FIRST_SEED)))
    return chain.from_iterable(KINDS[kind].pose(game, level, rng) for rng in generators)


@lru_cache(maxsize=32)
def kinds_for(edition: Edition, level: Level) -> tuple[KindName, ...]:
    """The kinds of a level that this edition can pose."""
    kinds = (name for name, kind in KINDS.items() if level in kind.levels)
    return tuple(name for name in kinds if any(puzzles_of(name, edition, level, _FIRST_SEED)))


def levels_for(edition: Edition) -> tuple[Level, ...]:
    return tuple(level for level in Level if kinds_for(edition, level))


def deal(edition: Edition, level: Level, seed: int, number: int) -> Puzzle:
    """The puzzle with this number, counted from 0. The kinds take turns."""
    kinds = kinds_for(edition, level)
    turn, place = divmod(number, len(kinds))
    order, nth = divmod(turn, _NEW_ORDER_AFTER)
    puzzles = puzzles_of(kinds[place], edition, level, f"{seed} {order}")
    return next(islice(cycle(puzzles), nth, None))
