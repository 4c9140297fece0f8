"""The play notebook in JupyterLab."""

import nbformat
from playwright.sync_api import expect

from gobbitsch import Board, Edition, Rules
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from tests.browser.lab import press_start
from tests.browser.player import Player
from tests.servers import wait_until


def test_a_whole_match_from_the_start_button_with_a_reload(visit, lab, tmp_path):
    page = visit(lab.url)
    press_start(page)
    player = Player(page)
    player.choose("Quick: three dice", "Match: two wins")
    player.start(Edition(rules=Rules(quick=True)), Match())
    player.play_until(lambda now: now.state.phase is Phase.ATTACK_ROLL)

    notebook = tmp_path / "notebooks" / "en" / "play.ipynb"
    wait_until(lambda: b"widget-view" in notebook.read_bytes())  # Lab saves it by itself
    page.reload()
    player.check_picture()
    player.play_until(lambda now: now.match.winner)
    expect(player.table.locator(".gob-banner")).to_contain_text("wins the match!")


def test_two_tables_in_the_dark_theme(visit, lab, tmp_path):
    themes = tmp_path / "CONFIG/lab/user-settings/@jupyterlab/apputils-extension"
    themes.mkdir(parents=True)
    (themes / "themes.jupyterlab-settings").write_text('{"theme": "JupyterLab Dark"}')
    editions = [
        Edition(Board.parse("123/456/612"), Rules(goblins=2)),
        Edition(
            Board([[(3 * r + c) % 6 + 1 for c in range(8)] for r in range(8)]), Rules(goblins=8)
        ),
    ]
    notebook = nbformat.read(tmp_path / "notebooks/en/play.ipynb", 4)
    notebook.cells[1:] = [
        nbformat.v4.new_code_cell(
            f"from gobbitsch import *\nplay(Edition({e.board!r}, {e.rules!r}), seed={seed})"
        )
        for seed, e in enumerate(editions)
    ]
    nbformat.write(notebook, tmp_path / "notebooks/two.ipynb")

    page = visit(lab.page("lab/tree/two.ipynb"), 1440, 2200)
    press_start(page)
    players = [Player(page, table=number) for number in (0, 1)]
    for seed, player in enumerate(players):
        player.start(editions[seed], seed=seed)
    for steps in (4, 9):
        for player in players:
            player.play_until(lambda now, p=player, n=steps: now.state.winner or now.dice.rolls > n)
    players[0].check_picture()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(players[0].table.locator(".gob-sentence b")).to_have_css("color", "rgb(45, 33, 25)")
    expect(players[0].table).to_have_css("background-color", "rgb(255, 244, 217)")
