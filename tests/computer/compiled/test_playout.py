"""The compiled code and the engine go through the same games, step by step."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gobbitsch import Board, Rules, State
from gobbitsch.computer.compiled.choosing import JUMP, PASS
from gobbitsch.computer.compiled.heuristics import HEURISTICS
from gobbitsch.computer.compiled.layout import bits_of, number_of, position_of, setup_of
from gobbitsch.computer.compiled.playout import ENDINGS, new_run, play_games
from gobbitsch.computer.compiled.turns import Verb
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import FACES, TEAMS
from tests.support import boards, house_rules

ROUNDS = 120
simple_players = st.sampled_from(list(HEURISTICS))


def in_notation(state, verb, first, second):
    spots = {bits_of([field]): field for field in state.board.fields} | {0: "wall"}
    match verb:
        case Verb.ACT if second in (JUMP, PASS):
            return f"move {spots[first]} wall" if second == JUMP else "pass"
        case Verb.ACT:
            act = "attack" if spots[second] in state.south + state.north else "move"
            return f"{act} {spots[first]} {spots[second]}"
        case Verb.ADVANCE_OR_STAY:
            return "advance" if first else "stay"
        case Verb.AVOID:
            return "avoid " + " ".join(str(face) for face in FACES if first >> face & 1)
        case Verb.LOT:
            return f"lot {spots[first]}"
    return f"{Verb(verb).name.lower()} {first}"


@settings(max_examples=300)
@given(
    boards() | st.just(Board.classic()),
    house_rules,
    simple_players,
    simple_players,
    st.integers(0, 1),
    st.integers(0, 999),
)
@example(Board([[6] * 8] * 8), Rules(goblins=8, quick=True), "runner", "random", 0, 1)
def test_every_step_and_every_choice_agrees(board, rules, south, north, first, seed):
    run, lengths = new_run([south, north], rules, seed), np.zeros(ROUNDS + 1, np.int64)
    trace = np.zeros((50 * ROUNDS, 11), np.int64)
    play_games(setup_of(board, rules), run, 0, 1, first, lengths, trace)

    state, eaten, rounds = State.start(board, rules, first=TEAMS[first]), Counter(), 1
    players = {"south": SimplePlayer(south), "north": SimplePlayer(north)}
    for verb, one, other, tied, *position in trace[: run["steps"]].tolist():
        seer = state.first if state.turn == "squig" else state.turn
        assert tuple(position) == position_of(state, seer)
        step = state.option(in_notation(state, verb, one, other))
        if not state.chances():
            favourites = players[state.turn].favourites(state)
            assert (step in favourites, tied) == (True, len(favourites))
        elif state.phase is Phase.LOT:
            assert tied == len(state.options())
        before, state = state, state.play(step)
        eaten[state.squig] += state.squig in before.south + before.north
        rounds += before.turn == "squig" and state.turn == state.first

    assert ENDINGS[run["endings"].argmax()] == (state.winner and (state.winner, state.won_by))
    assert lengths.argmax() == min(rounds, ROUNDS)
    assert state.winner or rounds == ROUNDS + 1
    assert all(run["eaten"][number_of(field)] == eaten[field] for field in board.fields)


def test_the_rolls_are_even_and_independent():
    rules = Rules(tries=5, squig_tries=5)
    run, trace = new_run(["camper"] * 2, rules, 1), np.zeros((400_000, 11), np.int64)
    setup = setup_of(Board([[1] * 3] * 3), rules)
    play_games(setup, run, 0, 1, 0, np.zeros(30_000, np.int64), trace)
    steps = trace[: run["steps"]]
    faces = steps[steps[:, 0] == Verb.ROLL, 1]
    pairs = np.bincount(6 * (faces[:-1] - 1) + faces[1:] - 1)
    assert len(faces) > 300_000
    assert pairs / len(faces) == pytest.approx([1 / 36] * 36, rel=0.045)
