import json
from dataclasses import replace
from itertools import pairwise

import pytest

from gobbitsch import Board, Edition, Rules, fairness, simulate
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.computer.fairness import Balance, measure, readings
from gobbitsch.designer import fair_boards, fairness_report
from gobbitsch.designer.fair_boards import changes, in_slices, make_fair, surprise
from gobbitsch.designer.remarks import remarks
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.game.editions.look import CLASSIC_LOOK, PRESETS
from tests.lessons.sweeps import sweep
from tests.support import DATA

EN = Translator("en")
LOPSIDED = Edition(Board.parse("1234/5612/3456/1111"))


def found_by(search, edition):
    *_progress, found = in_slices(search, edition, 1)
    return found


def souths_share(edition, first="alternate", games=100_000):
    """Measured apart from the code under test."""
    options = {"south": "runner", "north": "runner", "first": first, "progress": False}
    return simulate(edition, games=games, seed=99, **options).wins("south").rate


@pytest.mark.parametrize(
    ("games", "slack"), [(100_000, 0.005), pytest.param(400_000, 0.003, marks=pytest.mark.slow)]
)
def test_the_boards_edge_is_kept_apart_from_the_starters(games, slack):
    balance = measure(LOPSIDED, games, 1)
    starting, second = (souths_share(LOPSIDED, first, games) for first in ("south", "north"))
    assert balance.south.share == pytest.approx((starting + second) / 2, abs=slack)
    assert balance.starter.edge == pytest.approx((starting - second) / 2, abs=slack)
    assert fairness_report.in_words(LOPSIDED, balance, EN).who_wins == "More wins for Chalk."
    assert sum(map(balance.meals, LOPSIDED.board.fields)) == pytest.approx(1)


def test_readings_sharpen_and_claim_nothing_on_a_mirrored_board(monkeypatch):
    monkeypatch.setattr("gobbitsch.computer.fairness._MOST_GAMES", 100_000)
    mirrored = Edition(Board.parse("1123/4456/4456/1123"))
    seen = list(readings(mirrored))
    assert all(later.south.doubt < earlier.south.doubt for earlier, later in pairwise(seen))
    assert [fairness_report.stronger_wall(balance) for balance in seen] == [None] * len(seen)
    headlines = [fairness_report.HEADLINES[balance.verdict] for balance in (seen[0], seen[-1])]
    assert headlines == ["Fair so far.", "Fair!"]


@pytest.mark.parametrize("size", sweep((3, 5), [(4, 4), (3, 5), (6, 3)]))
def test_a_surprise_is_fair_and_has_nothing_odd(size):
    width, height = size
    edition = Edition(Board([[1] * width] * height), Rules(goblins=3))
    *progress, found = in_slices(surprise, edition, 1)
    edition = replace(edition, board=found.board)
    assert (found.fair, found.board.width, found.board.height) == (True, width, height)
    assert souths_share(edition) == pytest.approx(0.5, abs=0.01)
    assert remarks(edition, EN) == []
    assert 0 < progress[0] < progress[-1] < 1


def check_that_few_changes_make_it_fair(tolerance):
    found = found_by(make_fair, LOPSIDED)
    assert found.fair
    assert 1 <= len(changes(LOPSIDED.board, found.board)) <= 2
    assert souths_share(Edition(found.board)) == pytest.approx(0.5, abs=tolerance)
    assert found_by(make_fair, Edition()).board == Board.classic()


def test_making_it_roughly_fair_takes_few_changes_and_none_if_it_is_fair(few_games):
    check_that_few_changes_make_it_fair(0.025)


@pytest.mark.slow
def test_making_it_fair_takes_few_changes_and_none_if_it_is_fair():
    check_that_few_changes_make_it_fair(0.01)


def test_without_enough_games_to_confirm_it_the_search_says_so(few_games, monkeypatch):
    monkeypatch.setattr(fair_boards, "_EFFORT", 200_000)
    assert not found_by(make_fair, LOPSIDED).fair
    assert not found_by(surprise, LOPSIDED).fair


