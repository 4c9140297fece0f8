"""Train the champion's net by self-play, on the classic game and on random boards and rules.

Run it as `python -m scripts.train_champion`, after any change to `source/features.py`.
"""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from gobbitsch import Board, Rules
from gobbitsch.computer.compiled.calls import WEIGHTS
from gobbitsch.computer.compiled.heuristics import HEURISTICS
from gobbitsch.computer.compiled.layout import new_batch, setup_of
from gobbitsch.computer.compiled.records import FEATURES, HIDDEN, STAGES, Net, SearchTree
from gobbitsch.computer.compiled.source.compiling import Record
from gobbitsch.computer.compiled.source.features import Numbers
from gobbitsch.game.rules import DICE, RULES
from gobbitsch.game.state import State
from scripts.self_play import LONGEST, record, self_play

ROUNDS = 3000
_REPORT_EVERY = 300
_VARIED = ("goblins", "tries", "squig_tries", "hit_on")
CHUNK = 1024
PARTS = ("inner", "inner_bias", "outer", "outer_bias")


def games_to_learn_from(rng: random.Random) -> Iterator[tuple[Board, Rules, int]]:
    yield from [(Board.classic(), Rules(), 50)] * 8
    for number in range(24):
        board = Board.classic()
        if number % 2:
            width, height = (rng.choice((3, 4, 4, 5, 5, 6, 7, 8)) for _ in range(2))
            board = Board([[rng.randint(1, 6) for _ in range(width)] for _ in range(height)])
        changed: dict[str, Any] = {
            name: rng.choice(rule.values)
            for name, rule in RULES.items()
            if name in _VARIED and rng.random() < 0.35
        }
        rules = Rules(
            die=rng.choice(DICE),
            quick=rng.random() < 0.4,
            must_move=rng.random() < 0.2,
            separate_jump=rng.random() < 0.15,
            **changed,
        )
        yield board, rules, 160 // len(board.fields)


class Learner:
    """Trains the net of one stage with the Adam optimiser, on the cross-entropy loss."""

    def __init__(self, net: Record, stage: int) -> None:
        self.weights = [net[part][stage : stage + 1] for part in PARTS]
        self.means = [np.zeros_like(part) for part in self.weights]
        self.squares = [np.zeros_like(part) for part in self.weights]

    def learn(self, features: Numbers, targets: Numbers, rate: float) -> None:
        inner, inner_bias, outer, outer_bias = (part[0] for part in self.weights)
        hidden = np.maximum(features @ inner + inner_bias, 0)
        error = (1 / (1 + np.exp(-(hidden @ outer + outer_bias))) - targets) / len(targets)
        blame = np.outer(error, outer) * (hidden > 0)
        slopes = features.T @ blame, blame.sum(axis=0), error @ hidden, error.sum()
        for part, mean, square, slope in zip(
            self.weights, self.means, self.squares, slopes, strict=True
        ):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.002 * (slope * slope - square)
            part[:] -= rate * mean / (np.sqrt(square) + 1e-7)


def wins_against(net: Record, player: str, games: int = 4000) -> float:
    """The share of classic games that the net wins against a simple player, with no look-ahead."""
    setup = record(setup_of(Board.classic(), Rules()))
    batch = record(new_batch([player] * 2, State.start(), 0))
    scratch = record(SearchTree())
    simple_turns = np.array([0, LONGEST])
    return int(self_play(setup, net, scratch, batch, games, simple_turns)[3]) / games


def train(rounds: int) -> Record:
    rng = random.Random(1)
    shuffler = np.random.default_rng(1)
    scratch = record(SearchTree())
    net = record(Net())
    net["inner"] = shuffler.normal(0, FEATURES**-0.5, net["inner"].shape)
    net["outer"] = shuffler.normal(0, 0.3 * HIDDEN**-0.5, net["outer"].shape)
    learners = [Learner(net, stage) for stage in STAGES]
    for done in range(1, rounds + 1):
        lessons = []
        for board, rules, games in games_to_learn_from(rng):
            players = rng.choices(list(HEURISTICS), k=2)
            batch = new_batch(players, State.start(board, rules), rng.getrandbits(64))
            simple_turns = np.full(2, rng.choice((0, 30, 60)))
            setup = record(setup_of(board, rules))
            lessons.append(self_play(setup, net, scratch, record(batch), games, simple_turns)[:3])
        features, stages, targets = map(np.concatenate, zip(*lessons, strict=True))
        for stage, learner in enumerate(learners):
            rows = shuffler.permutation(np.flatnonzero(stages == stage))
            for chunk in np.array_split(rows, len(rows) // CHUNK):
                learner.learn(features[chunk], targets[chunk], 0.002 * (1.01 - done / rounds))
        if done % _REPORT_EVERY == 0:
            print(done, {name: wins_against(net, name) for name in HEURISTICS}, flush=True)
    return net


if __name__ == "__main__":
    WEIGHTS.write_bytes(train(ROUNDS).tobytes())
