"""The screens in JupyterLab."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser.player import PAINTED, Player, notebook_with, press_start
from tests.servers import serving, wait_until
from tests.support import DATA

ALIKE = 50  # of 255, in any small patch; a shift by one pixel gives 40
BARE = ".gob-hotspot { visibility: hidden }"


def picture(player):
    png = player[".gob-figures"].screenshot(style=BARE)
    image = Image.open(io.BytesIO(png)).convert("L").resize((120, 144), Image.Resampling.BOX)
    return image.crop((2, 2, 118, 142))


def difference(one, other):
    return ImageChops.difference(one, other).filter(ImageFilter.BoxBlur(2)).getextrema()[1]


def test_start_brings_a_table_that_plays_on_a_canvas(visit, lab):
    page = visit(lab.url)
    press_start(page)
    table = Player(page)
    table.play(2)
    assert len(table.fields()) >= 16
    page.wait_for_function(PAINTED)


@pytest.mark.slow
def test_the_canvas_shows_what_the_app_shows_also_after_a_reload(visit, lab, tmp_path):
    page = visit(lab.url, 1440, 1000)
    press_start(page)
    table = Player(page)
    expect(table[".gob-board"]).to_be_in_viewport()
    (tmp_path / "app").mkdir()
    with serving(tmp_path / "app", "play") as app:
        twin = Player(visit(app.page("play")))
        for player in (table, twin):
            player.click("My games")
            player.open_file("Open a game", DATA / "games" / "format-1.json")
            player[".gob-playing"].wait_for()
        opened = picture(twin)
        wait_until(lambda: difference(picture(table), opened) < ALIKE)
        for player in (table, twin):
            player.play(1)
            player.fields()
        moved = picture(twin)
    assert difference(opened, moved) > 1.5 * ALIKE
    wait_until(lambda: difference(picture(table), moved) < ALIKE)

    notebook = tmp_path / "notebooks" / "en" / "01-play.ipynb"
    wait_until(lambda: b"widget-view" in notebook.read_bytes())  # Lab saves it by itself
    page.reload()
    table = Player(page)
    wait_until(lambda: difference(picture(table), moved) < ALIKE)
    table.play(2)
    assert page.locator("canvas.gob-canvas").count() == 1


@pytest.mark.slow
def test_two_tables_in_the_dark_theme_and_keys_leave_the_notebook_alone(visit, lab, tmp_path):
    themes = tmp_path / "CONFIG/lab/user-settings/@jupyterlab/apputils-extension"
    themes.mkdir(parents=True)
    (themes / "themes.jupyterlab-settings").write_text('{"theme": "JupyterLab Dark"}')
    small = "play(Board.parse('123/456/612'), seed=1, speed='instant')"
    path = notebook_with(tmp_path / "notebooks", small, "play(seed=2, speed='instant')")
    page = visit(lab.page(path), 1440, 2200)
    press_start(page)
    one, other = Player(page, 0), Player(page, 1)
    untouched = picture(other)
    one.play(8)
    assert (len(one.fields()) >= 9, other["#gob-begin"].count()) == (True, 1)
    board = one.fields()
    other.play(8, lambda control: control.press("Enter"))
    page.keyboard.type("dd")
    other.play(1)
    wait_until(lambda: difference(picture(other), untouched) > ALIKE)
    assert (one.fields(), page.locator(".jp-CodeCell").count()) == (board, 2)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(one[".gob-sentence b"]).to_have_css("color", "rgb(45, 33, 25)")


@pytest.mark.slow
def test_design_print_and_a_lesson_work_in_one_box(visit, lab, tmp_path):
    box = "import ipywidgets\nipywidgets.VBox([workshop(), print_shop(), lesson(1)])"
    page = visit(lab.page(notebook_with(tmp_path / "notebooks", box)), 1440, 900)
    press_start(page)
    design, shop, lesson = (Player(page, number) for number in range(3))
    before = picture(design)
    design.click("b1: 2")
    wait_until(lambda: difference(picture(design), before) > ALIKE)
    expect(design[".gob-facts"]).to_contain_text("games against himself")
    design.click("Look and rules")
    expect(page.locator(".gob-canvas").first).to_be_hidden()
    assert shop.download("Download the PDF").path().read_bytes().startswith(b"%PDF")
    lesson.click("Computer", "Roll 100 ×")
    expect(lesson[".gob-lead-in"]).to_contain_text("of 100")


@pytest.mark.slow
def test_a_whole_game_by_clicking(visit, lab):
    page = visit(lab.url)
    press_start(page)
    player = Player(page)
    player.click("Dash", "Let’s go!", "More", "Speed: normal", "Close")
    player.play()
    expect(player[".gob-banner"]).to_contain_text("won!")
    player.click("Look back", "Back to the game", "Play again")
    player.play(3)
