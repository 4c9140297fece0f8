"""With Colab's packages installed, pip replaces none of them, and the screens work in nbclassic."""

import json
import secrets
import subprocess
import venv

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_where_jupyter_is import port, started
from tests.support import DATA, ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """Gives its Python, and its packages before and after Gobbitsch is installed."""
    folder = tmp_path_factory.mktemp("colab")
    venv.create(folder, with_pip=True)
    python = folder / "bin" / "python"

    def install(*what):
        subprocess.run([python, "-m", "pip", "install", "-q", "--no-compile", *what], check=True)
        listed = subprocess.check_output([python, "-m", "pip", "list", "--format=json"], cwd=folder)
        return {(each["name"], each["version"]) for each in json.loads(listed)}

    return python, install("-r", DATA / "colab-pins.txt"), install(ROOT)


def test_pip_replaces_no_package(colab):
    _python, before, after = colab
    assert ("ipywidgets", "7.7.1") in before
    assert before < after


def test_lab_says_which_versions_it_needs(colab, tmp_path):
    command = [colab[0], "-m", "gobbitsch", "lab", "--no-browser", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=tmp_path)
    assert done.returncode
    assert 'pip install "ipykernel>=7" "ipywidgets>=8.1"' in done.stderr


@pytest.mark.parametrize("board", ["canvas", "svg"])
def test_the_screens_work_in_nbclassic(visit, colab, tmp_path, board):
    cells = ["play(north='runner', speed='instant')", "workshop()", "print_shop()", "lesson(1)"]
    cells += ["Game.play(seed=1)", "simulate(games=100, seed=1)", "Rules(goblins=99)"]
    as_in_colab = "import sys\nsys.modules['google.colab'] = sys\n" * (board == "svg")
    cells.insert(0, f"from gobbitsch import *\n{as_in_colab}")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "own.ipynb")
    token = secrets.token_hex()
    number = port()
    url = f"http://127.0.0.1:{number}"
    options = [f"--port={number}", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"]
    with started(
        tmp_path, url, "nbclassic", "--no-browser", "--allow-root", *options, python=colab[0]
    ):
        page = visit(f"{url}/notebooks/own.ipynb?token={token}", 1400, 1000, is_ours=False)
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager")
        # nbclassic drops the widgets that come while it is still setting itself up.
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        expect(page.locator(".input_prompt").first).to_contain_text("[1]")
        page.wait_for_load_state("networkidle")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        expect(page.locator(".output_error")).to_have_text(
            "--> Rules(goblins=99) goblins: This must be a whole number from 1 to 8, not 99."
        )
        table, design, shop, lesson = (Player(page, number) for number in range(4))
        table.click("Let’s go!")
        before = table.fields()
        table.play(8)
        assert table.fields() != before
        is_on_canvas = page.locator("canvas.gob-canvas").first.is_visible()
        assert (is_on_canvas, table[".gob-figures > *"].count() == 0) == (board == "canvas",) * 2
        design.click("b1: 2")
        expect(design[".gob-facts"]).to_contain_text("games against himself")
        assert shop.download("Download the PDF").path().read_bytes().startswith(b"%PDF")
        lesson.click("Computer", "Roll 100 ×")
        expect(lesson[".gob-lead-in"]).to_contain_text("of 100")
