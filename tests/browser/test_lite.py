"""The notebooks in the site, which JupyterLite runs."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from gobbitsch.hosts.site.building.lite import site_notebooks
from tests.browser.player import Player, notebook_with, press_start
from tests.browser.test_new_kernel import play_a_little, restart_kernel, wake
from tests.browser.test_site_in_trouble import IS_READY
from tests.sites import SUBFOLDER, build_from_a_wheel, hosting

pytestmark = pytest.mark.slow
NOTEBOOKS = list(site_notebooks())
LONGEST_NOTEBOOK = 600_000  # ms


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_from_a_wheel(tmp_path_factory.mktemp("lite"), "--notebooks")


@pytest.fixture
def lite(browser, built):
    with hosting(built) as server:
        server.lab = f"{server.url}notebooks/lab/index.html?path="
        server.files = built / SUBFOLDER / "notebooks" / "files"
        yield server


def own_notebook(lite, tmp_path, *cells):
    """Lite opens only the files that it has listed."""
    notebook_with(tmp_path, *cells)
    listed = lite.files.parent / "api/contents/all.json"
    entries = json.loads(listed.read_bytes())["content"][:2]
    entries.append(entries[0] | {"name": "own.ipynb", "path": "own.ipynb", "type": "notebook"})
    listed.write_text(json.dumps({"content": entries}))
    shutil.copy(tmp_path / "own.ipynb", lite.files)
    return lite.lab + "own.ipynb"


def test_a_newcomer_finds_her_game_and_her_cell_after_an_update(
    browser, launch_options, lite, tmp_path
):
    def open_browser():
        context = browser.browser_type.launch_persistent_context(tmp_path, **launch_options)
        context.set_default_timeout(120_000)
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(lite.url)
        page.get_by_role("link", name="Notebooks").click()
        return page

    asked = []
    page = open_browser()
    fields = play_a_little(page)
    assert page.locator("canvas.gob-canvas").is_visible()
    page.locator(".jp-CodeCell .cm-content").first.press_sequentially("# Mia was here\n")
    page.locator(".lm-TabBar-tab.jp-mod-dirty").wait_for(state="detached")
    page.context.close()

    notebook = lite.files / "en" / "01-play.ipynb"
    notebook.write_bytes(notebook.read_bytes() + b"\n")
    page = open_browser()
    assert wake(page).fields() == fields
    expect(page.locator(".jp-CodeCell").first).to_contain_text("Mia was here")

    site = page.context.new_page()
    site.goto(f"{lite.url}#/play")
    other = Player(site)
    other.tap(other["[data-do^=go-on]"].first)
    assert other.fields() == fields
    other.play(4)
    assert other.fields() != fields
    restart_kernel(page)
    assert wake(page).fields() == other.fields()

    site.goto(lite.url)
    expect(site.locator(IS_READY)).to_be_visible()
    page.context.set_offline(True)
    site.reload()
    Player(site).click("Deutsch")
    page.context.close()
    assert {url for url in asked if not url.startswith((lite.url, "blob:", "data:"))} == set()


def test_the_site_itself_fetches_nothing_of_the_notebooks(visit, lite):
    page = visit(lite.url)
    expect(page.locator(IS_READY)).to_be_visible()
    assert [path for path in lite.asked if "/notebooks/" in path or "/kernel-" in path] == []
    assert len({path for path in lite.asked if "/files/game-" in path}) == 1


def test_files_come_as_downloads_and_all_screens_work(visit, lite, tmp_path):
    files = "print_kit(Board.classic(), 'kit.pdf')\nGame.play(seed=1).save('Mias Spiel.json')"
    screens = "import ipywidgets\nipywidgets.VBox([workshop(), print_shop(), lesson(1)])"
    page = visit(own_notebook(lite, tmp_path, files, "help(simulate)", screens), 1440, 900)
    downloads = {}
    page.on("download", lambda file: downloads.update({file.suggested_filename: file}))
    press_start(page)
    design, shop, lesson = (Player(page, number) for number in range(3))
    assert downloads["kit.pdf"].path().read_bytes().startswith(b"%PDF")
    assert json.loads(downloads["Mias Spiel.json"].path().read_bytes())["format"]
    expect(page.locator(".jp-OutputArea-output", has_text="Args:")).to_be_visible()
    design.click("b1: 2")
    expect(design[".gob-facts"]).to_contain_text("games against himself")
    assert shop.download("Download the PDF").path().read_bytes().startswith(b"%PDF")
    lesson.click("Computer", "Roll 100 ×")
    expect(lesson[".gob-lead-in"]).to_contain_text("of 100")


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=str)
def test_every_cell_runs(visit, lite, notebook):
    page = visit(lite.lab + str(notebook), 1440, 900)
    page.locator(".jp-StatusBar-TextItem", has_text="| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    running = page.locator(".jp-InputPrompt", has_text="*")
    running.first.wait_for(state="attached")
    expect(running).to_have_count(0, timeout=LONGEST_NOTEBOOK)
    errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr'], .gob-asleep")
    assert errors.all_text_contents() == []
