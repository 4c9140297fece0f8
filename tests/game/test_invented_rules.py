"""Invented games in the engine and in the exact odds."""

import json
import lzma
from fractions import Fraction

import pytest

from gobbitsch import Board, GobbitschError, Rules, State, odds
from gobbitsch.game.options import jump_faces
from gobbitsch.game.rules import read_rule
from gobbitsch.game.terms import FACES
from tests.game.test_conformance import written
from tests.support import DATA, MAZE, after, at, options

BEFORE_THE_WALL = "south=b4,wall north=wall squig=a1 goeffel=b4"


def test_every_step_of_144_games_agrees_with_another_engine():
    with lzma.open(DATA / "conformance-invented.jsonl.xz", "rt") as lines:
        games = [json.loads(line) for line in lines]
    assert len(games) == 144
    for number, game in enumerate(games):
        special = {key: game.get(key, ()) for key in ("rocks", "bushes", "tunnels")}
        board = Board.parse(game["board"], **special)
        state = State.start(board, Rules(**game["rules"]), first=game["first"])
        for step, *expected in game["steps"]:
            state = state.play(step)
            assert [state.position(), written(state.options())] == expected, (number, step)


def test_each_team_has_its_own_limit_in_a_position():
    assert len(at("south=a1 north=wall,wall,wall", goblins=1, north_goblins=3).north) == 3
    with pytest.raises(GobbitschError, match="north: A team has 1 to 2 goblins"):
        at("south=a1 north=wall,wall,wall", north_goblins=2)


@pytest.mark.parametrize("wrong", [0, 9, True, "2"])
def test_north_goblins_is_checked(wrong):
    with pytest.raises(GobbitschError, match="north_goblins"):
        Rules(north_goblins=wrong)


def test_the_new_rules_can_be_typed():
    typed = "north-goblins=2", "north_goblins=None", "easy_jump=true"
    assert [read_rule(text)[1] for text in typed] == [2, None, True]


@pytest.mark.parametrize("die", ["numbers", "colours"])
@pytest.mark.parametrize("more", [{}, {"quick": True}, {"separate_jump": True}])
def test_the_easy_jump_is_certain_and_the_wall_has_no_face(die, more):
    state = at(BEFORE_THE_WALL, die=die, easy_jump=True, **more)
    assert (odds.jump(state), state.wall_face, jump_faces(state)) == (1, None, FACES)
    assert state.chances()


def test_a_carrier_that_has_just_arrived_waits_for_its_next_turn_to_jump():
    state = at("south=b3,wall north=wall squig=d2 goeffel=b3", quick=True, easy_jump=True)
    state = after(state, "roll 2,roll 1,roll 1,move b3 b4")
    assert (options(state), jump_faces(state)) == (["move wall a1", "pass"], ())


def test_the_odds_follow_the_special_fields():
    def squig_on(field):
        text = f"south=wall north=wall squig={field} goeffel=middle turn=squig"
        return odds.squig_lands(State.from_position(text, MAZE))

    assert squig_on("a1") == {"a2": 1 - Fraction(5, 6) ** 3}
    assert squig_on("d1") == {"c1": Fraction(19, 54), "e1": Fraction(19, 54)}
    assert "e4" in squig_on("a2")
    assert odds.usable_roll(State.start(MAZE)) == 1 - Fraction(2, 6) ** 3
