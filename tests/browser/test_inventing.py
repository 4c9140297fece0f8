"""A maze with a tunnel is painted, made fair, played, sent and printed, in each host."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from gobbitsch import fairness
from gobbitsch.game.editions.board_code import read_code
from tests.browser.player import Player, notebook_with, press_start
from tests.browser.test_site import opened
from tests.printing.reading import text


@pytest.fixture(params=["app", "site", "notebook"])
def design(request, visit, tmp_path):
    if request.param == "app":
        return Player(visit(request.getfixturevalue("app").page("design")))
    if request.param == "site":
        return opened(visit(f"{request.getfixturevalue('host').url}#/design"))
    lab = request.getfixturevalue("lab")
    page = visit(lab.page(notebook_with(tmp_path / "notebooks", "workshop()")), 1440, 1000)
    press_start(page)
    return Player(page)


@pytest.mark.slow
def test_an_invented_game_goes_all_the_way(design):
    for brush, fields in (("Rock", "a1 b1"), ("Bush", "d3"), ("Tunnel", "d1 a3")):
        design.click(brush)
        for field in fields.split():
            design.tap(design[f'[data-do="paint {field}"]'])
    design.click("Make it fair")
    design['[data-do="decide true"]'].wait_for(timeout=240_000)
    design.click("Take it")

    design.click("Share")
    sent = read_code(design["textarea"].input_value())
    board = sent.board
    assert (board.rocks, board.bushes, board.tunnels) == (("a1", "b1"), ("d3",), (("a3", "d1"),))
    assert fairness(sent).is_fair

    design.click("Play it", "Queen Grizel", "Let’s go!")
    design.click("More", "Speed: normal", "Speed: fast", "Close")
    assert any("tunnel A to a3" in label for label in design.fields())
    design.play()
    expect(design[".gob-banner"]).to_contain_text("won")

    design.click("Print it")
    kit = pypdfium2.PdfDocument(design.download("Download the PDF").path())
    assert "tunnel" in text(*kit)
    assert design[".gob-notice"].count() == 0
