import pytest

import gobbitsch
from gobbitsch import Edition, Rules
from gobbitsch.base.data_folder import data_folder
from tests.designer.test_my_boards import kept, titles
from tests.designer.test_screen import LOPSIDED, painted, stored
from tests.screens import Home

OWN_DIE = Edition(rules=Rules(faces=(1, 2, 3, 4, 6, 6)))


def test_colours_are_printed_without_erasing_a_die_of_ones_own(home):
    page = (
        home.visit("design?page=print", OWN_DIE).click("Colours").select("Goblins in a team", "2")
    )
    assert page.controls("Colours")[0]["aria-pressed"] == "true"
    assert stored(home, OWN_DIE).rules == Rules(goblins=2, faces=OWN_DIE.rules.faces)
    assert page.click("Numbers").text("#gob-menu-faces-4 [selected]") == "6"


def test_colours_are_played_without_erasing_a_die_of_ones_own(home):
    page = home.visit("design?page=play", OWN_DIE).click("Colours", "Let’s go!")
    assert "red" in page.fields()[0]
    assert "red" in page.reload().fields()[0]
    assert stored(home, OWN_DIE) == OWN_DIE


def test_home_takes_a_fair_proposal(home):
    home.visit("design", LOPSIDED).click("Make it fair").wait().click("Home")
    assert stored(home, LOPSIDED).board != LOPSIDED.board
    assert LOPSIDED.board in [edition.board for edition in kept(home)]


def test_a_second_surprise_keeps_the_first(home):
    page = home.visit("design").click("Surprise me").wait()
    [first] = kept(home)
    page.click("Surprise me").wait(60)
    assert first in kept(home)
    assert len(kept(home)) == 2


def test_the_fair_board_and_the_old_one_are_told_apart(home):
    start = Edition(LOPSIDED.board, title="Cave")
    page = home.visit("design", start).click("Make it fair").wait().click("My boards")
    assert (page.text(".gob-good-news")[:23], page.notice) == ("This is the fair board.", "")
    assert page.text(".gob-card-verdict") == "Weighing … Weighing …"
    verdicts = [each.text for each in page.wait().html.select(".gob-card-verdict")]
    assert dict(zip(titles(page), verdicts, strict=True))["Cave (old)"] == "Not fair."
    assert dict(zip(titles(page), verdicts, strict=True))["Cave"] in ("Fair!", "Almost fair.")
    assert "Weighing" not in page.click("Share", "My boards").text()
    assert not page.text(".gob-good-news")


def test_a_double_tap_on_copy_makes_one(home):
    page = painted(home.visit("design"), 6, "a1").click("My boards")
    [copy] = page.controls("Copy")
    page.act(copy).act(copy)
    assert len(kept(home)) == 2
    assert len(kept(page.click("Copy").home)) == 3


@pytest.mark.parametrize("name", ["My board 1", "My board 2"])
def test_the_workshop_opens_again_where_she_was(name):
    page = painted(Home(data_folder()).visit("design"), 6, "a1").click("My boards", "New board")
    painted(page, 5, "a1").click("My boards", name)
    assert gobbitsch.workshop().edition == page.page.screen.edition
