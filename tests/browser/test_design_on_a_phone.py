from playwright.sync_api import expect


def test_the_board_the_brushes_and_the_verdict_are_on_the_first_screen(visit, app):
    page = visit(app.page("design") + "&lang=de", 390, 844)
    for part in (".gob-board", ".gob-brushes", ".gob-verdict-words"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
