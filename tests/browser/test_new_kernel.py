"""A table outlives its kernel: one tap brings the same game back."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.player import Player, notebook_with, press_start
from tests.servers import serving, wait_until

pytestmark = pytest.mark.slow


def play_a_little(page):
    press_start(page)
    player = Player(page)
    player.click("Let’s go!")
    player.play(6)
    return player.fields()


def wake(page):
    expect(page.locator(".gob-asleep img").first).to_be_visible()
    expect(page.locator(":text('model not found'):visible, .gob:visible")).to_have_count(0)
    press_start(page)
    page.locator(".gob-playing:visible").wait_for()
    assert page.locator(".jp-Dialog").count() == 0
    return Player(page)


def restart_kernel(page):
    page.click("[data-jp-item-name='restart']")
    page.click(".jp-Dialog button.jp-mod-accept")


def test_the_game_and_a_changed_cell_are_there_the_next_day(visit, tmp_path):
    notebook = tmp_path / "notebooks" / "en" / "01-play.ipynb"
    with serving(tmp_path, "lab", tmp_path / "notebooks") as lab:
        page = visit(lab.url, 1440, 1000)
        fields = play_a_little(page)
        page.locator(".jp-CodeCell .cm-content").first.press_sequentially("# Mia was here\n")
        wait_until(lambda: b"Mia was here" in notebook.read_bytes())
        page.close()
    with serving(tmp_path, "lab", tmp_path / "notebooks") as lab:
        page = visit(lab.url, 1440, 1000)
        player = wake(page)
        assert player.fields() == fields
        expect(page.locator(".jp-CodeCell").first).to_contain_text("Mia was here")
        player.play(3)
        fields = player.fields()
        restart_kernel(page)
        assert wake(page).fields() == fields
        # Lab may have saved while the cell was running, and so had no output.
        expect(page.locator(".jp-mod-dirty")).to_have_count(0)
        page.close()
    assert len(list((tmp_path / "data" / "games").glob("*.json"))) == 1

    exported = tmp_path / "exported.html"
    exported.write_text(HTMLExporter().from_notebook_node(nbformat.read(notebook, 4))[0], "utf-8")
    page.context.unroute_all()
    page = page.context.new_page()
    page.route("**/*", lambda route: route.abort())  # An exported page asks for MathJax.
    page.set_content(exported.read_text("utf-8"))
    picture = page.locator(".jp-CodeCell").first.locator(".jp-OutputArea img")
    assert picture.evaluate("image => image.naturalWidth") > 300


def test_start_runs_the_cells_above_and_a_later_cell_sees_the_same_game(visit, lab, tmp_path):
    table = "table = play(board, speed='instant')\ntable"
    slider = "import ipywidgets\nipywidgets.Label(table.state.position() if table.state else '-')"
    path = notebook_with(
        tmp_path / "notebooks", "board = Board.parse('123/456/612')", table, slider
    )
    page = visit(lab.page(path), 1440, 1600)
    play_a_little(page)
    page.locator(".jp-CodeCell .cm-content").last.press("Control+Enter")
    label = page.locator(".widget-label:visible")
    expect(label).to_contain_text("squig=")
    position = label.inner_text()
    restart_kernel(page)
    expect(page.locator(".gob-asleep")).to_have_count(2)
    page.locator(".gob-asleep button").last.dblclick()
    expect(label).to_have_text(position)
    expect(page.locator(".gob-asleep")).to_have_count(0)
