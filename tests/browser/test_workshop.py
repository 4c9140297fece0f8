"""From an idea to a board in the hand."""

import pypdfium2
from playwright.sync_api import expect

from gobbitsch import Board, Edition
from gobbitsch.art.board.previews import state_picture
from tests.browser.lab import press_start
from tests.browser.player import Player, downloaded
from tests.printing.reading import text
from tests.servers import serving
from tests.support import DATA


def upload(page, file):
    page.click(".gob-tab-files button")
    with page.expect_file_chooser() as chooser:
        page.click(".gob-opener button:visible")
    chooser.value.set_files(file)


def saved(page, tmp_path):
    page.click(".gob-tab-files button")
    (tmp_path / "mine.toml").write_bytes(downloaded(page, ".gob-small-link a").read_bytes())
    return Edition.load(tmp_path / "mine.toml")


def test_paint_weigh_mend_reload_play_and_print(visit, tmp_path):
    with serving(tmp_path, "play") as server:
        page = visit(server.url)
        page.click(".gob-door-workshop")
        for field in ("b1", "c1", "d1"):
            page.click(f".gob-spot-{field}")
        lopsided = Edition(Board.parse("1234/5612/3456/1111"))
        Player(page).expect_picture(state_picture(lopsided))
        expect(page.locator(".gob-headline")).to_contain_text("Chalk’s wall is stronger")
        expect(page.locator(".gob-labels .gob-badge-0")).to_have_count(4)
        page.click(".gob-mend button")
        expect(page.locator(".gob-message")).to_contain_text("and it is fair")
        page.click(".gob-take button")
        expect(page.locator(".gob-headline")).to_contain_text("air")

        page.click(".gob-tab-look button")
        page.get_by_label("Title").press_sequentially("Mia & <b>Jo")
        mine = saved(page, tmp_path)
        assert (mine.title, mine.board != lopsided.board) == ("Mia & <b>Jo", True)
        page.reload()
        Player(page).expect_picture(state_picture(mine))

        page.click(".gob-tab-print button")
        pdf = pypdfium2.PdfDocument(downloaded(page, ".gob-get a[href]"))
        assert mine.title in text(pdf[0])
        page.click(".gob-tab-play button")
        player = Player(page, table=1)
        player.start(mine)
        player.play_until(lambda now: now.dice.rolls > 5)


def test_open_refuse_resize_and_surprise_in_lab(visit, lab, tmp_path):
    page = visit(lab.page("lab/tree/en/workshop.ipynb"), 1500, 1400)
    press_start(page)
    upload(page, DATA / "editions" / "format-1.toml")
    sample = Edition.load(DATA / "editions" / "format-1.toml")
    expect(page.locator(".gob-leaf-paint")).to_be_visible()
    upload(page, DATA / "boards" / "refused" / "misspelt-rule.toml")
    expect(page.locator(".gob-notice").first).to_contain_text("Did you mean")
    assert saved(page, tmp_path) == sample

    page.click(".gob-tab-paint button")
    page.get_by_label("Rows", exact=True).select_option("4")
    page.click(".gob-surprise button")
    expect(page.locator(".gob-message")).to_contain_text("Here is a new fair board")
    assert saved(page, tmp_path).board.height == 4
