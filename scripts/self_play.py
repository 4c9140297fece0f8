"""Lets the champion's net play against itself without looking ahead, to get training data."""

from ctypes import Structure

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gobbitsch.computer.compiled.records import FEATURES, SQUIGS_TURN
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.chance import draw, seed_game
from gobbitsch.computer.compiled.source.compiling import Record
from gobbitsch.computer.compiled.source.features import Numbers
from gobbitsch.computer.compiled.source.turns import squig_turn, team_turn
from gobbitsch.computer.compiled.source.value_net import guess

LONGEST = 450  # turns; a game that is cut off counts as its last guess
LAMBDA = 0.7


def record(structure: Structure) -> Record:
    """View a ctypes structure's memory as a NumPy record, which Numba can use."""
    return np.frombuffer(memoryview(structure), np.dtype(type(structure)))[0]


@njit(nogil=True, error_model="numpy")
def self_play(
    setup: Record,
    net: Record,
    scratch: Record,
    batch: Record,
    games: int,
    simple_turns: NDArray[np.int64],
) -> tuple[Numbers, NDArray[np.int64], Numbers, int]:
    """Play games, and give each turn's features, stage and TD(λ) target, and south's wins.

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
                at, jumped = team_turn(setup, batch, None, at, False, None)
            else:
                scratch.stage = stage
                at, jumped = team_turn(setup, batch, None, at, False, (net, scratch))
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
