"""A choice in the look back: the step that was taken and a better one, drawn and in a word."""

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


class Way(NamedTuple):
    step: Step
    paint: str
    badge: Picture | None  # so that colour never tells the two apart alone
    told: str

    @property
    def arrow(self) -> Picture:
        return marks.arrow(self.paint)


def ways_at(point: Point, names: Names, _: Translator) -> tuple[Way, ...]:
    state = point.state
    step = point.steps[0]
    if state.chances() or isinstance(step, Avoid):
        return ()
    chosen = _("Chosen: {step}").format(step=_doing(names, state, step, _))
    if not point.better or point.cost < FORGIVEN:
        return (Way(step, WHITE, None, chosen),)
    better = _("Better: {step}").format(step=_doing(names, state, point.better, _))
    return Way(step, WHITE, marks.oops(), chosen), Way(point.better, marks.GO, marks.tick(), better)


def way_figures(pitch: Pitch, state: State, ways: tuple[Way, ...]) -> Figures:
    """A step that goes nowhere is shown by the goblin that stays."""
    drawn: Figures = {}
    for way, other in zip(ways, reversed(ways), strict=True):
        if going := way_of(state, way.step):
            drawn["way", way.paint[1:]] = arrow_figure(pitch, state, way.step, way.paint)
            goal = pitch.plaque(enemy_of(state.team)) if going[1] == WALL else pitch.field(going[1])
            x, y = goal.centre
        elif way_of(state, other.step):
            start = arrow_figure(pitch, state, other.step, other.paint)
            x = start.x
            y = start.y
        else:
            continue
        if way.badge:
            side = 30 if way.paint == WHITE else -30
            drawn["badge", way.paint[1:]] = Figure(way.badge, x + side, y - 28, 0.42, layer=AIR)
    return drawn


def _doing(names: Names, state: State, step: Step, _: Translator) -> str:
    match step:
        case Move(_origin, "wall"):
            return _("jump")
        case Move("wall"):
            return _("leave the wall")
        case Move(origin, target):
            ways = {1: _("go forward"), 0: _("go sideways"), -1: _("go back")}
            return ways[state.board.progress(state.team, origin, target)]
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
