"""What only a browser does: keys in the grid, and taps that outlast a gap."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_layout import faults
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
        player[f'[data-do="{name}"]'].tap()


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
    pair['[data-do="report-roll 0"]'].evaluate(
        "async face => { await new Promise(go => setTimeout(go, 350)); face.click(); "
        "face.click(); }"
    )
    expect(pair[".gob-so-far b"]).to_have_text("1 of 30")
    for gap, total in (("deaf", 3), ("mute", 5)):
        page.evaluate(f"window.{gap} = true")
        tap(pair, "report-roll 5", "report-roll 2")
        expect(pair[".gob-so-far b span"]).to_have_attribute("data-waiting", "2")
        page.reload()
        expect(pair[".gob-so-far b"]).to_have_text(f"{total} of 30")
    teacher.click("Show the bars")
    expect(teacher[".gob-sums"]).to_contain_text("Sixes: 2 of 5.")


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
