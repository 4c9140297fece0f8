import random

from gobbitsch import Board, Edition
from gobbitsch.designer.draft import Draft
from gobbitsch.game.edition import read_edition
from tests.support import DATA

LOPSIDED = Edition(Board.parse("1234/5612/3456/1111"))


def stored(home, start=None):
    return Draft(home.restarted().store, start or Edition()).edition


def painted(page, face, field):
    return page.click(f"choose paint.face {face}", f"paint {field}")


def test_painting_is_saved_weighed_and_remarked_on(home):
    page = home.visit("design")
    for field in ("a1", "b1", "c1", "d1"):
        painted(page, 1, field)
    assert stored(home) == LOPSIDED
    assert "Chalk’s wall is hard to leave" in page.text(".gob-remarks")
    assert page.text(".gob-headline") == "Weighing …"
    assert "wall is stronger" in page.wait(0.04).text(".gob-headline")


def test_undo_on_a_reopened_design_changes_nothing(home):
    page = painted(home.visit("design"), 6, "a1").reload(home.restarted())
    assert not page.offers("Undo")
    painted(page, 6, "b1").click("Undo")
    assert (stored(home).board["a1"], stored(home).board["b1"]) == (6, 2)
    assert not page.offers("Undo")


def test_two_pages_keep_each_others_work_also_through_undo(home):
    one = home.visit("design")
    other = home.restarted().visit("design?page=look")
    painted(one, 6, "a1")
    other.type("type-title", "Mia’s")
    painted(one, 5, "b1").click("Undo")
    expected = Edition(Board.classic().painted({"a1": 6}), title="Mia’s")
    assert stored(home) == expected
    other.click("Undo", "Redo")
    assert stored(home) == expected


def test_a_second_page_follows(home):
    other = home.visit("design?page=look")
    home.visit("design?page=look").type("type-name south", "Bees").wait(0)
    assert other.value("type-name south") == "Bees"


def test_on_a_full_disk_the_design_and_the_notice_outlive_the_page(home, full_disk):
    page = home.visit("design?page=look").type("type-title", "Kept").click("go").reload()
    assert "The disk is full." in page.notice
    assert page.click("go design", "Look and rules").value("type-title") == "Kept"
    full_disk.undo()
    assert (page.wait().notice, stored(home).title) == ("", "Kept")


def test_a_damaged_design_is_kept_with_a_notice(home):
    painted(home.visit("design"), 6, "a1")
    [file] = home.folder.glob("designs/*.json")
    file.write_text('{"format": 1, "edi')
    assert "This file is damaged. It is kept as" in home.visit("design").notice
    assert len(list(home.folder.glob("designs/*.kept"))) == 1


def test_a_proposal_changes_nothing_until_it_is_taken(home):
    page = home.visit("design", LOPSIDED).click("Make it fair")
    assert page.wait(0.03).html.select("progress")
    assert "and it is fair" in page.wait().text(".gob-message")
    assert (stored(home, LOPSIDED), page.offers("paint a1")) == (LOPSIDED, False)
    page.click("Take it").wait()
    assert stored(home, LOPSIDED).board != LOPSIDED.board
    assert "air" in page.text(".gob-headline")


def test_painting_stops_a_search(home):
    page = home.visit("design").click("Surprise me").wait(0.02)
    painted(page, 6, "a1").wait(1)
    assert stored(home).board == Board.classic().painted({"a1": 6})
    assert page.offers("Surprise me")


def test_a_failed_open_leaves_the_design_alone_and_a_grid_keeps_the_look(home):
    page = home.visit("design?page=look").type("type-name north", "Zoë").click("Save and open")
    before = stored(home)
    page.upload("seven.txt", (DATA / "boards" / "refused" / "a-seven.txt").read_bytes())
    assert page.notice.startswith("seven.txt, line")
    assert stored(home) == before
    page.type("paste-board", "123/456/123")
    assert page.offers("paint c3")
    _name, data = page.click("Save and open").download("Save my board")
    assert read_edition(data.decode()) == Edition(Board.parse("123/456/123"), look=before.look)


def test_taking_another_faces_colour_swaps_them_and_undo_reaches_the_form(home):
    page = home.visit("design?page=look").select("1", "blue")
    assert stored(home).look.colours[::4] == ("blue", "red")
    assert page.click("Undo").text("#gob-menu-colour-face-1 [selected]") == "red"


def test_the_table_and_the_printer_follow_the_design(home):
    page = (
        home.visit("design?speed=instant").click("Play it", "Let’s go!").play(4, random.Random(1))
    )
    page.click("Paint").select("Columns", "5").click("Play it").wait()
    assert page.offers("Back to the game")
    assert len(page.click("Let’s go!").fields()) == 20
    page.click("Look and rules").type("type-title", "Mine").click("Print it").wait()
    assert page.download("Download the PDF")[0] == "gobbitsch-mine.pdf"
