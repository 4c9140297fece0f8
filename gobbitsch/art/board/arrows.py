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
from gobbitsch.game.terms import Spot, Team

_HEAD = 26
_DOT_GAP = 24


def way_of(state: State, step: Step) -> tuple[Spot, Spot] | None:
    """The origin and the target of a step, or None if nobody moves or attacks in it."""
    going = state.attack if isinstance(step, Advance) else step
    if isinstance(going, Move | Attack):
        return going.origin, going.target
    return (state.squig, step.field) if isinstance(step, Lot) else None


def arrow_figure(pitch: Pitch, state: State, step: Step, paint: str) -> Figure:
    """Draw a step that has a way as an arrow. For an attack, it ends in a burst."""
    way = way_of(state, step)
    assert way
    team: Team = "north" if state.turn == "north" else "south"  # The Squig never needs a wall.
    start, end = pitch.ends(team, *way)
    length = round(math.dist(start, end))
    dotted = pitch.is_tunnel(*way)
    picture = _arrow(length, paint, bursts=isinstance(step, Attack), dotted=dotted)
    return Figure(picture, *start, turn=_direction(start, end), layer=AIR)


def tunnel_trail(pitch: Pitch, origin: Spot, target: Spot, paint: str) -> Figures:
    """A dotted line from one end of a tunnel to the other. Any other step gets nothing."""
    if not pitch.is_tunnel(origin, target):
        return {}
    start = pitch.centre(origin)
    end = pitch.centre(target)
    picture = _trail(round(math.dist(start, end)), paint)
    trail = Figure(picture, *start, turn=_direction(start, end), layer=GROUND)
    return {("trail", origin, target): trail}


def _direction(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


@lru_cache(maxsize=16)
def _trail(length: int, paint: str) -> Picture:
    return Picture(_dots(length - 66, paint, 5.5), Box(0, -10, length, 20))


def _dots(end: int, paint: str, radius: float) -> Node:
    return group(*(inked(oval(x, 0, radius), paint, 2.5) for x in range(end - 10, 30, -_DOT_GAP)))


@lru_cache(maxsize=32)
def _arrow(length: int, paint: str, *, bursts: bool, dotted: bool) -> Picture:
    """An arrow of this length that points to the right. Through a tunnel it is dotted."""
    neck = length - 12 - _HEAD
    head = inked(polygon((neck, -19), (neck + _HEAD, 0), (neck, 19)), paint, 3)
    shaft = _dots(neck, paint, 8) if dotted else tube(line((30, 0), (neck, 0)), paint, 12, 3)
    burst = [put(marks.burst(), length - 10, 0, 0.5)] if bursts else []
    return Picture(group(*burst, shaft, head), Box(0, -28, length + 18, 56))