@pytest.mark.parametrize("example", sweep(EXAMPLES[0], EXAMPLES), ids=lambda example: example.name)
def test_an_examples_figures_hold(example):
    edition = example.edition(EN)
    balance = measure(edition, 300_000, 5)
    assert balance.rounds == pytest.approx(example.rounds, abs=0.55)
    assert 50 + 100 * balance.south.edge == pytest.approx(example.south_wins, abs=0.35)
    assert abs(example.south_wins - 50) < 1
    assert remarks(edition, EN) == []


def test_remarks_point_at_fields():
    said = remarks(Edition(Board.parse("123/451/112")), EN)
    assert [remark.fields for remark in said[:2]] == [(), ("a1", "b1", "c1")]
    assert said[0].text == "No field shows a 6."
    assert (
        said[1].text
        == "Chalk must often wait on the wall: only 2 of 6 faces fit. Nobody gets hit there."
    )
    assert set(said[2].fields) == {"a1", "a3", "b1", "c2"}


def test_colours_that_are_hard_to_tell_apart():
    def said(colours):
        look = replace(CLASSIC_LOOK, colours=colours)
        return [
            remark.text for remark in remarks(Edition(rules=Rules(die="colours"), look=look), EN)
        ]

    assert [said(colours) for colours in PRESETS.values()] == [[]] * len(PRESETS)
    assert said(("red", "#d01030", "yellow", "white", "blue", "black")) == [
        "Hard to tell apart: heart and triangle."
    ]
    assert said(("red", "brown", "yellow", "white", "blue", "black")) == [
        "Hard to tell apart for colour-blind players: red and brown."
    ]


def test_the_check_command(few_games, capsys, tmp_path):
    assert main(["check", str(DATA / "boards/classic/german-colours-windows.csv"), "--json"]) == 0
    fields = [list(row) for row in Board.classic().rows]
    assert json.loads(capsys.readouterr().out) == {"fields": fields, "warnings": []}
    LOPSIDED.save(tmp_path / "odd.toml")
    assert main(["check", str(tmp_path / "odd.toml"), "--balance"]) == 0
    told = " ".join(capsys.readouterr().out.split())
    for part in (
        "1 | 1 1 1 1",
        "(a1, b1, c1, d1)",
        "Not fair. More wins for Chalk.",
        "A goblin of Chalk gets off the wall in the first turn: 42 of 100",
        "runner",
    ):
        assert part in told
    assert main(["check", str(DATA / "boards/refused/a-seven.txt"), "--json"]) == 1
    assert capsys.readouterr().out == ""


def test_unequal_teams_leave_the_verdict_alone_and_add_their_shares(home):
    edition = Edition(rules=Rules(goblins=4, north_goblins=2))
    report = fairness(edition, lang="en")
    assert report.south == fairness(lang="en").south
    assert report.real_shares["south"] == pytest.approx(0.7, abs=0.03)
    told = home.visit("design", edition).wait().text(".gob-real-shares")
    assert told.startswith("That is with equal teams. With 4 against 2, ")
    assert "games go to Chalk" in told
    assert told in repr(report)


def test_a_game_that_cannot_end_says_so(home, capsys, tmp_path):
    edition = Edition(rules=Rules(faces=(1,) * 6))
    report = fairness(edition, lang="en")
    assert (report.is_fair, report.stronger, report.unfinished) == (False, None, 1)
    assert (report.south, report.north, report.starter) == (0, 0, 0)
    edition.save(tmp_path / "endless.toml")
    assert main(["check", str(tmp_path / "endless.toml"), "--balance"]) == 0
    for told in (
        repr(report),
        capsys.readouterr().out,
        home.visit("design", edition).wait().text(),
    ):
        assert "This game can’t end. 100 of 100 games were not finished." in told
        assert "50 of 100" not in told


def test_a_board_on_which_most_games_never_end_is_not_called_fair():
    balance = measure(Edition(), 100_000, 1) + Balance()
    balance.counts.endings[None] = 300_000
    told = repr(fairness_report.FairnessReport(Edition(), balance, EN))
    assert told.startswith("These games hardly ever end. 75 of 100 games were not finished.")
