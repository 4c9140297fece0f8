"""Looks over the moments of a game: its turns, its rounds and its rolls."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import Face
from gobbitsch.table.session.moments import Moment


class Turn(NamedTuple):
    round: int
    before: Moment
    moments: list[Moment]


def turns(game: Sequence[Moment]) -> list[Turn]:
    found: list[Turn] = []
    for before, moment in pairwise(game):
        if not found:
            found.append(Turn(1, before, []))
        elif before.state.turn != (last := found[-1]).before.state.turn:
            found.append(Turn(last.round + (last.before.state.turn == "squig"), before, []))
        found[-1].moments.append(moment)
    return found


def round_reached(game: Sequence[Moment]) -> int:
    return 1 + sum(
        before.state.turn == "squig" and after.state.turn == after.state.first
        for before, after in pairwise(game)
    )


def faces_rolled(
    game: Sequence[Moment], counts: Callable[[State], bool] = lambda _state: True
) -> Counter[Face]:
    """By both teams and the Squig, in the states that count."""
    steps = (moment.step for before, moment in pairwise(game) if counts(before.state))
    return Counter(step.face for step in steps if isinstance(step, Roll))


def stops(game: Sequence[Moment]) -> list[Moment]:
    """One for each point of the coach's chart, to which three dice are one throw."""
    return [moment for moment in game if not moment.mid_throw]


def can_look_back(game: Sequence[Moment]) -> bool:
    return any(not moment.mid_throw for moment in game[1:])
