"""Makes a turn's choices by the net's guess alone, without looking ahead. Training plays so."""

from typing import TypeAlias

from gobbitsch.computer.compiled.records import JUMP, PASS, BitPosition
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import Fields
from gobbitsch.computer.compiled.source.compiling import Record, inner, outer
from gobbitsch.computer.compiled.source.search import best_act, ending_with

Judge: TypeAlias = Record
"""A pair of a `Net` and a `SearchTree` whose `stage` is this turn's. None means a simple player."""


@outer
def judged_act(
    setup: Record,
    judge: Judge,
    at: BitPosition,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    jump: bool,
) -> tuple[Fields, Fields]:
    """The best act's origin and target. Like the champion, it never passes on an empty board."""
    if jump:
        return at.goeffel, JUMP
    net, tree = judge
    idle = ending_with(setup, net, tree, at)
    value, origin, target = best_act(setup, net, tree, at, ready, on_wall, targets, idle)
    may_pass = not setup.must_move and at.own | at.enemy != 0
    return (0, PASS) if may_pass and idle >= value else (origin, target)


@outer
def judged_advance(setup: Record, judge: Judge, staying: BitPosition, going: BitPosition) -> bool:
    net, tree = judge
    return ending_with(setup, net, tree, going) >= ending_with(setup, net, tree, staying)


@inner
def judged_colour(setup: Record, at: BitPosition) -> int:
    """A colour for the wall. One that is usable anyway adds no roll that would end the tries."""
    reach = moves.reach(setup, at, at.own, at.own_wall)
    for face in range(1, 6):
        if reach & setup.showing[face]:
            return face
    return 6
