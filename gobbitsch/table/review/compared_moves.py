"""Compares the step that was taken with a better one, in arrows and in words."""

from typing import NamedTuple, assert_never

from gobbitsch.art.board.arrows import arrow_figure, way_of
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, Figure, Figures
from gobbitsch.art.figures import marks
from gobbitsch.art.palette import WHITE
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import FORGIVEN
from gobbitsch.computer.review import Point
from gobbitsch.game.editions.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import WALL, enemy_of


class ComparedMove(NamedTuple):
    step: Step
    paint: str
    badge: Picture | None  # It tells the two moves apart without their colours.
    told: str

    @property
    def arrow(self) -> Picture:
        return marks.arrow(self.paint)


def compared_moves(point: Point, names: Names, _: Translator) -> tuple[ComparedMove, ...]:
    state = point.state
    step = point.steps[0]
    if state.chances() or isinstance(step, Avoid):
        return ()
    text = _("{team} chose: {step}")
    chosen = text.format(team=names.team(state.team), step=_in_words(names, state, step, _))
    if not point.better or point.cost < FORGIVEN:
        return (ComparedMove(step, WHITE, None, chosen),)
    better = _("Better: {step}").format(step=_in_words(names, state, point.better, _))
    return (
        ComparedMove(step, WHITE, marks.oops(), chosen),
        ComparedMove(point.better, marks.GO, marks.tick(), better),
    )


def move_figures(pitch: Pitch, state: State, moves: tuple[ComparedMove, ...]) -> Figures:
    """Draws the moves as arrows. For a pass or a stay, the badge goes on the goblin that stays."""
    drawn: Figures = {}
    for move, other in zip(moves, reversed(moves), strict=True):
        if way := way_of(state, move.step):
            drawn["move", move.paint[1:]] = arrow_figure(pitch, state, move.step, move.paint)
            goal = pitch.plaque(enemy_of(state.team)) if way[1] == WALL else pitch.field(way[1])
            x, y = goal.centre
        elif way_of(state, other.step):
            start = arrow_figure(pitch, state, other.step, other.paint)
            x = start.x
            y = start.y
        else:
            continue
        if move.badge:
            side = 30 if move.paint == WHITE else -30
            drawn["badge", move.paint[1:]] = Figure(move.badge, x + side, y - 28, 0.42, layer=AIR)
    return drawn


def _in_words(names: Names, state: State, step: Step, _: Translator) -> str:
    match step:
        case Move(_origin, "wall"):
            return _("jump")
        case Move("wall"):
            return _("leave the wall")
        case Move(origin, target) if state.board.special.other_end(origin) == target:
            return _("take the tunnel")
        case Move(origin, target):
            directions = {1: _("go forward"), 0: _("go sideways"), -1: _("go back")}
            return directions[state.board.progress(state.team, origin, target)]
        case Attack():
            return _("attack")
        case Name(face):
            return _("pick {face} for the wall").format(face=names.face(face))
        case Pass():
            return _("pass")
        case Advance():
            return _("advance")
        case Stay():
            return _("stay")
        case Roll() | Lot() | Avoid():
            raise AssertionError(f"The look back compares no such step as {step}")
        case _:
            assert_never(step)
