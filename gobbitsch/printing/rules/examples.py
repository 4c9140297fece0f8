"""The rule sheets' examples. The engine plays each on the edition's own board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle, islice

from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.options import squig_targets
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Lot, Move, Name, Roll, Step
from gobbitsch.game.terms import (
    FACES,
    MIDDLE,
    WALL,
    WALL_FACE,
    Face,
    Field,
    Spot,
    column_and_row,
    fields_beside,
)


@dataclass(frozen=True)
class RuleExample:
    """Each of the `ways` is an origin and a target. A picture must show the spots in `focus`.

    `hits` are the faces with which an attack or an easy jump succeeds.
    """

    before: State
    after: State
    dice: tuple[Face, ...]
    ways: tuple[tuple[Spot, Spot], ...]
    focus: tuple[Spot, ...]
    hits: tuple[Face, ...] = ()


class RuleExamples:
    """Each method gives the example for one rule."""

    def __init__(self, edition: Edition) -> None:
        self._board = edition.board
        # One step at a time is easier to show, and the same in every kind of turn.
        self._rules = replace(edition.rules, quick=False, separate_jump=False, faces=FACES)
        self._faces = edition.rules.the_die.faces

    def move(self) -> RuleExample:
        origin, target = self._first_step()
        face = self._board[target]
        rolled = self._at(origin, free=target).play(Roll(face))
        after = rolled.play(Move(origin, target))
        focus = (WALL, origin, target, *self._beside(origin))
        return RuleExample(rolled, after, (face,), _ways(rolled, focus), focus)

    def attack(self) -> RuleExample:
        origin, target = self._first_step()
        face = self._board[target]
        rolled = self._at(origin, north=target).play(Roll(face))
        state = rolled.play(Attack(origin, target))
        if state.phase is Phase.AVOID:
            state = state.play(state.options()[0])
        hits = tuple(side for side in FACES if side not in state.misses)
        after = _if_offered(state.play(Roll(hits[-1])), Advance())
        return RuleExample(rolled, after, (face,), ((origin, target),), (origin, target), hits)

    def squig(self) -> RuleExample:
        board = self._board
        origins = sorted(board.squig_range(MIDDLE), key=lambda field: field != "b2")
        steps = ((o, target) for o in origins for target in reversed(board.squig_neighbours(o)))
        origin, target = self._plainest(steps)
        face = board[target]
        goeffel = self._aside(origin, target)
        before = self._at(target, squig=origin, goeffel=goeffel, turn="squig")
        after = _if_offered(before.play(Roll(face)), Lot(target))
        targets = squig_targets(before, face)
        ways = tuple((origin, field) for field in targets)
        return RuleExample(before, after, (face,), ways, (origin, *targets))

    def goeffel(self) -> RuleExample:
        board = self._board
        steps = [
            (origin, target)
            for target in board.middle_fields
            for origin in self._ways_into(target)
            if self._aside(origin, target) != MIDDLE
        ]
        if not steps:  # The Squig is shut in so tightly that it always blocks the way.
            start = State.start(board, self._rules)
            return RuleExample(start, start, (), (), (MIDDLE, *board.middle_fields))
        origin, target = self._plainest(steps)
        face = board[target]
        rolled = self._at(origin, free=target, goeffel=MIDDLE).play(Roll(face))
        after = rolled.play(Move(origin, target))
        return RuleExample(rolled, after, (face,), ((origin, target),), (origin, MIDDLE, target))

    def jump(self) -> RuleExample:
        before_wall = self._board.wall_neighbours("north")
        origin = before_wall[(len(before_wall) - 1) // 2]
        squig = next(field for field in self._board.squig_range(MIDDLE) if field != origin)
        start = self._at(origin, squig=squig, goeffel=origin)
        face, hits = (self._faces[0], FACES) if self._rules.easy_jump else (WALL_FACE, ())
        rolled = _if_offered(start, Name(face)).play(Roll(face))
        after = rolled.play(Move(origin, WALL))
        return RuleExample(rolled, after, (face,), ((origin, WALL),), (origin,), hits)

    def quick(self) -> RuleExample:
        row = self._board.wall_neighbours("south")[:QUICK_DICE]
        faces = (self._board[field] for field in islice(cycle(row), QUICK_DICE))
        dice = tuple(face if face in self._faces else self._faces[0] for face in faces)
        aside = self._aside(*row)
        rules = replace(self._rules, quick=True)
        state = one_each(self._board, rules, WALL, squig=aside, goeffel=aside)
        for face in dice:
            state = state.play(Roll(face))
        after = state
        while after.turn == "south":
            after = after.play(after.options()[0])
        return RuleExample(state, after, dice, _ways(state, row), (WALL, *row))

    def _first_step(self) -> tuple[Field, Field]:
        """A step from the row before south's wall: from b1 and forwards, if the board allows."""
        board = self._board
        origins = sorted(board.wall_neighbours("south"), key=lambda field: field != "b1")
        steps = ((origin, target) for origin in origins for target in board.neighbours(origin))
        return self._plainest(sorted(steps, key=lambda step: -_rows_gained(*step)))

    def _ways_into(self, target: Field) -> list[Field]:
        """A field's neighbours, beginning with the one that is nearest to south's wall."""
        return sorted(self._board.neighbours(target), key=lambda field: column_and_row(field)[1])

    def _plainest(self, steps: Iterable[tuple[Field, Field]]) -> tuple[Field, Field]:
        """The first step onto a plain field that the die can show, or else the next best."""

        def oddness(step: tuple[Field, Field]) -> tuple[bool, bool]:
            _origin, target = step
            return self._board[target] not in self._faces, target in self._board.special.fields

        return min(steps, key=oddness)

    def _beside(self, field: Field) -> tuple[Field, ...]:
        return fields_beside(field, self._board.width, self._board.height)

    def _aside(self, *taken: Spot) -> Spot:
        """Where the Squig is out of the way: on a far field, or else on the centre point."""
        fields = reversed(self._board.squig_range(MIDDLE))
        return next((field for field in fields if field not in taken), MIDDLE)

    def _at(self, south: Spot, north: Spot = WALL, free: Spot = WALL, **others: str) -> State:
        """A state in which the Squig and the Göffel keep off the goblins and the `free` field."""
        aside = self._aside(south, north, free)
        spots = {"squig": aside, "goeffel": aside} | others
        return one_each(self._board, self._rules, south, north, **spots)


def _rows_gained(origin: Field, target: Field) -> int:
    return column_and_row(target)[1] - column_and_row(origin)[1]


def _ways(state: State, shown: tuple[Spot, ...]) -> tuple[tuple[Spot, Spot], ...]:
    """The moves onto the fields that a picture shows."""
    moves = (step for step in state.options() if isinstance(step, Move))
    return tuple((move.origin, move.target) for move in moves if move.target in shown)


def _if_offered(state: State, step: Step) -> State:
    return state.play(step) if step in state.options() else state
