"""The compiled code and the engine go through the same games, step by step."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gobbitsch import Board, Rules, State
from gobbitsch.computer.compiled.calls import play_games, trace_games
from gobbitsch.computer.compiled.heuristics import HEURISTICS
from gobbitsch.computer.compiled.layout import (
    new_batch,
    number_of,
    position_of,
    setup_of,
    traced_step,
)
from gobbitsch.computer.compiled.records import ENDINGS, Verb
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import TEAMS
from tests.support import MAZE, boards, house_rules

ROUNDS = 120
simple_players = st.sampled_from(list(HEURISTICS))


any_game = given(
    boards() | st.sampled_from([Board.classic(), MAZE]),
    house_rules,
    simple_players,
    simple_players,
    st.integers(0, 1),
    st.integers(0, 999),
)
any_pairing = given(
    boards() | st.just(MAZE), house_rules | st.just(Rules()), simple_players, simple_players
)


@settings(max_examples=20)
@any_game
@example(Board([[6] * 8] * 8), Rules(goblins=8, quick=True), "runner", "random", 0, 1)
@example(MAZE, Rules(goblins=8), "runner", "random", 0, 1)
def test_every_step_and_every_choice_agrees(board, rules, south, north, first, seed):
    check_every_step(board, rules, south, north, first, seed)


@pytest.mark.slow
@settings(max_examples=300)
@any_game
def test_every_step_agrees_in_many_games(board, rules, south, north, first, seed):
    check_every_step(board, rules, south, north, first, seed)


def check_every_step(board, rules, south, north, first, seed):
    batch = new_batch(
        [south, north], State.start(board, rules), seed, stop=1, first=first, max_rounds=ROUNDS
    )
    trace = trace_games(setup_of(board, rules), batch)

    state, eaten, rounds = State.start(board, rules, first=TEAMS[first]), Counter(), 1
    players = {"south": SimplePlayer(south), "north": SimplePlayer(north)}
    for verb, one, other, tied, *position in trace:
        seer = state.first if state.turn == "squig" else state.turn
        assert tuple(position) == position_of(state, seer)
        step = state.option(traced_step(state, verb, one, other))
        if not state.chances():
            favourites = players[state.turn].favourites(state)
            assert (step in favourites, tied) == (True, len(favourites))
        elif state.phase is Phase.LOT:
            assert tied == len(state.options())
        before, state = state, state.play(step)
        eaten[state.squig] += state.squig in before.south + before.north
        rounds += before.turn == "squig" and state.turn == state.first

    assert ENDINGS[batch.endings[:].index(1)] == (state.winner and (state.winner, state.won_by))
    assert batch.longest == min(rounds, ROUNDS)
    assert state.winner or rounds == ROUNDS + 1
    assert all(batch.eaten[number_of(field)] == eaten[field] for field in board.fields)


@settings(max_examples=15)
@any_pairing
@example(Board.classic(), Rules(), "random", "random")
@example(MAZE, Rules(), "random", "random")
@example(Board([[6] * 8] * 8), Rules(goblins=8, must_move=True), "random", "random")
def test_the_fast_copies_count_what_the_traced_one_counts(board, rules, south, north):
    check_the_counts(board, rules, south, north)


@pytest.mark.slow
@settings(max_examples=150)
@any_pairing
def test_the_counts_agree_in_many_games(board, rules, south, north):
    check_the_counts(board, rules, south, north)


def check_the_counts(board, rules, south, north):
    fast, traced = (
        new_batch([south, north], State.start(board, rules), 1, stop=50, max_rounds=ROUNDS)
        for _ in range(2)
    )
    lengths = play_games(setup_of(board, rules), fast).lengths
    trace_games(setup_of(board, rules), traced)
    for count in ("steps", "longest", "luck"):
        assert getattr(fast, count) == getattr(traced, count)
    assert (fast.endings[:], fast.eaten[:]) == (traced.endings[:], traced.eaten[:])
    assert (sum(lengths.values()), max(lengths)) == (50, traced.longest)


@pytest.mark.parametrize(
    ("games", "slack"), [(6, 0.1), pytest.param(35, 0.045, marks=pytest.mark.slow)]
)
def test_the_rolls_are_even_and_independent(games, slack):
    rules = Rules(tries=5, squig_tries=5)
    setup = setup_of(Board([[1] * 3] * 3), rules)
    batches = (
        new_batch(["camper"] * 2, State.start(rules=rules), seed, stop=1, max_rounds=1000)
        for seed in range(games)
    )
    faces = [
        row[1] for batch in batches for row in trace_games(setup, batch) if row[0] == Verb.ROLL
    ]
    shares = [count / len(faces) for count in Counter(pairwise(faces)).values()]
    assert len(faces) > 8_500 * games
    assert shares == pytest.approx([1 / 36] * 36, rel=slack)
