"""A die with two sixes and no five, on every path that rolls or weighs a roll."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

import gobbitsch
from gobbitsch import Edition, GobbitschError, Rules, State, odds
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.computer.compiled.calls import look_ahead
from gobbitsch.computer.compiled.layout import position_of, setup_of
from gobbitsch.computer.compiled.records import STARTERS_TURN
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.win_chance import win_chances
from gobbitsch.designer.remarks import remarks
from gobbitsch.table.session.dice import Dice
from tests.printing.reading import kit, text
from tests.support import at

FACES = (6, 1, 2, 3, 4, 6)
EDITION = Edition(rules=Rules(faces=FACES))
SHARES = {1: 1 / 6, 2: 1 / 6, 3: 1 / 6, 4: 1 / 6, 6: 1 / 3}


def shares(rolls):
    counts = Counter(roll.face for roll in rolls)
    return {face: count / counts.total() for face, count in counts.items()}


def test_the_engine_and_the_exact_odds():
    state = at("south=b4 north=wall squig=a1 goeffel=b4", faces=FACES, tries=1, hit_on=5)
    assert {step.face: float(chance) for step, chance in state.chances().items()} == SHARES
    assert (odds.jump(state), odds.hit(state)) == (Fraction(1, 3), Fraction(1, 3))
    assert odds.squig_lands(State.start(rules=Rules(faces=FACES, squig_tries=1))) == {
        "b2": Fraction(1, 6),
        "b3": Fraction(1, 3),
        "c3": Fraction(1, 6),
    }
    with pytest.raises(GobbitschError, match="roll 5"):
        state.play("roll 5")


def test_the_tables_dice():
    state = State.start(rules=EDITION.rules)
    assert shares(Dice(1, rolls=n).draw(state) for n in range(9000)) == pytest.approx(
        SHARES, abs=0.015
    )


@pytest.mark.parametrize("rules", [{}, {"quick": True}, {"separate_jump": True}])
def test_the_engines_games_and_the_compiled_ones_come_out_alike(rules):
    edition = Edition(rules=Rules(faces=FACES, goblins=1, **rules))

    def slowly(state, rng):
        return PLAYERS["runner"](state, rng)

    slow = gobbitsch.simulate(edition, games=500, south=slowly, north=slowly, seed=1)
    fast = gobbitsch.simulate(edition, games=50_000, south="runner", north="runner", seed=1)
    assert slow.mean_rounds == pytest.approx(fast.mean_rounds, rel=0.1)
    assert slow.wins("south", "goeffel").rate == pytest.approx(
        fast.wins("south", "goeffel").rate, abs=0.05
    )
    assert slow.eaten["c2"] == fast.eaten["c2"] == 0


@pytest.mark.parametrize("rules", [{}, {"separate_jump": True}])
@pytest.mark.parametrize("faces", [FACES, (1, 2, 3, 3, 4, 5), (1, 6, 6, 6, 6, 6)])
def test_the_search_weighs_the_rolls_as_the_engine_does(faces, rules, monkeypatch):
    """One turn deep in compiled code is the engine's turn with the net's guesses after it."""
    state = at("south=b4 north=b3 squig=a1 goeffel=b4", faces=faces, goblins=1, **rules)
    monkeypatch.setattr("gobbitsch.computer.win_chance.POSITIONS", 0)
    setup = setup_of(state.board, state.rules)
    values = {
        look_ahead(setup, [position_of(state, "south")], STARTERS_TURN, n)[0] for n in range(2, 16)
    }
    expected = win_chances.__wrapped__(state).now
    assert any(value == pytest.approx(expected, abs=1e-6) for value in values)


def test_the_form_sets_it_and_the_table_follows(home):
    page = home.visit("play?speed=instant&real_dice=true&chances=true&goblins=1").select(
        "Side 5", "6"
    )
    page = page.reload().click("begin")
    assert [page.offers(f"tap {face}") for face in (4, 5, 6)] == [True, False, True]
    page = home.visit(page.address.replace("real_dice=true", "").replace("game=new", "")).click(
        "begin"
    )
    assert len(page.play(500, random.Random(1)).html.select(".gob-towers li")) == 5


def test_design_remarks_on_what_cannot_happen():
    said = remarks(Edition(rules=Rules(faces=(1, 1, 1, 2, 2, 2))), Translator("en"))
    assert [remark.text for remark in said] == [
        "The die has no 3, 4, 5 or 6. Nobody can reach those fields.",
        "The die has no six. Nobody can jump onto a wall.",
        "No side of the die hits, so every attack misses.",
    ]
    assert remarks(EDITION, Translator("en"))[0].fields == ("a3", "c2")


def test_the_rule_sheet_names_it_and_the_paper_die_differs():
    assert "Its sides are 1, 2, 3, 4, 6, 6." in text(*kit(EDITION, "rules"))
    assert "If you get 3, 4 or 6, you hit." in text(*kit(EDITION, "rules"))
    own, usual = (kit(each, "die")[0].render().to_pil() for each in (EDITION, Edition()))
    assert own != usual


def test_it_is_saved_and_typed(tmp_path, capsys):
    EDITION.save(tmp_path / "two-sixes.toml")
    assert Edition.load(tmp_path / "two-sixes.toml") == EDITION
    assert main(["simulate", "--games=9", "--rule", "faces=1,2,3,4,6,6"]) == 0
    assert main(["simulate", "--rule", "faces=1,2,3"]) == 1
    assert "faces: This must be six numbers" in capsys.readouterr().err


@pytest.mark.parametrize("faces", [(1, 2, 3, 4, 5, 7), (1, 2, 3, 4, 5, True), "123456", (6,) * 7])
def test_other_faces_are_refused(faces):
    with pytest.raises(GobbitschError, match="faces: This must be"):
        Rules(faces=faces)


def test_the_colour_die_and_the_lessons_say_that_it_is_not_theirs(home, tmp_path):
    with pytest.raises(GobbitschError, match="The colour die has each colour once"):
        replace(EDITION.rules, die="colours")
    design = home.visit("design?page=look", EDITION).click("Colours")
    assert "Undo brings your own die back" in design.notice
    assert "The die has no 5" in design.click("Undo").text()
    assert "an ordinary die" in home.visit("lesson-1", EDITION).notice
    with pytest.warns(UserWarning, match="an ordinary die"):
        gobbitsch.print_lessons(EDITION, tmp_path / "one.pdf", lessons=[1], only="words")
