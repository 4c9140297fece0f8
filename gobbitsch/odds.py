"""Exact chances: sums of `state.chances()` over every way that a turn can go."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from gobbitsch.base.checks import instance_of
from gobbitsch.game import events as ev
from gobbitsch.game.board import Board
from gobbitsch.game.consequences import begin_turn
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Move, Roll
from gobbitsch.game.terms import WALL, Face, Field

__all__ = ["hit", "jump", "squig_lands", "usable_roll"]


def usable_roll(state: State) -> Fraction:
    """The chance that the rest of this turn brings a usable roll, counting every try.

    In the Squig's turn it is the chance that the Squig moves.

    >>> usable_roll(State.start())
    Fraction(26, 27)
    """
    instance_of("state", state, State)
    if state.turn == "squig":
        return sum(squig_lands(state).values(), Fraction(0))
    return offered(state, _any_act) if state.turn else Fraction(0)


def jump(state: State) -> Fraction:
    """The chance that the rest of this turn offers the jump.

    That is less than the chance of a six in three tries, because any usable roll ends the
    tries. While the wall's colour is still to be named, it assumes the best one.
    """
    instance_of("state", state, State)
    return offered(state, _the_jump) if state.turn in ("south", "north") else Fraction(0)


def hit(state: State) -> Fraction:
    """The chance that an attack hits under this game's rules."""
    instance_of("state", state, State)
    return _hit(replace(state.rules, quick=False))


def squig_lands(state: State) -> dict[Field, Fraction]:
    """The chance that the Squig lands on each field, if it were to roll now.

    The chances add up to less than 1 if the Squig may stay where it is.
    """
    instance_of("state", state, State)
    if state.winner:
        return {}
    if state.turn != "squig":
        state = begin_turn(state, "squig")
    # Goblins don't affect its move, so leaving them out lets many positions share a cached answer.
    return dict(_lands(state.replace(south=(WALL,), north=(WALL,), goeffel=state.squig)))


def usable_faces(state: State) -> tuple[Face, ...]:
    """The faces that the team could use if it rolled one die now, once for each side of the die."""
    one_die = state.replace(rules=replace(state.rules, quick=False), phase=Phase.ROLL, dice=())
    return tuple(
        face for face in state.rules.the_die.sides if one_die.play(Roll(face)).phase is Phase.ACT
    )


def _any_act(_state: State) -> bool:
    return True


def _the_jump(state: State) -> bool:
    return Move(state.goeffel, WALL) in state.options()


@lru_cache(maxsize=4096)
def offered(state: State, wanted: Callable[[State], bool]) -> Fraction:
    """The chance that this turn reaches a choice of acts for which `wanted` is true."""
    if state.phase is Phase.ACT:
        return Fraction(wanted(state))

    def onwards(after: State) -> Fraction:
        if after.turn == state.turn:
            return offered(after.replace(dice=tuple(sorted(after.dice))), wanted)
        return Fraction(after.won_by == "goeffel")  # The separate jump needs no choice.

    if chances := state.chances():
        return sum((p * onwards(state.play(step)) for step, p in chances.items()), Fraction(0))
    return max(onwards(state.play(step)) for step in state.options())


@lru_cache(maxsize=64)
def _hit(rules: Rules) -> Fraction:
    board = Board([[rules.the_die.sides[0]] * 3] * 3)
    duel = "south=a1 north=b1 squig=middle goeffel=middle turn=south"
    state = State.from_position(duel, board, rules).play(Roll(board["b1"])).play(Attack("a1", "b1"))
    if state.phase is Phase.AVOID:
        state = state.play(state.options()[0])
    return sum((p for step, p in state.chances().items() if state.play(step).winner), Fraction(0))


@lru_cache(maxsize=1024)
def _lands(state: State) -> tuple[tuple[Field, Fraction], ...]:
    landings: dict[Field, Fraction] = defaultdict(Fraction)
    for step, chance in state.chances().items():
        after = state.play(step)
        if any(isinstance(event, ev.SquigMoved) for event in state.events(step)):
            landings[after.squig] += chance
        elif after.turn == "squig":
            for field, later in _lands(after):
                landings[field] += chance * later
    return tuple(sorted(landings.items()))
