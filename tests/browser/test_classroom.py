"""What only a browser does: keys in the grid, and taps that outlast a gap."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_layout import LAPTOP_AT_200_PERCENT, faults
from tests.servers import serving

AFTER_A_BOUNCE = 350  # ms
# Its sockets can be made deaf or mute, as those of a tablet that has slept.
FLAKY = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    if (window.deaf) this.onmessage = null;
    if (!window.mute) send.call(this, text);
}"""


@pytest.fixture
def hosted(browser, tmp_path):
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server:
        yield server
    assert "Traceback" not in server.output


def tap(player, *names):
    for name in names:
        player.page.wait_for_timeout(AFTER_A_BOUNCE)
        player[f'[data-do="{name}"]:visible'].tap()


def test_a_tablet_neither_loses_nor_doubles_a_roll(visit, hosted):
    teacher = Player(visit(hosted.page("lesson-1") + "&page=tablets"))
    assert faults(teacher) == []
    link = teacher["#gob-pupils-link"].inner_text().replace("127.0.0.1", "parent.test")
    page = visit(link, 820, 1100, FLAKY, has_touch=True)
    pair = Player(page)
    assert faults(pair) == []
    tap(pair, "pick-pair 0", "report-guess 1")
    pair[".gob-so-far"].wait_for()
    assert faults(pair) == []
    pair['[data-do="report-roll 0"]:enabled'].evaluate(
        "async face => { await new Promise(go => setTimeout(go, 350)); face.click(); "
        "face.click(); }"
    )
    expect(pair[".gob-so-far b"]).to_have_text("1 of 30")
    for gap, total in (("deaf", 3), ("mute", 5)):
        page.evaluate(f"window.{gap} = true")
        tap(pair, "report-roll 5", "report-roll 2")
        expect(pair[".gob-so-far b span"]).to_have_attribute("data-waiting", "+ 2")
        page.reload()
        expect(pair[".gob-so-far b"]).to_have_text(f"{total} of 30")
    teacher.click("Show the bars")
    expect(teacher[".gob-sums"]).to_contain_text("Sixes: 2 out of 5.")


@pytest.mark.slow
def test_offline_a_tablet_goes_on_to_the_second_experiment(visit, hosted):
    teacher = Player(visit(hosted.page("lesson-4") + "&page=tablets"))
    page = visit(teacher["#gob-pupils-link"].inner_text(), 820, 1100, FLAKY, has_touch=True)
    pair = Player(page)
    tap(pair, "pick-pair 0")
    teacher.click("Our class")
    teacher['[data-do="type-cell 0 1"]'].fill("16")
    teacher['[data-do="type-cell 0 1"]'].blur()
    expect(pair[".gob-so-far:visible b"]).to_have_text("16 of 18")
    page.evaluate("window.mute = true")
    tap(pair, "report-roll 0", "report-roll 0")
    expect(pair[".gob-ask:visible"]).to_contain_text("part 2")
    tap(pair, "undo-report", "report-roll 1", "begin-part 1", "report-roll 2", "report-roll 2")
    expect(pair[".gob-so-far:visible b span"]).to_have_attribute("data-waiting", "+ 2")
    page.reload()
    for column, count in enumerate(["17", "1", "2", ""], 1):
        expect(teacher[f'[data-do="type-cell 0 {column}"]']).to_have_value(count)


@pytest.mark.slow
def test_pasted_rows_leave_the_guesses_in_sight_and_a_low_window_has_room(visit, app):
    url = app.page("lesson-4") + "&lang=de"
    page = visit(url, permissions=["clipboard-read", "clipboard-write"])
    teacher = Player(page)
    for hands in teacher["[data-do^=set-votes]"].all():
        hands.fill("9")
    teacher.click("Unsere Klasse")
    rows = "Füchse\t6\t12\t4\t14\r\nEulen\t5\t13\t3\t10\r\n"
    page.evaluate("rows => navigator.clipboard.writeText(rows)", rows)
    teacher['[data-do="type-cell 1 0"]'].press("ControlOrMeta+v")
    expect(teacher['[data-do="type-cell 1 0"]']).to_have_value("Füchse")
    expect(teacher['[data-do="type-cell 2 4"]']).to_have_value("10")
    expect(teacher[".gob-guesses"]).to_be_in_viewport(ratio=1)
    assert faults(teacher, [LAPTOP_AT_200_PERCENT]) == []
    assert teacher[".gob-leaf"].bounding_box()["y"] < LAPTOP_AT_200_PERCENT[1] / 3


def test_fifteen_pairs_are_typed_without_a_mouse_and_judged_when_left(visit, app):
    page = visit(app.page("lesson-4") + "&page=class&lang=de")
    teacher = Player(page)
    teacher.click("Noch ein Paar", "Noch ein Paar")
    expect(teacher['[data-do="type-cell 14 4"]']).to_be_in_viewport(ratio=1)
    teacher['[data-do="type-cell 0 0"]'].focus()
    for key in ("M", "Enter", "T", "ArrowUp", "ArrowRight", "7", "Enter", "9"):
        page.keyboard.press(key)
    teacher.settle()
    expect(teacher[".gob-faulty"]).to_have_count(0)
    for key in ("Enter", "9", "Enter", "9", "Enter"):
        page.keyboard.press(key)
    expect(teacher['[data-do="type-cell 1 1"]']).to_be_focused()
    expect(teacher[".gob-remark"]).to_have_text("M: Ergibt 16 statt 18.")
