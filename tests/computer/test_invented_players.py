"""The computer players on boards with rocks, bushes and tunnels."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobbitsch import Board, State, players, simulate
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import hint
from gobbitsch.computer.fairness import measure
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.game.editions.examples import EXAMPLES
from tests.computer.compiled import test_playout, test_search
from tests.support import house_rules, invented_boards

EN = Translator("en")
GRID = "1234/5612/3456/1234"
INVENTED = {e.name: e.edition(EN) for e in EXAMPLES if e.edition(EN).board.special}
simple = test_playout.simple_players


any_game = given(
    invented_boards(), house_rules, simple, simple, st.integers(0, 1), st.integers(0, 999)
)


def check_compiled_games(board, rules, south, north, first, seed):
    test_playout.check_every_step(board, rules, south, north, first, seed)
    test_playout.check_the_counts(board, rules, south, north)


@settings(max_examples=12)
@any_game
def test_compiled_games_agree_with_the_engine(board, rules, south, north, first, seed):
    check_compiled_games(board, rules, south, north, first, seed)


@pytest.mark.slow
@settings(max_examples=1000)
@any_game
def test_many_more_compiled_games_agree(board, rules, south, north, first, seed):
    check_compiled_games(board, rules, south, north, first, seed)


@settings(max_examples=20)
@given(invented_boards(), house_rules, st.integers(0, 999))
def test_the_search_agrees_with_the_engine(board, rules, seed):
    test_search.check_one_turn_ahead(board, rules, seed)


def test_a_carrier_goes_forward_through_a_tunnel_that_starts_behind_it():
    board = Board.parse(GRID, tunnels=[("a1", "d4")])
    state = State.from_position("south=a2 north=wall squig=d2 goeffel=a2 turn=south", board)
    assert SimplePlayer("runner").favourites(state.play("roll 1")) == ["move a2 a1"]


def test_the_champion_does_not_hide_in_a_bush_for_ever():
    board = Board.parse(GRID, bushes=["a1", "d4"])
    text = "south=a1 north=d4 squig=b2 goeffel=middle turn=south"
    state = State.from_position(text, board).play("roll 2")
    assert players.champion(state, random.Random(0)) == "move a1 b1"


@pytest.mark.parametrize(
    ("name", "position", "face", "words"),
    [
        ("molehills", "south=d2,e2 north=c3,c5 squig=d1 goeffel=c3", 2, "Take the tunnel"),
        ("two-hedges", "south=a3,c2 north=c5,c6 squig=d3 goeffel=middle", 1, "Hide in the bush"),
        ("two-hedges", "south=e2 north=d4 squig=c3 goeffel=c3", 2, "never goes into your bush"),
    ],
)
def test_the_coach_speaks_of_bushes_and_tunnels(name, position, face, words):
    state = State.from_position(f"{position} turn=south", INVENTED[name].board)
    assert words in hint(state.play(f"roll {face}"), EN).reason


def test_in_the_goeffel_race_the_goeffel_decides_and_hiding_loses():
    race = INVENTED["goeffel-race"]
    options = {"games": 4000, "north": "runner", "first": "alternate", "seed": 1, "progress": False}
    assert measure(race, 4000, 1).by_goeffel > 0.6
    assert simulate(race, south="camper", **options).wins("south").rate < 0.2


@pytest.mark.slow
@pytest.mark.parametrize("name", INVENTED)
def test_the_champion_beats_the_runner_on_the_invented_examples(name):
    options = {"games": 300, "first": "alternate", "seed": 1, "progress": False}
    results = simulate(INVENTED[name], south="champion", north="runner", **options)
    assert results.wins("south").rate > 0.6  # So few games can miss her true share by 5 points.
