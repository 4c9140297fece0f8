"""Every screen passes axe, fits its window, and has no control under another."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.monkey import SCREENS

COVERED = """all => all.filter(control => {
    if (!control.checkVisibility({visibilityProperty: true})) return false;
    control.scrollIntoView({block: "center"});
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return !control.contains(top);
}).map(control => control.id)"""
CONTROLS = ":is(button, select, input, a[href], summary):not(:disabled, [aria-hidden])"


def faults(player):
    page = player.page
    page.locator(".gob-stale").wait_for(state="detached")
    violations = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"]})
    found = [(each["id"], each["nodes"][0]["html"]) for each in violations.response["violations"]]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("too wide")
    return found + player[CONTROLS].evaluate_all(COVERED)


@pytest.mark.parametrize(("width", "height", "lang"), [(1280, 720, "en"), (390, 844, "de")])
def test_every_screen(visit, app, width, height, lang):
    page = visit(app.url, width, height)
    found = {}
    for address in (*SCREENS, "play?game=new&rules=move&chances=true&more=true"):
        page.goto(
            app.url.split("?")[0] + address + ("&" if "?" in address else "?") + f"lang={lang}"
        )
        found[address] = faults(Player(page))
    assert {address: each for address, each in found.items() if each} == {}


def test_a_game_fits_a_laptop_to_its_end_and_its_look_back(visit, app):
    players = "speed=instant&south_player=runner&north_player=random&chances=true&lead=true"
    player = Player(visit(f"{app.page('play')}&{players}"))
    for button in ("#gob-begin", "#gob-more", "#gob-look-back", ".gob-pin >> nth=0"):
        if button == "#gob-more":
            player[".gob-banner"].wait_for()
            assert faults(player) == []
        expect(player[".gob-board"]).to_be_in_viewport(ratio=1)
        expect(player[".gob-panel"]).to_be_in_viewport(ratio=1)
        player[button].click()
    assert faults(player) == []
