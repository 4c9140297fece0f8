"""The positions that a puzzle may start from, in an order that a generator picks."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, assert_never

from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import MIDDLE, WALL, Field, Spot
from gobbitsch.puzzling.trials import Goal

_NEAR = 2  # From further away, the Squig changes nothing.
_MOST_POSITIONS = 150  # Going through all of a large board would keep a tap waiting for seconds.


class _Places(NamedTuple):
    """Where the figures stand. If `goeffel` is None, it lies under the Squig."""

    south: tuple[Spot, ...]
    squig: Spot
    goeffel: Spot | None = None
    north: Spot = WALL


def positions(edition: Edition, goal: Goal, rng: Random, *, team: bool = False) -> Iterator[State]:
    """Positions that are worth a question about this goal. With `team`, Snip has a friend."""
    board = edition.board
    if goal is Goal.ENTER:
        places = [_Places((WALL,), squig) for squig in board.squig_range(MIDDLE)]
    else:
        places = [
            each
            for snip in board.walkable_fields
            for squig in _squig_fields(board, snip)
            for each in _around(board, goal, snip, squig, team=team)
        ]
    return _shuffled(edition, places, rng)


def positions_before_the_squig_comes(edition: Edition, rng: Random) -> Iterator[State]:
    board = edition.board
    fields = (field for field in board.walkable_fields if field not in board.middle_fields)
    return _shuffled(edition, [_Places((snip,), MIDDLE) for snip in fields], rng)


def _shuffled(edition: Edition, places: list[_Places], rng: Random) -> Iterator[State]:
    start = State.start(edition.board, edition.rules)
    rng.shuffle(places)
    for south, squig, goeffel, north in places[:_MOST_POSITIONS]:
        yield start.replace(south=south, north=(north,), squig=squig, goeffel=goeffel or squig)


def _squig_fields(board: Board, snip: Field) -> list[Field]:
    """The fields near Snip, and the one that is furthest away."""
    free = [field for field in board.squig_range(MIDDLE) if field != snip]
    furthest = max(free, key=lambda field: board.distance(snip, field), default=None)
    return [field for field in free if field == furthest or board.distance(snip, field) <= _NEAR]


def _around(board: Board, goal: Goal, snip: Field, squig: Field, *, team: bool) -> list[_Places]:
    def free_within(steps: int) -> list[Field]:
        free = (field for field in board.walkable_fields if field not in (snip, squig))
        return [field for field in free if board.distance(snip, field) <= steps]

    match goal:
        case Goal.FETCH:
            return [_Places((snip,), squig, goeffel) for goeffel in free_within(_NEAR)]
        case Goal.BOP:
            return [_Places((snip,), squig, north=enemy) for enemy in free_within(1)]
        case Goal.JUMP:
            is_near = board.distance_to_wall("north", snip) <= 1
            return [_Places((snip,), squig, snip)] if is_near else []
        case Goal.MOVE if team:
            friends = (field for field in free_within(_NEAR) if field > snip)
            return [_Places((snip, friend), squig) for friend in friends]
        case Goal.ENTER | Goal.MOVE | Goal.CATCH | Goal.ESCAPE:
            return [_Places((snip,), squig)]
        case _:
            assert_never(goal)
