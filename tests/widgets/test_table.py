"""The table's widgets, without a browser."""

import subprocess
import sys

import pytest

import gobbitsch
from gobbitsch import Board, GobbitschError, Rules
from gobbitsch.table.referee import Referee
from tests.widgets.tables import new_table, started


def test_the_start_panel_sets_the_game():
    table = new_table(Board.parse("123/456/123"))
    assert table.state is None
    panel = table.start
    for button in (panel.die.buttons["colours"], panel.first.buttons["north"]):
        button.button.click()
    panel.house_rules.inputs["hit_on"].value = 5
    panel.start.button.click()
    assert table.state.rules == Rules(die="colours", hit_on=5)
    assert (table.state.turn, table.state.board.width) == ("north", 3)


def test_a_name_that_is_too_long_is_refused_and_kept():
    table = new_table()
    table.start.names.inputs["south"].value = "x" * 31
    table.start.start.button.click()
    assert "30 letters at most" in table.guard.notice.value
    assert (table.state, table.start.names.inputs["south"].value) == (None, "x" * 31)


def test_an_unexpected_error_is_shown_and_the_game_stays(monkeypatch):
    table = started()
    before = table.state
    with monkeypatch.context() as patch:
        patch.setattr(Referee, "_go_on", lambda *_: 1 / 0)
        table.sitting.side.roll.button.click()
    assert "ZeroDivisionError" in table.guard.notice.value
    assert table.state == before
    table.sitting.side.roll.button.click()
    assert table.state != before
    assert table.guard.notice.value == ""


def test_new_game_can_be_taken_back():
    table = started()
    table.sitting.side.roll.button.click()
    before = table.state
    table.sitting.tools.buttons["new"].button.click()
    table.sitting.side.roll.button.click()
    table.start.back.button.click()
    assert table.state == before


@pytest.mark.parametrize("wrong", [{"seed": "x"}, {"speed": "quick"}, {"lang": "fr"}])
def test_a_wrong_option_is_named(wrong):
    with pytest.raises(GobbitschError, match=f"^{next(iter(wrong))}: "):
        gobbitsch.play(**wrong)


def test_playing_and_printing_load_neither_numba_nor_matplotlib(tmp_path):
    program = """
import sys, gobbitsch, gobbitsch.cli
assert not {"ipywidgets", "reportlab"} & set(sys.modules)
gobbitsch.play().children[0].start.start.button.click()
assert gobbitsch.cli.main(["print", "-o", "kit.pdf"]) == 0
print({"numba", "matplotlib"} & set(sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert output.splitlines()[-1] == "set()"


def to_a_choice(table):
    while table.state.chances():
        table.sitting.side.roll.button.click()


def test_a_computer_answers_and_undo_takes_back_only_the_childs_choice():
    table = started(north="champion")
    to_a_choice(table)
    before = table.state
    table.sitting.side.choices["pass"].button.click()
    answer = table.state
    assert answer.turn == "south"
    table.sitting.tools.buttons["undo"].button.click()
    assert table.state == before
    table.sitting.side.choices["pass"].button.click()
    assert table.state == answer


def test_two_computers_play_the_same_game_with_the_same_seed():
    def mine(state, rng):
        return rng.choice(state.options())

    first, second = (started(south=mine, north="runner") for _ in range(2))
    assert first.state.winner
    assert first.referee.moments == second.referee.moments
    assert "mine" in first.sitting.side._teams.value


def test_the_chances_are_the_exact_odds():
    table = started()
    table.sitting.tools.buttons["chances"].button.click()
    assert "<b>4 of 6</b> (67" in table.sitting.side._odds.value
    assert "<b>26 of 27</b> (96" in table.sitting.side._odds.value
    assert table.sitting.board._labels.value.count("13 of 54") == 4
    assert table.sitting.side._tray.value.count("gob-good") == 4
