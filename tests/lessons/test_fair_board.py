"""Lesson 6 and `gobbitsch.fairness` judge a board alike."""

import pytest

from gobbitsch import Board, Edition, Rules, fairness
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import lesson_for, paper_of
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.units.fair_board.lesson import FairBoard
from gobbitsch.lessons.units.fair_board.scenes import classes_by_score
from tests.lessons.sheets import words


@pytest.mark.parametrize(
    ("rows", "headline", "verdict", "tick"),
    [
        pytest.param(
            "1234/5612/3456/1122",
            "Fair!",
            "The board is fair.",
            "Yes, or nearly",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "1234/5612/3456/1111",
            "Not fair.",
            "The board is not fair.",
            "No",
            marks=pytest.mark.slow,
        ),
        ("4624/6152/4452/1122", "Not fair.", "The board is not fair.", "No"),
    ],
)
def test_screen_key_and_worksheet_agree_with_fairness(
    home, monkeypatch, rows, headline, verdict, tick
):
    snips = Edition(Board.parse(rows), Rules(goblins=2))
    if rows.endswith("1111"):  # The lesson would paint 1 1 2 2 there, and its notebook doesn't.
        monkeypatch.setattr(FairBoard, "snips_edition", snips)
    lesson = lesson_for(6, snips, Translator("en"))
    assert lesson.snips_edition == snips
    assert repr(fairness(snips)).startswith(headline)
    assert lesson.explanation.insights()[-1].text.endswith(verdict)
    assert verdict in words(teachers_key(lesson, "usual"))
    ticks = paper_of(lesson).easy()[0].blocks[-1]
    assert ticks.texts[ticks.right] == tick
    page = home.visit("lesson-6?page=computer", snips, lesson_seed=1).click("Play 100,000 ×")
    assert page.wait().text(".gob-lead-in").endswith(verdict)


def test_the_chart_of_100_classes_adds_up_and_agrees_with_its_text():
    for pairs in range(1, 51):
        wins, losses, often = lesson_for(6, Edition(), Translator("en"), pairs).lopsided
        assert wins + losses == 2 * pairs
        classes = classes_by_score(2 * pairs, wins, often)
        assert sum(classes.values()) == 100
        assert sum(count for score, count in classes.items() if score >= wins) == often
    assert list(classes_by_score(13, 9, 27).values()) == [42, 31, 18, 7, 2, 0, 0]


@pytest.mark.slow
def test_one_tap_plays_enough_games_to_call_snips_board_fair(home):
    page = home.visit("lesson-6?page=computer", lesson_seed=1)
    assert "too few games" in page.click("Play 100 ×").wait().text(".gob-lead-in")
    assert "The board is fair." in page.click("Play 100,000 ×").wait().text(".gob-lead-in")
