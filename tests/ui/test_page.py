"""What holds for every screen."""

import random
import re

import pytest

from gobbitsch import Edition
from gobbitsch.game.editions.look import CLASSIC_LOOK
from gobbitsch.table.options import TableOptions
from gobbitsch.table.play.screen import GameScreen
from tests.monkey import SCREENS, monkey_around

REFUSALS = (
    "This game isn’t here any more.",
    *(f"{key}: This holds the control character U+0000." for key in ("title", "name")),
)
MARKUP = '<img src=x onerror="a()">&'


def test_an_action_that_the_view_does_not_offer_is_ignored(home):
    table = home.visit("play").click("Let’s go!")
    before = table.update["html"]
    for action in ("take-back", "tap a1", "choose lang de", "begin", "", None, ["tap roll"]):
        assert table.send(do=action, when=1).update["html"] == before


def test_a_double_tap_acts_once(home):
    table = home.visit("play?speed=instant&real_dice=true").click("Let’s go!")
    [five] = table.controls("tap 5")
    table.act(five).act(five)
    assert "2 tries left" in table.text(".gob-tries")


def test_a_picture_is_sent_once(home):
    table = home.visit("play?speed=instant", table=TableOptions(seed=1)).click("Let’s go!")
    table.click("Roll")
    assert table.click("New game", "Back to the game", "New game").update["media"] == {}
    used = re.findall(r'data-picture="(\w+)"', table.update["html"])
    assert set(used) <= set(table.media)
    assert set(table.send(hello=True).update["media"]) == set(used)


def test_language_and_speed_go_along_and_back_keeps_them(home):
    visitor = home.visit().click("Deutsch", "go play", "Los geht’s!", "Mehr", "choose speed fast")
    assert visitor.click("go").address == "?lang=de&speed=fast"
    assert "Würfeln" in visitor.back().text()
    visitor.back().back()
    assert (visitor.address, "Erfinden" in visitor.text()) == ("?lang=de&speed=fast", True)


def test_an_unexpected_error_is_shown_and_the_game_stays(home, monkeypatch, caplog):
    table = home.visit("play?speed=instant").click("Let’s go!").play(6, random.Random(1))
    other = home.visit("print")
    board = table.fields()
    with monkeypatch.context() as patch:
        patch.setattr(GameScreen, "handle", lambda *_: 1 / 0)
        assert "Oops" in table.click("Rules").notice
    assert "ZeroDivisionError" in table.text(".gob-notice details")
    assert (table.fields(), other.wait().notice) == (board, "")
    assert table.play(1, random.Random(1)).notice == ""
    caplog.clear()


def test_a_page_without_a_browser_waits_and_then_goes_on(home):
    table = home.visit("play?south_player=runner&north_player=runner").click("Let’s go!").wait(9)
    board = table.fields()
    table.page.detach()
    table.wait(3600).page.attach(table._take)
    assert not table.send(hello=True).offers("tap again")
    assert table.wait(3600).fields() != board
    assert table.offers("tap again")


@pytest.mark.parametrize("address", SCREENS)
def test_users_text_stays_text_and_every_control_has_a_name(home, address):
    edition = Edition(title=MARKUP, look=CLASSIC_LOOK.with_team("south", name=MARKUP))
    visitor = home.visit(address, edition).wait(0.1)
    assert not visitor.html.select("[onerror]")
    assert not any("<img" in medium for medium in visitor.media.values())
    assert all(each.text.strip() or each.get("aria-label") for each in visitor.html("button"))
    ids = [each["id"] for each in visitor.html.select("[id]")]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("clicks", "values"),
    [(3, ["../x"]), pytest.param(15, ["../x", "", "-1", "9" * 30, "%00"], marks=pytest.mark.slow)],
)
@pytest.mark.parametrize("address", SCREENS)
def test_an_address_may_hold_any_value(home, address, clicks, values):
    visitor = monkey_around(home.visit(address), clicks, random.Random(address))
    for value in values:
        spoilt = re.sub(r"(?<![?&]page)=[^&]*", f"={value}", visitor.address)
        page = home.visit(spoilt).wait(0.05)
        assert page.notice in ("", *REFUSALS) or "code=" in spoilt
        assert page.html.select("#gob-screen button, #gob-screen .gob-waiting") or page.notice


def test_an_unknown_screen_is_home(home):
    assert home.visit("//elsewhere.test/x?lang=de").address == "?lang=de"


def test_a_text_past_its_limit_is_refused(home):
    assert "limit is 100 characters" in (
        home.visit("lesson-1?page=class").type("type-cell 0 0", "x" * 101).notice
    )
    assert home.store.names("tallies") == {}
