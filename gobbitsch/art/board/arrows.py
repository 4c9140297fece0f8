"""Steps as arrows on the pitch."""

import math
from functools import lru_cache

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, Figure
from gobbitsch.art.figures import marks
from gobbitsch.art.paths import Point, line, polygon
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put, tube
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Lot, Move, Step
from gobbitsch.game.terms import MIDDLE, WALL, Spot

_HEAD = 26


def way_of(state: State, step: Step) -> tuple[Spot, Spot] | None:
    """The origin and the target of a step, or None if nobody moves or attacks in it."""
    going = state.attack if isinstance(step, Advance) else step
    if isinstance(going, Move | Attack):
        return going.origin, going.target
    return (state.squig, step.field) if isinstance(step, Lot) else None


def step_arrow(pitch: Pitch, state: State, step: Step, paint: str) -> Node:
    """Draw a step as an arrow, which ends in a burst for an attack. A pass draws nothing."""
    if not way_of(state, step):
        return group()
    figure = arrow_figure(pitch, state, step, paint)
    return put(figure.picture, figure.x, figure.y, turn=figure.turn)


def arrow_figure(pitch: Pitch, state: State, step: Step, paint: str, aside: float = 0) -> Figure:
    """A step's arrow as a figure. It is turned into place, so that its picture can be reused."""
    way = way_of(state, step)
    assert way
    (x0, y0), (x1, y1) = _ends(pitch, state, *way)
    length = math.dist((x0, y0), (x1, y1))
    picture = _arrow(round(length), paint, aside, bursts=isinstance(step, Attack))
    return Figure(picture, x0, y0, turn=math.degrees(math.atan2(y1 - y0, x1 - x0)), layer=AIR)


@lru_cache(maxsize=32)
def _arrow(length: int, paint: str, aside: float, *, bursts: bool) -> Picture:
    """An arrow of this length that points to the right."""
    neck = length - 12 - _HEAD
    head = polygon((neck, aside - 19), (neck + _HEAD, aside), (neck, aside + 19))
    parts: list[Node] = [
        tube(line((30, aside), (neck, aside)), paint, 12, 3),
        inked(head, paint, 3),
    ]
    if bursts:
        parts.insert(0, put(marks.burst(), length - 10, aside, 0.5))
    return Picture(group(*parts), Box(0, aside - 28, length + 18, 56))


def _ends(pitch: Pitch, state: State, origin: Spot, target: Spot) -> tuple[Point, Point]:
    """The points where an arrow starts and ends. A wall counts as one row beyond the board."""
    forward = pitch.forward(state.team)
    if origin == WALL:
        x, y = pitch.field(target).centre
        return (x, y - forward), (x, y)
    x, y = (pitch.fields if origin == MIDDLE else pitch.field(origin)).centre
    return (x, y), (x, y + forward) if target == WALL else pitch.field(target).centre
