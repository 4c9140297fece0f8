"""The board answers who may step where, and the die what can be rolled."""

from fractions import Fraction

from hypothesis import given

from gobbitsch import Rules, State, odds
from gobbitsch.game.terms import column_and_row
from tests.support import MAZE, boards, options


@given(boards())
def test_on_an_open_board_a_distance_counts_rows_and_columns(board):
    for field in board.fields:
        column, row = column_and_row(field)
        assert board.distance("a1", field) == board.distance(field, "a1") == column + row
        assert board.distance_to_wall("south", field) == row
        assert board.distance_to_wall("north", field) == board.height - 1 - row
        assert (board.distance("middle", field) == 0) == (field in board.middle_fields)


def test_distances_follow_from_the_neighbours():
    assert (MAZE.distance("a1", "c1"), MAZE.distance("a1", "e5")) == (4, 3)
    assert [MAZE.progress("south", "a2", target) for target in ("e4", "a3", "a1")] == [1, 0, -1]
    assert set(MAZE.fields) - set(MAZE.walkable_fields) == {"b1", "b4"}


def test_the_engine_and_the_odds_follow_the_board():
    state = State.from_position("south=a2,wall north=wall squig=d3 goeffel=d3 turn=south", MAZE)
    assert options(state.play("roll 4")) == ["move a2 e4", "pass"]
    assert set(odds.squig_lands(state)) == {"c3", "d4", "e3"}


def test_the_die_follows_the_keywords():
    die = Rules(faces=[6, 1, 6, 2, 2, 2]).the_die
    assert (die.sides, die.faces) == ((1, 2, 2, 2, 6, 6), (1, 2, 6))
    assert (die.is_usual, die.is_coloured, die.chance({2, 3})) == (False, False, Fraction(1, 2))
    assert Rules(die="colours").the_die.is_coloured
    assert Rules(faces=(6, 5, 4, 3, 2, 1)).the_die == Rules().the_die
