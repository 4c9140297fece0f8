"""The look-ahead over a turn gives what the engine gives, when both end on the same guesses."""

import random
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gobbitsch import State
from gobbitsch.computer.compiled.calls import look_ahead
from gobbitsch.computer.compiled.layout import position_of, setup_of
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.win_chance import chance_of, distinct_options
from tests.support import MAZE, boards, house_rules

any_game = given(boards() | st.just(MAZE), house_rules, st.integers(0, 999))


def souths_chance(state, effort):
    team = state.first if state.turn == "squig" else state.turn
    stage = 2 if state.turn == "squig" else int(team != state.first)
    setup, position = setup_of(state.board, state.rules), position_of(state, team)
    return chance_of(team, look_ahead(setup, [position], stage, effort)[0])


def by_the_engine(start):
    @cache
    def value(state):
        if state.turn != start.turn:
            return float(state.winner == "south") if state.winner else souths_chance(state, 0)
        if chances := state.chances():
            return sum(float(chance) * value(state.play(step)) for step, chance in chances.items())
        best = max if state.turn == "south" else min
        return best(value(state.play(step)) for step in distinct_options(state))

    return value(start)


@settings(max_examples=25)
@any_game
def test_one_turn_ahead(board, rules, seed):
    check_one_turn_ahead(board, rules, seed)


@pytest.mark.slow
@settings(max_examples=60)
@any_game
def test_one_turn_ahead_in_more_games(board, rules, seed):
    check_one_turn_ahead(board, rules, seed)


def check_one_turn_ahead(board, rules, seed):
    state, rng, starts = State.start(board, rules), random.Random(seed), []
    while not state.winner and len(starts) < 150:
        before = state
        state = state.play(
            rng.choice(state.options()) if state.chances() else PLAYERS["runner"](state, rng)
        )
        if state.turn not in (before.turn, None) and (state.turn == "squig" or not rules.quick):
            starts.append(state)
    assume(starts)
    for start in starts[-3:]:
        guess = souths_chance(start, 0)
        ahead = next(v for effort in range(2, 99) if (v := souths_chance(start, effort)) != guess)
        assert ahead == pytest.approx(by_the_engine(start), abs=1e-9)
