"""Estimates who will win. The engine plays out this turn, and the compiled search goes on."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from gobbitsch.computer.compiled.calls import look_ahead
from gobbitsch.computer.compiled.layout import position_of, setup_of
from gobbitsch.computer.compiled.records import OTHERS_TURN, SQUIGS_TURN, STARTERS_TURN
from gobbitsch.game.consequences import end_turn
from gobbitsch.game.options import equally_likely
from gobbitsch.game.phase import CHANCE, Phase
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll, Step
from gobbitsch.game.terms import Face, Team

# The effort is limited by counts and not by time, so that every machine gives the same answer.
POSITIONS = 32_000  # The compiled search weighs at most so many positions.
_STEPS = 1_000  # If a quick turn takes more steps to go through, only its next act is weighed.

_Key: TypeAlias = tuple[State, int]
"""A state, and how many more acts are looked at."""


class WinChances(NamedTuple):
    """South's chance to win: now, after each distinct step, and after each throw of three dice."""

    now: float
    after: dict[Step, float]
    after_three_dice: dict[tuple[Face, ...], float]


def chance_of(team: Team, souths: float) -> float:
    return souths if team == "south" else 1 - souths


def distinct_options(state: State) -> tuple[Step, ...]:
    """The options that are worth comparing.

    All choices of colours to avoid are equally good, so one stands for them all. The same holds for
    the wall's colour in the quick game and with a separate jump.
    """
    rules = state.rules
    alike = state.phase is Phase.AVOID or (
        state.phase is Phase.NAME and (rules.quick or rules.separate_jump)
    )
    return state.options()[:1] if alike else state.options()


@lru_cache(maxsize=256)
def win_chances(state: State) -> WinChances:
    if state.winner:
        return WinChances(float(state.winner == "south"), {}, {})
    turn = _Turn(state)
    thrown = state.phase not in (Phase.NAME, Phase.JUMP_ROLL, Phase.ROLL)
    if not (state.rules.quick and thrown and turn.unfold(QUICK_DICE, _STEPS)):
        turn.unfold(1)
    return turn.weighed()


class _Turn:
    def __init__(self, state: State) -> None:
        self._state = state

    def unfold(self, acts: int, most_steps: float = float("inf")) -> bool:
        """Find every way that the turn can go, unless that takes too many steps."""
        self._root = (self._state, acts)
        steps = 0
        self._next: dict[_Key, dict[Step, _Key]] = {}
        self._ends: dict[_Key, None] = {}
        waiting = [self._root]
        while waiting and steps <= most_steps:
            key = state, acts = waiting.pop()
            if state.turn != self._state.turn:
                self._ends[key] = None
            elif key not in self._next:
                left = acts - (state.phase is Phase.ACT)
                following = {s: self._key(state.play(s), left) for s in distinct_options(state)}
                self._next[key] = following
                waiting += following.values()
                steps += len(following)
        return not waiting

    def _key(self, state: State, acts: int) -> _Key:
        if state.phase is Phase.ACT and not acts:
            state = end_turn(state)
        if len(state.dice) > 1:
            state = state.replace(dice=tuple(sorted(state.dice)))
        return state, acts if state.turn == self._state.turn else 0

    def weighed(self) -> WinChances:
        values = {key: float(key[0].winner == "south") for key in self._ends}
        going_on = [key for key in self._ends if not key[0].winner]
        values |= zip(going_on, _looked_ahead([state for state, _ in going_on]), strict=True)

        def value(key: _Key) -> float:
            if key not in values:
                state = key[0]
                following = self._next[key]
                later = [value(following[step]) for step in equally_likely(state) or following]
                if state.phase in CHANCE:
                    values[key] = sum(later) / len(later)
                else:
                    values[key] = max(later) if state.turn == "south" else min(later)
            return values[key]

        after = {step: value(key) for step, key in self._next[self._root].items()}
        throws = {faces: value(key) for faces, key in self._throws()}
        return WinChances(value(self._root), after, throws)

    def _throws(self) -> Iterator[tuple[tuple[Face, ...], _Key]]:
        state = self._state
        if state.rules.quick and state.phase is Phase.ROLL and not state.dice:
            for faces in combinations_with_replacement(state.rules.the_die.faces, QUICK_DICE):
                key = self._root
                for face in faces:
                    key = self._next[key][Roll(face)]
                yield faces, key


def _looked_ahead(states: list[State]) -> list[float]:
    """South's chances in states of one game, all at the start of the same mover's turn."""
    if not states:
        return []
    state = states[0]
    team = state.first if state.turn == "squig" else state.team
    stage = STARTERS_TURN if team == state.first else OTHERS_TURN
    stage = SQUIGS_TURN if state.turn == "squig" else stage
    positions = [position_of(each, team) for each in states]
    setup = setup_of(state.board, state.rules)
    chances = look_ahead(setup, positions, stage, POSITIONS)
    return [chance_of(team, chance) for chance in chances]
