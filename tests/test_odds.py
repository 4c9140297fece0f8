from collections import Counter
from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch import Rules, State, odds
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many, percent, times_in
from gobbitsch.game.events import SquigMoved
from gobbitsch.odds import usable_faces
from tests.support import after, at, boards, house_rules, invented_boards


def carrying(team, field, **rules):
    south, north = (field, "wall") if team == "south" else ("wall", field)
    squig = "a1" if team == "south" else "a4"
    return at(f"south={south} north={north} squig={squig} goeffel={field} turn={team}", **rules)


def test_the_first_turn():
    assert odds.usable_roll(State.start()) == F(26, 27)
    assert odds.usable_roll(State.start().play("roll 5")) == F(8, 9)
    assert odds.usable_roll(State.start().play("roll 1")) == 1
    assert odds.usable_roll(at("south=wall north=wall turn=squig")) == F(26, 27)
    assert usable_faces(State.start()) == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("squig", "neighbours", "chance"),
    [("a1", 2, F(19, 54)), ("b1", 3, F(7, 24)), ("b2", 4, F(13, 54))],
)
def test_where_the_squig_lands(squig, neighbours, chance):
    assert (
        list(odds.squig_lands(at(f"south=d4 north=wall squig={squig}")).values())
        == [chance] * neighbours
    )


def test_the_squig_in_the_middle_of_its_turn_and_with_a_lot():
    state = at("south=wall north=wall squig=a1 turn=squig", board="123/245/126")
    assert odds.squig_lands(after(state, "roll 6,roll 6")) == {"a2": F(1, 12), "b1": F(1, 12)}
    assert odds.squig_lands(state.play("roll 2")) == {"a2": F(1, 2), "b1": F(1, 2)}


@pytest.mark.parametrize(
    ("team", "row", "chances"),
    [
        ("south", 4, [F(7, 24), F(7, 24), F(13, 54), F(7, 24)]),
        ("north", 1, [F(7, 24), F(13, 54), F(13, 54), F(19, 54)]),
    ],
)
def test_the_jump(team, row, chances):
    fields = [f"{column}{row}" for column in "abcd"]
    assert [odds.jump(carrying(team, field, goblins=1)) for field in fields] == chances
    assert {odds.jump(carrying(team, field, quick=True)) for field in fields} == {F(91, 216)}


def test_the_jump_under_house_rules():
    assert odds.jump(State.start()) == 0
    assert odds.jump(carrying("south", "a4", separate_jump=True)) == F(1, 6)
    naming = carrying("south", "a4", die="colours")
    assert odds.jump(naming) == odds.jump(naming.play("name 2")) == F(19, 54)
    assert odds.jump(naming.play("name 6")) == F(7, 24)


def test_a_finished_game_has_no_chances():
    over = after(carrying("south", "a4"), "roll 6,move a4 wall")
    assert (odds.usable_roll(over), odds.jump(over), odds.squig_lands(over)) == (0, 0, {})


@given(boards(), house_rules)
def test_any_game_agrees_with_the_formulas(board, rules):
    state = State.start(board, rules)
    front, middle = (
        {board[f] for f in fields} for fields in (board.front_row("south"), board.middle_fields)
    )
    stays_out, stays_put = (
        F(sum(n not in faces for n in rules.faces), 6) for faces in (front, middle)
    )
    assert odds.usable_roll(state) == 1 - stays_out ** (3 if rules.quick else rules.tries)
    assert sum(odds.squig_lands(state).values()) == 1 - stays_put**rules.squig_tries
    assert odds.hit(state) == F(sum(side >= rules.hit_on for side in rules.faces), 6)


def landings(state):
    """Where the Squig lands, by playing out all of its rolls with the goblins in their places."""
    found = Counter()
    for step, chance in state.chances().items():
        later = state.play(step)
        if any(isinstance(event, SquigMoved) for event in state.events(step)):
            found[later.squig] += chance
        elif later.turn == "squig":
            found.update({field: chance * p for field, p in landings(later).items()})
    return found


@given(invented_boards(), house_rules, st.randoms(use_true_random=False))
def test_the_squigs_chances_hold_with_a_goblin_beside_it(board, rules, rng):
    squig = rng.choice(board.squig_range("middle"))
    goblin = rng.choice(board.neighbours(squig))
    position = f"south={goblin} north=wall squig={squig} goeffel={goblin} turn=squig"
    state = State.from_position(position, board, replace(rules, squig_tries=2))
    assert odds.squig_lands(state) == landings(state)


def test_chances_in_words():
    _ = Translator("en")
    assert of_so_many(odds.hit(State.start(rules=Rules(hit_on=4))), _) == "3 of 6"
    assert times_in(F(7, 24), _) == "7 times in 24"
    assert times_in(F(1, 6), Translator("de")) == "in 1 von 6 Fällen"
    assert of_so_many(F(7775, 7776), _) == "about 99 of 100"
    assert [percent(chance, Translator("en")) for chance in (0, 0.001, F(2, 3), 1)] == [
        "0%",
        "1%",
        "67%",
        "100%",
    ]
    assert percent(F(2, 3), Translator("de")) == "67\N{NO-BREAK SPACE}%"
