"""The rule sheets' examples. The engine plays each on the edition's own board."""

from dataclasses import dataclass, replace

from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.options import squig_targets
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import QUICK_DICE, Rules
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Lot, Move, Name, Roll, Step
from gobbitsch.game.terms import (
    FACES,
    MIDDLE,
    WALL,
    WALL_FACE,
    Face,
    Spot,
    column_and_row,
)


@dataclass(frozen=True)
class RuleExample:
    """Each of the `ways` is an origin and a target. A picture must show the spots in `focus`."""

    before: State
    after: State
    dice: tuple[Face, ...]
    ways: tuple[tuple[Spot, Spot], ...]
    focus: tuple[Spot, ...]
    hits: tuple[Face, ...] = ()


class Examples:
    def __init__(self, edition: Edition) -> None:
        self._board = edition.board
        # One step at a time is easier to show, and the same in every kind of turn.
        self._rules = replace(edition.rules, quick=False, separate_jump=False, faces=FACES)
        self._faces = edition.rules.the_die.faces

    def move(self) -> RuleExample:
        target = self._on_the_die(("b2", "a1", "c1"))
        face = self._board[target]
        rolled = self._at("b1").play(Roll(face))
        after = rolled.play(Move("b1", target))
        return RuleExample(rolled, after, (face,), _ways(rolled), (WALL, "a1", "c2"))

    def attack(self) -> RuleExample:
        target = self._on_the_die(("b2", "a1", "c1"))
        face = self._board[target]
        rolled = self._at("b1", north=target).play(Roll(face))
        state = rolled.play(Attack("b1", target))
        if state.phase is Phase.AVOID:
            state = state.play(state.options()[0])
        hits = tuple(side for side in FACES if side not in state.misses)
        after = _if_offered(state.play(Roll(hits[-1])), Advance())
        return RuleExample(rolled, after, (face,), (("b1", target),), ("b1", target), hits)

    def squig(self) -> RuleExample:
        target = self._on_the_die(("c2", "a2", "b3", "b1"))
        face = self._board[target]
        before = self._at(target, squig="b2", turn="squig")
        after = _if_offered(before.play(Roll(face)), Lot(target))
        ways = tuple(("b2", field) for field in squig_targets(before, face))
        return RuleExample(before, after, (face,), ways, ("b2", *(field for _, field in ways)))

    def goeffel(self) -> RuleExample:
        target = self._on_the_die(self._board.middle_fields)
        neighbours = self._board.neighbours(target)
        origin = max(neighbours, key=lambda field: self._board.progress("south", field, target))
        face = self._board[target]
        rolled = self._at(origin, goeffel=MIDDLE).play(Roll(face))
        after = rolled.play(Move(origin, target))
        return RuleExample(rolled, after, (face,), ((origin, target),), (origin, MIDDLE, target))

    def jump(self) -> RuleExample:
        before_wall = self._board.wall_neighbours("north")
        origin = before_wall[(len(before_wall) - 1) // 2]
        start = self._at(origin, squig="a1", goeffel=origin)
        rolled = _if_offered(start, Name(WALL_FACE)).play(Roll(WALL_FACE))
        after = rolled.play(Move(origin, WALL))
        return RuleExample(rolled, after, (WALL_FACE,), ((origin, WALL),), (origin,))

    def quick(self) -> RuleExample:
        row = [self._board[field] for field in self._board.wall_neighbours("south")[:QUICK_DICE]]
        dice = tuple(face if face in self._faces else self._faces[0] for face in row)
        state = self._at(WALL, rules=replace(self._rules, quick=True))
        for face in dice:
            state = state.play(Roll(face))
        after = state
        while after.turn == "south":
            after = after.play(after.options()[0])
        return RuleExample(state, after, dice, _ways(state), (WALL, "a1", "c1"))

    def _on_the_die(self, fields: tuple[Spot, ...]) -> Spot:
        """The first field whose face is on the edition's die, or else simply the first."""
        return next((field for field in fields if self._board[field] in self._faces), fields[0])

    def _at(
        self, south: Spot, north: Spot = WALL, rules: Rules | None = None, **others: str
    ) -> State:
        return one_each(self._board, rules or self._rules, south, north, **others)


def _ways(state: State) -> tuple[tuple[Spot, Spot], ...]:
    """The moves within the three columns that a picture has room for."""
    moves = (step for step in state.options() if isinstance(step, Move))
    return tuple((m.origin, m.target) for m in moves if column_and_row(m.target)[0] < 3)


def _if_offered(state: State, step: Step) -> State:
    return state.play(step) if step in state.options() else state
