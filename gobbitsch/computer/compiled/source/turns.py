"""Plays turns. With a `trace`, every step is written down, so that the engine can follow."""

from typing import TypeAlias

from gobbitsch.computer.compiled.records import (
    JUMP,
    LONGEST_TRACE,
    PASS,
    USUAL_TRIES,
    BitPosition,
    Verb,
)
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import Fields, count, index, lowest, nth, pick
from gobbitsch.computer.compiled.source.chance import draw, draw_fraction, first_face, first_throw
from gobbitsch.computer.compiled.source.choosing import advances, any_act, choose_act
from gobbitsch.computer.compiled.source.compiling import Record, inner
from gobbitsch.computer.compiled.source.judging import (
    Judge,
    judged_act,
    judged_advance,
    judged_colour,
)
from gobbitsch.game.rules import QUICK_DICE

Trace: TypeAlias = Record  # or None


@inner
def _step(
    batch: Record, trace: Trace, at: BitPosition, verb: Verb, first: int, second: int
) -> None:
    row = batch.steps - batch.traced_from
    if trace is not None and 0 <= row < LONGEST_TRACE:
        trace.rows[row, 0] = verb.value
        trace.rows[row, 1] = first
        trace.rows[row, 2] = second
        trace.rows[row, 3] = batch.tied
        for part in range(len(at)):
            trace.rows[row, 4 + part] = at[part]
    batch.steps += 1


@inner
def _roll(batch: Record, trace: Trace, at: BitPosition) -> int:
    face = 1 + draw(batch, 6)
    _step(batch, trace, at, Verb.ROLL, face, 0)
    return face


@inner
def _try(
    setup: Record,
    batch: Record,
    trace: Trace,
    at: BitPosition,
    tries: int,
    reach: Fields,
    wall: int,
) -> tuple[Fields, bool]:
    """Roll until a face is usable. Give its target fields, and whether it allows the jump.

    Every try is rolled, and those after a success are dropped: that is faster than a branch
    which the processor can't predict.
    """
    targets = 0
    jump = False
    fraction = draw_fraction(batch)
    throw = first_throw(fraction)
    for number in range(tries):
        face = first_face(fraction)
        fraction *= 6
        showing = setup.showing[face]
        if tries == USUAL_TRIES:  # A table gives the same fields with less arithmetic.
            showing = setup.showing_in_turn[throw, number]
        is_needed = (targets == 0) & (not jump)
        _step(batch, trace, at, Verb.ROLL, face, 0)
        batch.steps -= not is_needed
        targets = pick(is_needed, reach & showing, targets)
        jump |= is_needed & (wall >> face & 1 != 0)
    return targets, jump


@inner
def team_turn(
    setup: Record, batch: Record, trace: Trace, at: BitPosition, aimless: bool, judge: Judge
) -> tuple[BitPosition, bool]:
    """The position after the turn, and whether the carrier jumped.

    The batch's simple player chooses, unless a `judge` is given. `aimless` promises that
    `any_act` can choose for it.
    """
    wall = 0  # a bit for each face that jumps
    if moves.before_the_wall(setup, at):
        wall = setup.jumping
        if moves.names_the_wall(setup):
            named = 1 + draw(batch, 6) if judge is None else judged_colour(setup, at)
            batch.tied = 6
            _step(batch, trace, at, Verb.NAME, named, 0)
            wall = 1 << named
        if setup.separate_jump:
            if wall >> _roll(batch, trace, at) & 1:
                return at, True
            wall = 0
    if setup.quick:
        return _three_dice(setup, batch, trace, at, wall, judge)

    reach = moves.reach(setup, at, at.own, at.own_wall)
    if wall:
        targets, jump = _try(setup, batch, trace, at, setup.tries, reach, wall)
    else:  # the usual case, from which the compiler can then drop the wall
        targets, jump = _try(setup, batch, trace, at, setup.tries, reach, 0)
    if not targets | jump:
        return at, False
    if aimless:
        origin, target = any_act(setup, batch, at, at.own, at.own_wall, targets, jump)
    else:
        origin, target = _choose(setup, batch, judge, at, at.own, at.own_wall, targets, jump)
    return _act(setup, batch, trace, at, origin, target, judge), target == JUMP


@inner
def _three_dice(
    setup: Record, batch: Record, trace: Trace, at: BitPosition, wall: int, judge: Judge
) -> tuple[BitPosition, bool]:
    for die in range(QUICK_DICE):
        batch.dice[die] = _roll(batch, trace, at)
    ready = at.own
    on_wall = at.own_wall
    while not moves.enemies_are_out(at):
        shown = 0
        jump = False
        for die in range(QUICK_DICE):  # a spent die is 0
            shown |= setup.showing[batch.dice[die]]
            jump |= wall >> batch.dice[die] & 1 != 0 and ready & at.goeffel != 0
        targets = moves.reach(setup, at, ready, on_wall) & shown
        if not targets | jump:
            break
        origin, target = _choose(setup, batch, judge, at, ready, on_wall, targets, jump)
        at = _act(setup, batch, trace, at, origin, target, judge)
        if target in (JUMP, PASS):
            return at, target == JUMP
        ready = ready ^ origin
        on_wall = on_wall - (origin == 0)
        spent = 0
        while not setup.showing[batch.dice[spent]] & target:
            spent += 1
        batch.dice[spent] = 0
    return at, False


@inner
def _choose(
    setup: Record,
    batch: Record,
    judge: Judge,
    at: BitPosition,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    jump: bool,
) -> tuple[Fields, Fields]:
    if judge is None:
        return choose_act(setup, batch, at, ready, on_wall, targets, jump)
    return judged_act(setup, judge, at, ready, on_wall, targets, jump)


@inner
def _act(
    setup: Record,
    batch: Record,
    trace: Trace,
    at: BitPosition,
    origin: Fields,
    target: Fields,
    judge: Judge,
) -> BitPosition:
    _step(batch, trace, at, Verb.ACT, origin, target)
    if target in (JUMP, PASS):
        return at
    if not target & at.enemy:
        return moves.walked(setup, at, origin, target)

    misses = setup.avoided[0]  # the lowest faces
    if setup.colours:
        misses = setup.avoided[draw(batch, setup.avoids)]
        batch.tied = setup.avoids
        _step(batch, trace, at, Verb.AVOID, misses, 0)
    if misses >> _roll(batch, trace, at) & 1:
        return at
    batch.hit += 1
    after = moves.struck(at, origin, target)
    if moves.enemies_are_out(after):
        return after
    advanced = moves.walked(setup, after, origin, target)
    if moves.must_advance(at, origin, target):
        return advanced
    if judge is None:
        advance = advances(batch, at.team)
    else:
        advance = judged_advance(setup, judge, after, advanced)
    _step(batch, trace, after, Verb.ADVANCE_OR_STAY, advance, 0)
    return advanced if advance else after


@inner
def squig_turn(setup: Record, batch: Record, trace: Trace, at: BitPosition) -> BitPosition:
    reach = moves.squig_reach(setup, at, 1)
    targets, _jump = _try(setup, batch, trace, at, setup.squig_tries, reach, 0)
    target = lowest(targets)
    if target != targets:
        batch.tied = count(targets)
        target = nth(targets, draw(batch, batch.tied))
        _step(batch, trace, at, Verb.LOT, target, 0)
    batch.eaten[index(target) % 64] += target & (at.own | at.enemy) != 0
    return moves.squig_moved(at, target)
