"""The engine's surface: steps, events, positions and refusals."""

import pickle
from fractions import Fraction

import pytest

from gobbitsch import Board, GobbitschError, IllegalStepError, Rules, State
from gobbitsch.game import events as ev
from tests.support import after, at


def test_a_step_is_given_as_an_option_or_as_text():
    state = State.start()
    assert state.play(state.options()[2]) == state.play("roll 3") == state.play("  Roll  3 ")


def test_playing_leaves_the_state_alone():
    state = State.start()
    state.play("roll 3")
    assert state == State.start()
    assert len({state, State.start(), pickle.loads(pickle.dumps(state))}) == 1


def test_a_roll_has_six_exact_chances():
    assert list(State.start().chances().values()) == [Fraction(1, 6)] * 6


@pytest.mark.parametrize("step", ["roll 2", "move wall a1", "", "jump", None, 3])
def test_an_illegal_step_is_refused_with_the_legal_ones(step):
    with pytest.raises(IllegalStepError, match="These can: move wall c1, pass"):
        State.start().play("roll 3").play(step)


def test_nothing_follows_the_end():
    state = after(at("south=a1 north=a2"), "roll 3, attack a1 a2, roll 3")
    with pytest.raises(ValueError, match="the game is over"):
        state.events("advance")


@pytest.mark.parametrize(
    ("position", "face", "obstacle"),
    [
        ("south=a1 north=wall", 6, "out of reach"),
        ("south=a1,b1 north=wall", 2, "own goblin"),
        ("south=a1 north=wall squig=b1", 2, "squig"),
    ],
)
def test_an_unusable_roll_says_why(position, face, obstacle):
    assert at(position).events(f"roll {face}") == (
        ev.Rolled("south", (face,), "move"),
        ev.Unusable("south", face, obstacle, tries=2),
    )


def test_the_last_try_loses_the_turn():
    assert at("south=a1 north=wall", tries=1).events("roll 6")[-1] == ev.TurnLost("south")


def test_a_meal_reports_its_events_in_order():
    assert at("south=a2 north=wall squig=a1 goeffel=a2 turn=squig").events("roll 3") == (
        ev.Rolled("squig", (3,), "move"),
        ev.SquigMoved("a1", "a2"),
        ev.Eaten("south", "a2"),
        ev.GoeffelDropped("a2"),
        ev.Won("north", "last goblin"),
    )


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ("south=a1 north=a1 squig=b2 goeffel=b2 turn=south", "Two figures stand on a1"),
        ("south=a1 north=b2 squig=b2 goeffel=b2 turn=south", "Two figures stand on b2"),
        ("south=e1 north=a2 squig=b2 goeffel=b2 turn=south", "south: “e1” is neither a field"),
        ("south=a1 north= squig=b2 goeffel=b2 turn=south", "north: A team has 1 to 4 goblins"),
        ("south=a1 north=a2 squig=b2 goeffel=wall turn=south", "goeffel: “wall” is neither"),
        ("south=a1 north=a2 squig=middle goeffel=a1 turn=south", "while the Squig sits on it"),
        ("south=a1 north=a2 squig=b2 goeffel=b2 turn=west", "turn: .* not of “west”"),
        ("south=a1 north=a2 squig=b2 goeffel=b2", "turn: This is missing"),
        ("south=a1 south=a2", "south: This is given twice"),
        ("south=a1 nroth=a2", "Did you mean “north”"),
        ("south wins by goeffel", "“south” is no part of a position"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(GobbitschError, match=message):
        State.from_position(position)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"goblins": 9}, "goblins: This must be a whole number from 1 to 8, not 9."),
        ({"tries": True}, "tries: This must be a whole number from 1 to 5, not True."),
        ({"hit_on": "3"}, "hit_on: This must be a whole number from 2 to 6, not '3'."),
        ({"quick": "no"}, "quick: This must be true or false, not 'no'."),
        ({"die": "colors"}, "Did you mean “colours”?"),
    ],
)
def test_a_rule_out_of_range_is_refused(rule, message):
    with pytest.raises(GobbitschError) as refusal:
        Rules(**rule)
    assert message in str(refusal.value)


def test_the_starter_is_a_team():
    with pytest.raises(GobbitschError, match="first: This must be one of south, north"):
        State.start(first="squig")


def test_a_board_holds_only_faces():
    with pytest.raises(GobbitschError, match="line 2, cell 3: A face is"):
        Board([[1, 2, 3], [4, 5, 7], [1, 2, 3]])
