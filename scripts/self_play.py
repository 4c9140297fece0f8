"""Games of the champion's net against itself, choosing by its guess alone, for it to learn from."""

from ctypes import Structure

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gobbitsch.computer.compiled.records import FEATURES, SQUIGS_TURN, BitPosition
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import Fields, around, count, lowest
from gobbitsch.computer.compiled.source.chance import draw, seed_game
from gobbitsch.computer.compiled.source.compiling import Record, outer
from gobbitsch.computer.compiled.source.features import Numbers
from gobbitsch.computer.compiled.source.turns import squig_turn, team_turn
from gobbitsch.computer.compiled.source.value_net import guess
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.terms import WALL_FACE

LONGEST = 450  # turns; a game that is cut off counts as its last guess
LAMBDA = 0.7


def record(structure: Structure) -> Record:
    """The same memory, as Numba and NumPy can use it."""
    return np.frombuffer(memoryview(structure), np.dtype(type(structure)))[0]


@outer
def _ending_with(setup: Record, net: Record, scratch: Record, at: BitPosition, stage: int) -> float:
    if moves.enemies_are_out(at):
        return 1.0
    return 1 - guess(setup, net, scratch, moves.turned(at), stage + 1)


@outer
def greedy_turn(
    setup: Record, net: Record, scratch: Record, batch: Record, at: BitPosition, stage: int
) -> tuple[BitPosition, bool]:
    reach = moves.reach(setup, at, at.own, at.own_wall)
    wall = 0
    if moves.before_the_wall(setup, at):
        wall = WALL_FACE
        for face in range(1, 7):
            wall = face if setup.colours and reach & setup.showing[face] else wall
        if setup.separate_jump and 1 + draw(batch, 6) == wall:
            return at, True
        if setup.separate_jump:
            wall = 0
    batch.dice[:] = 0
    for die in range(QUICK_DICE if setup.quick else setup.tries):
        face = 1 + draw(batch, 6)
        batch.dice[die if setup.quick else 0] = face
        if not setup.quick and (face == wall or reach & setup.showing[face]):
            break
    for face in batch.dice:
        if face == wall != 0:
            return at, True

    ready = at.own
    on_wall = at.own_wall
    hits = (7 - setup.hit_on) / 6
    while not moves.enemies_are_out(at):
        shown: Fields = 0
        for face in batch.dice:
            shown |= setup.showing[face]
        targets = moves.reach(setup, at, ready, on_wall) & shown
        if not targets:
            break
        idle = _ending_with(setup, net, scratch, at, stage)
        best = -1.0 if setup.must_move or not at.own | at.enemy else idle
        choice = (0, 0, at)
        while targets:
            target = lowest(targets)
            targets ^= target
            origins = around(target) & ready
            for _ in range(count(origins) + (target & moves.entrance(setup, at, on_wall) != 0)):
                origin = lowest(origins)
                origins ^= origin
                before = moves.struck(at, origin, target) if target & at.enemy else at
                after = moves.walked(setup, before, origin, target)
                value = _ending_with(setup, net, scratch, after, stage)
                if target & at.enemy:
                    staying = _ending_with(setup, net, scratch, before, stage)
                    if staying > value and not moves.must_advance(at, origin, target):
                        value = staying
                        after = before
                    value = hits * value + (1 - hits) * idle
                if value > best:
                    best = value
                    choice = (origin, target, after)
        origin, target, after = choice
        if not target:
            break
        if not target & at.enemy or 1 + draw(batch, 6) >= setup.hit_on:
            at = after
        ready = ready ^ origin
        on_wall = on_wall - (origin == 0)
        spent = 0
        while not setup.showing[batch.dice[spent]] & target:
            spent += 1
        batch.dice[spent] = 0
    return at, False


@njit(nogil=True, error_model="numpy")
def self_play(
    setup: Record,
    net: Record,
    scratch: Record,
    batch: Record,
    games: int,
    simple_turns: NDArray[np.int64],
) -> tuple[Numbers, NDArray[np.int64], Numbers, int]:
    """Each turn's features, stage and TD(λ) target, and south's wins.

    Each team plays by the batch's heuristics for a random number of turns below `simple_turns`.
    Turns before the last of those aren't learnt from: they only lead to varied positions.
    """
    features = np.empty((games * LONGEST, FEATURES), np.float32)
    stages = np.empty(len(features), np.int64)
    targets = np.empty(len(features), np.float32)
    rows = wins = 0
    for game in range(games):
        seed_game(batch, game)
        at = moves.opening(setup, game % 2)
        start = rows
        result = -1.0
        opening = (
            draw(batch, 64) * simple_turns // 64 if simple_turns.max() < LONGEST else simple_turns
        )
        for turn in range(LONGEST):
            stage = turn % 3
            if turn >= opening.min():
                targets[rows] = guess(setup, net, scratch, at, stage)
                stages[rows] = stage
                features[rows] = scratch.features
                rows += 1
            if stage == SQUIGS_TURN:
                at = squig_turn(setup, batch, None, at)
                jumped = False
            elif turn < opening[at.team]:
                at, jumped = team_turn(setup, batch, None, at, False)
            else:
                at, jumped = greedy_turn(setup, net, scratch, batch, at, stage)
            if jumped or moves.enemies_are_out(at) or moves.own_are_out(at):
                result = 0.0 if moves.own_are_out(at) else 1.0
                wins += (result == 1) == (at.team == 0)
                break
            at = at if stage == SQUIGS_TURN else moves.turned(at)
        for row in range(rows - 1, start - 1, -1):
            guessed = targets[row]
            targets[row] = guessed if result < 0 else result
            result = LAMBDA * targets[row] + (1 - LAMBDA) * guessed
            result = result if stages[row] == 0 else 1 - result  # as the turn before sees it
    return features[:rows], stages[:rows], targets[:rows], wins
