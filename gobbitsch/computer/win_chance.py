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

_Node: TypeAlias = tuple[State, int]
"""A state, and how many more acts are looked at."""


class WinChances(NamedTuple):
    """South's chance to win: now, after each distinct step, and after each throw of three dice."""

    now: float
    after: dict[Step, float]
    after_three_dice: dict[tuple[Face, ...], float]


def chance_of(team: Team, souths: float) -> float:
    """Turn south's win chance into this team's."""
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
    is_thrown = state.phase not in (Phase.NAME, Phase.JUMP_ROLL, Phase.ROLL)
    if state.rules.quick and is_thrown:
        whole_turn = _TurnTree(state, QUICK_DICE, _STEPS)
        if whole_turn.is_complete:
            return whole_turn.weighed()
    return _TurnTree(state, 1).weighed()


class _TurnTree:
    """Every way that a turn can go, up to a number of acts. It stops growing at `most_steps`."""

    def __init__(self, state: State, acts: int, most_steps: float = float("inf")) -> None:
        self._state = state
        self._root = (state, acts)
        steps = 0
        self._next: dict[_Node, dict[Step, _Node]] = {}
        self._ends: dict[_Node, None] = {}
        waiting = [self._root]
        while waiting and steps <= most_steps:
            node = state, acts = waiting.pop()
            if state.turn != self._state.turn:
                self._ends[node] = None
            elif node not in self._next:
                left = acts - (state.phase is Phase.ACT)
                following = {s: self._node(state.play(s), left) for s in distinct_options(state)}
                self._next[node] = following
                waiting += following.values()
                steps += len(following)
        self.is_complete = not waiting

    def _node(self, state: State, acts: int) -> _Node:
        """States that differ only in the order of their dice get the same node."""
        if state.phase is Phase.ACT and not acts:
            state = end_turn(state)
        if len(state.dice) > 1:
            state = state.replace(dice=tuple(sorted(state.dice)))
        return state, acts if state.turn == self._state.turn else 0

    def weighed(self) -> WinChances:
        values = {node: float(node[0].winner == "south") for node in self._ends}
        going_on = [node for node in self._ends if not node[0].winner]
        values |= zip(going_on, _looked_ahead([state for state, _ in going_on]), strict=True)

        def value(node: _Node) -> float:
            if node not in values:
                state = node[0]
                following = self._next[node]
                later = [value(following[step]) for step in equally_likely(state) or following]
                if state.phase in CHANCE:
                    values[node] = sum(later) / len(later)
                else:
                    values[node] = max(later) if state.turn == "south" else min(later)
            return values[node]

        after = {step: value(node) for step, node in self._next[self._root].items()}
        throws = {faces: value(node) for faces, node in self._throws()}
        return WinChances(value(self._root), after, throws)

    def _throws(self) -> Iterator[tuple[tuple[Face, ...], _Node]]:
        state = self._state
        if state.rules.quick and state.phase is Phase.ROLL and not state.dice:
            for faces in combinations_with_replacement(state.rules.the_die.faces, QUICK_DICE):
                node = self._root
                for face in faces:
                    node = self._next[node][Roll(face)]
                yield faces, node


def _looked_ahead(states: list[State]) -> list[float]:
    """South's chances in states of one game, all at the start of the same mover's turn."""
    if not states:
        return []
    state = states[0]
    if state.turn == "squig":
        team = state.first
        stage = SQUIGS_TURN
    else:
        team = state.team
        stage = STARTERS_TURN if team == state.first else OTHERS_TURN
    positions = [position_of(each, team) for each in states]
    setup = setup_of(state.board, state.rules)
    chances = look_ahead(setup, positions, stage, POSITIONS)
    return [chance_of(team, chance) for chance in chances]
