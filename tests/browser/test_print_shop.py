import pypdfium2
from playwright.sync_api import expect

from tests.browser.lab import press_start
from tests.printing.reading import text


def download(page):
    with page.expect_download() as started:
        page.click("a.gob-download[href]")
    return started.value.suggested_filename, pypdfium2.PdfDocument(started.value.path())


def test_choosing_previewing_and_downloading_in_the_app(visit, app):
    page = visit(app.url)
    page.click(".gob-door-print")
    expect(page.locator(".gob-caption")).to_have_text("Page 1 of 6")
    first = page.locator(".gob-page").screenshot()
    page.click(".gob-next button")
    expect(page.locator(".gob-caption")).to_have_text("Page 2 of 6")
    assert page.locator(".gob-page").screenshot() != first

    page.click("button:text-is('Rules')")
    page.click("text=Title and names")
    page.get_by_label("Title").fill("Tom & <b>Jo 猫")
    expect(page.locator(".gob-warnings")).to_contain_text("U+732B")
    name, pdf = download(page)
    assert (name, len(pdf)) == ("gobbitsch-tom-b-jo-猫.pdf", 4)
    assert "Tom & <b>Jo ?" in text(pdf[0])
    expect(page.locator(".gob-table")).to_have_count(0)  # the lines of Python are for Lab


def test_the_notebook_downloads_plays_and_prints_in_lab(visit, lab, tmp_path):
    page = visit(lab.page("lab/tree/de/print.ipynb"), 1280, 2600)
    press_start(page)
    _, pdf = download(page)
    assert "Kreide" in text(pdf[0])
    expect(page.locator(".gob-start")).to_be_visible()
    expect(page.locator(".jp-DirListing-itemText", has_text="gobbitsch-kit.pdf")).to_be_visible()
