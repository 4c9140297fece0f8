"""A trial is one turn with one goal, while nobody else moves. Its chance is exact."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from gobbitsch import odds
from gobbitsch.game.consequences import begin_turn
from gobbitsch.game.options import squig_targets
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Move, Roll
from gobbitsch.game.terms import WALL, Face, Mover, Spot


class Goal(Enum):
    """What a puzzle asks the chance of. Snip is south's first goblin."""

    ENTER = auto()  # Snip gets off the wall.
    FETCH = auto()  # Snip gets to the Göffel.
    BOP = auto()  # Snip can attack.
    JUMP = auto()
    MOVE = auto()  # One of south's goblins can move.
    CATCH = auto()  # The Squig lands on Snip.
    ESCAPE = auto()  # The Squig doesn't land on Snip.

    @property
    def mover(self) -> Mover:
        return "squig" if self in (Goal.CATCH, Goal.ESCAPE) else "south"

    def tries(self, rules: Rules) -> int:
        """How many rolls there can be for this goal in one turn."""
        if self.mover == "squig":
            return rules.squig_tries
        return 1 if self is Goal.JUMP and rules.separate_jump else rules.tries

    def is_met_by(self, state: State, act: Move | Attack) -> bool:
        if self is Goal.FETCH:
            return act.target == state.goeffel
        if self is Goal.BOP:
            return isinstance(act, Attack)
        return act.target == WALL or self is not Goal.JUMP

    def is_offered(self, state: State) -> bool:
        return any(self.is_met_by(state, act) for act in _acts(state))


class Hop(NamedTuple):
    origin: Spot
    target: Spot


class Side(NamedTuple):
    """A side of the die as the first roll: the goal's chance after it, and where it leads."""

    face: Face
    chance: Fraction
    hops: tuple[Hop, ...]

    @property
    def counts(self) -> bool:
        """Whether this roll meets the goal at once."""
        return self.chance == 1

    @property
    def is_open(self) -> bool:
        """Whether another roll, or a lot, still has to decide."""
        return 0 < self.chance < 1


@dataclass(frozen=True)
class Trial:
    state: State
    goal: Goal

    @classmethod
    def of(cls, position: State, goal: Goal) -> Self:
        """The turn that begins in a position. If the wall needs a colour, Snip names the best."""
        state = begin_turn(position, goal.mover)
        if state.phase is Phase.NAME:
            state = max(map(state.play, state.options()), key=odds.jump)
        return cls(state, goal)

    @property
    def snip(self) -> Spot:
        return self.state.south[0]

    @property
    def tries(self) -> int:
        return self.goal.tries(self.state.rules)

    @cached_property
    def chance(self) -> Fraction:
        return self._chance_from(self.state)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(map(self.side, self.state.rules.the_die.sides))

    @property
    def count(self) -> int:
        """How many sides meet the goal at once."""
        return sum(side.counts for side in self.sides)

    @property
    def needs_a_lot(self) -> bool:
        """Whether a lot could decide. Counting faces can't show that."""
        return any(side.is_open and side.hops for side in self.sides)

    def side(self, face: Face) -> Side:
        after = self.state.play(Roll(face))
        return Side(face, self._chance_from(after), self._hops(face, after))

    def _chance_from(self, state: State) -> Fraction:
        if self.goal.mover == "squig":
            caught = Fraction(state.squig == self.snip)
            if state.turn == "squig":
                caught = odds.squig_lands(state).get(self.snip, Fraction(0))
            return caught if self.goal is Goal.CATCH else 1 - caught
        if state.turn != "south":
            return Fraction(state.won_by == "goeffel")
        return odds.offered(state, self.goal.is_offered)

    def _hops(self, face: Face, after: State) -> tuple[Hop, ...]:
        state = self.state
        if self.goal.mover == "squig":
            return tuple(Hop(state.squig, target) for target in squig_targets(state, face))
        if after.won_by == "goeffel":
            return (Hop(self.snip, WALL),)
        acts = _acts(after)
        wanted = [act for act in acts if self.goal.is_met_by(after, act)]
        return tuple(Hop(act.origin, act.target) for act in wanted or acts)


def _acts(state: State) -> list[Move | Attack]:
    return [step for step in state.options() if isinstance(step, Move | Attack)]
