"""Training plays the compiled turn with the net's choices. The engine must allow all of them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numba import njit

from gobbitsch import Board, State
from gobbitsch.computer.compiled.calls import trained_net
from gobbitsch.computer.compiled.layout import new_batch, position_of, setup_of, traced_step
from gobbitsch.computer.compiled.records import SearchTree, Trace
from gobbitsch.computer.compiled.source.chance import seed_game
from gobbitsch.computer.compiled.source.turns import team_turn
from scripts import train_champion
from scripts.self_play import record
from tests.support import boards, house_rules

pytestmark = pytest.mark.slow  # Numba takes half a minute to compile the turn.


@njit
def judged_turn(setup, net, tree, batch, trace, at, number):
    seed_game(batch, number)
    batch.steps = 0
    return team_turn(setup, batch, trace, at, False, (net, tree))


@settings(max_examples=60)
@given(boards() | st.just(Board.classic()), house_rules, st.integers(0, 999))
def test_the_engine_follows_every_judged_turn(board, rules, seed):
    arguments = [record(each) for each in (setup_of(board, rules), trained_net(), SearchTree())]
    batch, trace = new_batch(["runner"] * 2, State.start(board, rules), seed), Trace()
    state = State.start(board, rules)
    for number in range(40):
        team = state.turn
        if team == "squig":
            state = state.play(state.options()[(seed + number) % len(state.options())])
        elif team:
            at = position_of(state, team)
            after, jumped = judged_turn(*arguments, record(batch), record(trace), at, number)
            for row in trace.rows[: batch.steps]:
                state = state.play(traced_step(state, *row[:3]))
            assert state.turn != team
            assert (state.won_by == "goeffel") == jumped
            assert state.winner or position_of(state, team) == after


def test_a_short_training_beats_the_random_player():
    assert train_champion.wins_against(train_champion.train(rounds=30), "random") > 0.55
