"""Steps as arrows on the pitch."""

import math
from functools import lru_cache

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, Figures
from gobbitsch.art.figures import marks
from gobbitsch.art.paths import Point, line, oval, polygon
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put, tube
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Lot, Move, Step
from gobbitsch.game.terms import MIDDLE, WALL, Spot

_HEAD = 26
_DOT_GAP = 24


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
    start, end = _ends(pitch, state, *way)
    length = round(math.dist(start, end))
    dotted = pitch.is_tunnel(*way)
    picture = _arrow(length, paint, aside, bursts=isinstance(step, Attack), dotted=dotted)
    return Figure(picture, *start, turn=_direction(start, end), layer=AIR)


def tunnel_trail(pitch: Pitch, origin: Spot, target: Spot, paint: str) -> Figures:
    """A dotted line from one end of a tunnel to the other. Any other step gets nothing."""
    if not pitch.is_tunnel(origin, target):
        return {}
    start = pitch.field(origin).centre
    end = pitch.field(target).centre
    picture = _trail(round(math.dist(start, end)), paint)
    trail = Figure(picture, *start, turn=_direction(start, end), layer=GROUND)
    return {("trail", origin, target): trail}


def _direction(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


@lru_cache(maxsize=16)
def _trail(length: int, paint: str) -> Picture:
    return Picture(_dots(length - 66, 0, paint, 5.5), Box(0, -10, length, 20))


def _dots(end: int, y: float, paint: str, radius: float) -> Node:
    return group(*(inked(oval(x, y, radius), paint, 2.5) for x in range(end - 10, 30, -_DOT_GAP)))


@lru_cache(maxsize=32)
def _arrow(length: int, paint: str, aside: float, *, bursts: bool, dotted: bool) -> Picture:
    """An arrow of this length that points to the right. Through a tunnel it is dotted."""
    neck = length - 12 - _HEAD
    head = polygon((neck, aside - 19), (neck + _HEAD, aside), (neck, aside + 19))
    solid = tube(line((30, aside), (neck, aside)), paint, 12, 3)
    parts: list[Node] = [_dots(neck, aside, paint, 8) if dotted else solid, inked(head, paint, 3)]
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
