"""Rocks, bushes and tunnels on a board, and what the rules refuse."""

import pickle

import numpy as np
import pytest
from hypothesis import given

from gobbitsch import Board, GobbitschError, Rules, State
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.special.fields import SPECIAL_KINDS, SpecialFields
from gobbitsch.game.special.fitting import fitted
from tests.support import MAZE, invented_boards

GRID = "1234/5612/3456/1234"
FOUR_TUNNELS = [("a1", "a3"), ("a2", "a4"), ("d1", "d3"), ("d2", "d4")]


def test_who_may_step_where():
    assert MAZE.neighbours("a2") == ("a1", "a3", "b2", "e4")
    assert MAZE.neighbours("a1") == ("a2",)
    assert MAZE.neighbours("b1") == ()
    assert MAZE.neighbours("d1") == ("c1", "d2", "e1")
    assert MAZE.squig_neighbours("d1") == ("c1", "e1")
    assert set(MAZE.front_row("south")) - set(MAZE.wall_neighbours("south")) == {"b1"}
    assert (MAZE.distance("a1", "c1"), MAZE.distance("a1", "e5")) == (4, 3)


def test_the_squig_draws_no_lots_where_it_never_gets():
    assert Board.parse("1234/5612/3456/1334").lot_fields == ("a2", "b1")
    assert Board.parse("1234/5612/3456/1334", bushes=["a1", "b1"]).lot_fields == ()


def test_order_case_and_the_kind_of_list_make_no_other_board():
    tunnels = np.array([["e4", "a2"]])
    same = Board(MAZE.rows, rocks={"B4", " b1", "b1"}, bushes=("d2",), tunnels=tunnels)
    assert (same, hash(same), repr(same)) == (MAZE, hash(MAZE), repr(MAZE))
    assert (same.rocks, same.bushes, same.tunnels) == (("b1", "b4"), ("d2",), (("a2", "e4"),))


def test_boards_that_differ_in_one_special_field_differ():
    kinds = {}, {"rocks": ["a1"]}, {"bushes": ["a1"]}, {"tunnels": [("a1", "d4")]}
    boards = [Board.parse(GRID, **special) for special in kinds]
    assert [len({view(board) for board in boards}) for view in (str, repr, hash)] == [4, 4, 4]
    assert str(MAZE).splitlines()[5:] == ["rocks: b1 b4", "bushes: d2", "tunnels: a2-e4"]


@given(invented_boards())
def test_a_board_comes_back_from_its_texts_and_keeps_its_special_fields_when_painted(board):
    assert (
        Board.parse(str(board)) == eval(repr(board)) == pickle.loads(pickle.dumps(board)) == board
    )
    painted = board.painted({"a1": board["a1"] % 6 + 1})
    assert painted != board
    assert painted.special == board.special


@pytest.mark.parametrize(
    ("grid", "special", "key", "words", "fields"),
    [
        (GRID, {"rocks": ["e1"]}, "rocks", "no field e1", "e1"),
        (GRID, {"bushes": ["b2"]}, "bushes", "middle field", "b2"),
        (GRID, {"tunnels": [("a1", "c3")]}, "tunnels", "middle field", "c3"),
        (GRID, {"rocks": ["a1"], "bushes": ["a1"]}, "bushes", "only one", "a1"),
        (GRID, {"tunnels": [("a1", "a1")]}, "tunnels", "only one", "a1"),
        (GRID, {"tunnels": [("a1", "d1"), ("a1", "d4")]}, "tunnels", "only one", "a1"),
        (GRID, {"tunnels": [("a1", "a2")]}, "tunnels", "side by side", "a1 a2"),
        (GRID, {"tunnels": FOUR_TUNNELS}, "tunnels", "3 tunnels", "a1 a3 a2 a4 d1 d3 d2 d4"),
        (GRID, {"rocks": ["a4", "b4", "c4", "d4"]}, "rocks", "whole wall", "a4 b4 c4 d4"),
        (GRID, {"rocks": ["a2", "b1"]}, "rocks", "No goblin can walk", "a1"),
        ("123/456/123", {"bushes": ["a2", "b1", "b3", "c2"]}, "bushes", "never", "a2 b1 b3 c2"),
        (GRID, {"rocks": "a1"}, "rocks", "must be a list", ""),
        (GRID, {"bushes": [11]}, "bushes", "such as a1", ""),
        (GRID, {"tunnels": ["a1", "d4"]}, "tunnels", "pair of fields", ""),
    ],
)
def test_a_refusal_has_its_cause_and_place(grid, special, key, words, fields):
    with pytest.raises(GobbitschError, match=words) as refusal:
        Board.parse(grid, **special)
    assert (refusal.value.place.key, " ".join(refusal.value.fields)) == (key, fields)


def test_a_change_can_be_asked_about_before_it_is_made():
    board = Board.parse(GRID, rocks=["a2"], tunnels=[("a1", "d4")])
    walled_in = board.with_special(board.special.with_kind("rock", "b1"))
    assert walled_in.neighbours("a1") == ("d4",)
    assert walled_in.refusal(walled_in.special.with_kind("bush", "d1")) is None
    assert walled_in.refusal(walled_in.special.with_kind("bush", "d4")).fields == ("a1",)


def test_fitting_keeps_a_corner_of_rocks_and_gives_back_the_rest():
    wanted = SpecialFields.of(["c4", "d3", "d4", "f1"], ["b2", "a1"], [("a2", "h8")])
    board, left_over = fitted(Board.classic(), wanted)
    assert board.special == SpecialFields.of(["c4", "d3", "d4"], ["a1"])
    assert left_over == SpecialFields.of(["f1"], ["b2"], [("a2", "h8")])


@pytest.mark.parametrize(
    ("key", "field", "words"),
    [
        ("south", "b1", "rock"),
        ("squig", "b4", "rock"),
        ("goeffel", "b1", "rock"),
        ("squig", "d2", "bush"),
    ],
)
def test_a_position_keeps_off_rocks_and_the_squig_out_of_bushes(key, field, words):
    parts = {"south": "a1", "north": "wall", "squig": "c3", "goeffel": "c3", "turn": "south"}
    text = " ".join(f"{name}={value}" for name, value in (parts | {key: field}).items())
    with pytest.raises(GobbitschError, match=f"{key}: {field} is a {words}"):
        State.from_position(text, MAZE)


@given(invented_boards())
def test_the_simple_set_up_exists_on_every_board(board):
    state = one_each(board, Rules(goblins=2, north_goblins=3), "wall")
    assert (len(state.south), len(state.north)) == (2, 3)
    assert board.squig_neighbours(state.squig)


@pytest.mark.parametrize("kind", SPECIAL_KINDS)
def test_a_position_has_the_squig_only_where_it_can_step(kind):
    board = Board.classic().with_special(SpecialFields.of_kind(kind, "a2", "d3"))
    position = "south=wall north=wall squig=a2 goeffel=middle turn=south"
    if "a2" in board.squig_neighbours("b2"):
        assert State.from_position(position, board).squig == "a2"
    else:
        with pytest.raises(GobbitschError, match=f"a2 is a {kind}"):
            State.from_position(position, board)
