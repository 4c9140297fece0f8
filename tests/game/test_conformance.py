"""The engine agrees with 144 whole games that two other engines agree on."""

import json
import lzma

import pytest

from gobbitsch import Board, Rules, State
from tests.support import DATA

with lzma.open(DATA / "conformance.jsonl.xz", "rt") as lines:
    GAMES = [json.loads(line) for line in lines]


def written(options):
    return ";".join(sorted({"roll" if str(o).startswith("roll") else str(o) for o in options}))


def test_the_copy_is_whole():
    assert len(GAMES) == 144


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_every_step_agrees(number):
    game = GAMES[number]
    state = State.start(Board.parse(game["board"]), Rules(**game["rules"]), first=game["first"])
    for count, (step, position, options) in enumerate(game["steps"], 1):
        state = state.play(step)
        assert (state.position(), written(state.options())) == (position, options), (count, step)
