"""Steps as arrows on the pitch."""

import math

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.figures import marks
from gobbitsch.art.paths import Point, line, polygon
from gobbitsch.art.scene import Node, group, inked, put, tube
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Lot, Move, Step
from gobbitsch.game.terms import MIDDLE, WALL, Spot

_HEAD = 26


def way_of(state: State, step: Step) -> tuple[Spot, Spot] | None:
    """From where to where, for a step that goes somewhere."""
    going = state.attack if isinstance(step, Advance) else step
    if isinstance(going, Move | Attack):
        return going.origin, going.target
    return (state.squig, step.field) if isinstance(step, Lot) else None


def step_arrow(pitch: Pitch, state: State, step: Step, paint: str, aside: float = 0) -> Node:
    """Nothing for a step that goes nowhere. An attack ends in a burst."""
    way = way_of(state, step)
    if not way:
        return group()
    (x0, y0), (x1, y1) = _ends(pitch, state, *way)
    length = math.dist((x0, y0), (x1, y1))
    neck = length - 12 - _HEAD
    head = polygon((neck, aside - 19), (neck + _HEAD, aside), (neck, aside + 19))
    parts: list[Node] = [
        tube(line((30, aside), (neck, aside)), paint, 12, 3),
        inked(head, paint, 3),
    ]
    if isinstance(step, Attack):
        parts.insert(0, put(marks.burst(), length - 10, aside, 0.5))
    return put(group(*parts), x0, y0, turn=math.degrees(math.atan2(y1 - y0, x1 - x0)))


def _ends(pitch: Pitch, state: State, origin: Spot, target: Spot) -> tuple[Point, Point]:
    """A wall lies one step beyond its row."""
    forward = -100 if state.turn == "south" else 100
    if origin == WALL:
        x, y = pitch.field(target).centre
        return (x, y - forward), (x, y)
    x, y = (pitch.fields if origin == MIDDLE else pitch.field(origin)).centre
    return (x, y), (x, y + forward) if target == WALL else pitch.field(target).centre
