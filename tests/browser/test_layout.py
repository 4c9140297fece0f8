"""Every screen passes axe, and at every size all of it can be read and tapped."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.monkey import SCREENS
from tests.servers import serving
from tests.support import DATA

FAULTS = (Path(__file__).parent / "faults.js").read_text("utf-8")
OUT_OF_SIGHT = """all => all.filter(part => {
    const box = part.getBoundingClientRect();
    return box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth;
}).map(part => `out of sight: ${part.className}`)"""
TOGETHER = """
    .gob-home,
    .gob-table :is(.gob-board, .gob-sentence, .gob-tray, .gob-choices, .gob-tools, .gob-banner)
"""
LAPTOP_AT_200_PERCENT = 640, 310
SIZES = [(360, 640), (390, 720), (640, 360), (820, 1180), (1024, 768), (1280, 720), (1920, 1080)]
NAMES = "south=Papa+Bernhard+und+Mia&wins=2&lang=de"
TABLES = [
    f"north_player=champion&{NAMES}",
    f"face_to_face=true&{NAMES}",
    f"real_dice=true&die=colours&{NAMES}",
    "quick=true&chances=true&lead=true&lang=de",
]


def faults(player, sizes=SIZES, *, together=False):
    page = player.page
    page.locator(".gob-stale").wait_for(state="detached")
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        here = page.evaluate(FAULTS)
        here += player[TOGETHER].evaluate_all(OUT_OF_SIGHT) if together else []
        found += [f"{width}×{height} {fault}" for fault in here]
    return found


def violations(page):
    result = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa", "wcag21aa"]})
    return [f"{each['id']}: {each['nodes'][0]['html']}" for each in result.response["violations"]]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["de", "en"])
def test_every_screen(visit, tmp_path, lang):
    with serving(tmp_path, "play") as app:
        (tmp_path / "data" / "games").mkdir()
        shutil.copy(DATA / "games" / "format-1.json", tmp_path / "data" / "games")
        page = visit(app.url)
        found = []
        for address in (*SCREENS, "play?game=new&rules=move", "play?game=new&more=true"):
            joint = "&" if "?" in address else "?"
            page.goto(f"{app.url.split('?')[0]}{address}{joint}lang={lang}")
            player = Player(page)
            player["details"].evaluate_all("all => all.forEach(fold => { fold.open = true })")
            found += [f"{address} {each}" for each in faults(player) + violations(page)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("choices", "looks"),
    [(TABLES[0], 2), *(pytest.param(each, 6, marks=pytest.mark.slow) for each in TABLES)],
)
def test_board_sentence_and_choices_are_on_screen_together(visit, app, choices, looks):
    player = Player(visit(f"{app.page('play')}&game=new&speed=instant&{choices}"))
    sizes = SIZES if "face" in choices else [*SIZES, LAPTOP_AT_200_PERCENT]
    found = set()
    for _ in range(looks):
        player.play(3)
        player.fields()
        found.update(faults(player, sizes, together=True))
    found.update(violations(player.page))
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
def test_a_sentence_of_three_lines_fits_the_lowest_table(visit, app):
    choices = "face_to_face=true&south=Papa+Bernhard+und+Mia&lang=de"
    player = Player(visit(f"{app.page('play')}&game=new&speed=instant&{choices}"))
    sentence = player[".gob-sentence"].first
    while "dein eigener Goblin steht im Weg" not in sentence.inner_text():
        assert not player[".gob-over"].count(), "These dice never bring that sentence."
        player.play(1)
        player.fields()
    assert faults(player, [(640, 360)]) == []


def test_in_a_low_window_the_languages_stay_above_the_logo(visit, app):
    player = Player(visit(app.url))
    player.page.set_viewport_size({"width": 1280, "height": 600})
    languages = player[".gob-languages"].bounding_box()
    logo = player[".gob-menu h1"].bounding_box()
    assert languages["y"] + languages["height"] <= logo["y"]


def test_the_end_and_the_look_back_fit(visit, app):
    players = "speed=instant&south_player=runner&north_player=random&lang=de"
    player = Player(visit(f"{app.page('play')}&game=new&{players}"))
    player[".gob-banner"].wait_for()
    found = faults(player, together=True) + violations(player.page)
    player.click("Rückblick")
    player[".gob-pin"].last.click()
    found += faults(player, together=True) + violations(player.page)
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_face_to_face_both_children_see_the_winner_at_every_size(visit, app):
    choices = f"speed=instant&goblins=1&face_to_face=true&{NAMES}&north=Böse+Bären+und+Oma+Ilse"
    player = Player(visit(f"{app.page('play')}&game=new&{choices}"))
    player.play()
    found = faults(player, together=True)
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        for place in ("norths", "souths"):
            expect(player[f".gob-{place} .gob-banner h2"]).to_be_in_viewport(ratio=1)
    player["summary"].click()
    found += faults(player, together=True) + violations(player.page)
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_high_contrast_shows_whose_turn_it_is(visit, app):
    player = Player(visit(f"{app.page('play')}&game=new", forced_colors="active"))
    borders = player[".gob-card"].evaluate_all("all => all.map(it => getComputedStyle(it).border)")
    assert borders[0] != borders[1] == borders[2]


@pytest.mark.slow
def test_a_tablet_has_large_pictures_in_its_toolbar(visit, app):
    for size in ((820, 1180), (1024, 768)):
        player = Player(visit(f"{app.page('play')}&game=new", *size))
        assert player[".gob-tools img"].first.bounding_box()["height"] >= 36


@pytest.mark.parametrize("address", ["play", "design"])
def test_a_game_opens_with_both_walls_in_sight(visit, app, address):
    player = Player(visit(f"{app.page(address)}&page=play", 360, 640))
    player["summary"].first.click()
    player.page.mouse.wheel(0, 200)
    player.click("Let’s go!")
    expect(player[".gob-playing .gob-board"]).to_be_in_viewport(ratio=1)
    expect(player[".gob-tools"]).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_board_is_picked_by_keyboard_and_nothing_moves(visit, app, size):
    player = Player(visit(f"{app.page('play')}&board=little-meadow", *size))
    before = player[".gob-go"].bounding_box()
    player[".gob-board-picker [aria-pressed=true]"].focus()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player[".gob-board-picker [aria-pressed=true]:focus"]).to_have_text("The maze")
    expect(player[".gob-go"]).to_be_in_viewport(ratio=1)
    assert player[".gob-go"].bounding_box() == pytest.approx(before, abs=1)
