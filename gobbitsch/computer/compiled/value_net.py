"""Guesses who will win, with a small neural net. `scripts/train_champion.py` trains it."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from gobbitsch.computer.compiled.compiling import outer
from gobbitsch.computer.compiled.features import FEATURES, Numbers, describe
from gobbitsch.computer.compiled.layout import Position, Record

WEIGHTS = Path(__file__).parent / "champion.npy"
HIDDEN = 64

# A position is seen by the team whose turn begins, and in the Squig's turn by the starter.
STARTERS_TURN, OTHERS_TURN, SQUIGS_TURN = STAGES = range(3)

NET = np.dtype(
    [
        ("inner", np.float32, (len(STAGES), FEATURES, HIDDEN)),
        ("inner_bias", np.float32, (len(STAGES), HIDDEN)),
        ("outer", np.float32, (len(STAGES), HIDDEN)),
        ("outer_bias", np.float32, len(STAGES)),
    ]
)
SCRATCH = np.dtype([("features", np.float32, FEATURES), ("hidden", np.float32, HIDDEN)])


@cache
def trained_net() -> Record:
    return np.load(WEIGHTS).astype(NET)[0]


@outer
def guess(setup: Record, net: Record, scratch: Record, at: Position, stage: int) -> float:
    """The chance that the position's own team wins."""
    features: Numbers = scratch.features
    hidden: Numbers = scratch.hidden
    describe(setup, at, features)
    for unit in range(HIDDEN):
        hidden[unit] = net.inner_bias[stage, unit]
    for number in range(FEATURES):
        feature = features[number]
        if feature:
            for unit in range(HIDDEN):
                hidden[unit] += feature * net.inner[stage, number, unit]
    total = net.outer_bias[stage]
    for unit in range(HIDDEN):
        total += max(hidden[unit], np.float32(0)) * net.outer[stage, unit]
    return 1 / (1 + math.exp(-total))
