import random
import re

import pytest

from gobbitsch import Board, Edition, Look, Rules
from gobbitsch.computer.fairness import measure
from gobbitsch.designer.draft import Draft
from gobbitsch.game.editions.edition import read_edition
from gobbitsch.saves.designs import my_boards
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
    assert "Chalk must often wait on the wall" in page.text(".gob-remarks")
    assert page.text(".gob-headline") == "Weighing …"
    assert page.wait(0.04).text(".gob-headline") == "Not fair."
    assert not page.html.select('[id^="gob-figure-ring"]')
    assert len(page.click("choose paint.remark 0").html.select('[id^="gob-figure-ring"]')) == 4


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
    page = home.visit("design?page=look").type("type-name north", "Zoë").click("My boards")
    before = stored(home)
    page.upload("seven.txt", (DATA / "boards" / "refused" / "a-seven.txt").read_bytes())
    assert page.notice.startswith("seven.txt, line")
    assert stored(home) == before
    page.type("paste-board", "123/456/123")
    assert page.offers("paint c3")
    _name, data = page.click("Share").download("Save it as a file")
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
    assert page.download("Download the PDF")[0].startswith("gobbitsch-mine-kit-")


def test_the_one_thing_to_try_makes_the_board_fairer(home):
    page = home.visit("design", LOPSIDED).wait()
    face = re.search(r"paint a (\d)", page.text(".gob-advice"))[1]
    field = page.html.select_one('[id^="gob-figure-ring"]')["id"][-2:]
    painted(page, face, field)
    tilts = [abs(measure(it, 40_000, 1).south.edge) for it in (LOPSIDED, stored(home, LOPSIDED))]
    assert tilts[1] < tilts[0] - 0.01


def test_the_figures_lie_behind_a_fold_on_one_scale(home):
    page = home.visit("design").wait()
    assert not re.search(r"\d", page.text(".gob-fairness"))
    assert {each.text.split(" ", 1)[1] for each in page.html.select("details p b")} == {"of 100"}


@pytest.mark.parametrize(
    ("edition", "flaw"),
    [
        (Edition(), ""),
        (Edition(rules=Rules(goblins=1)), "A bit dull: The Göffel hardly ever decides."),
        (Edition(Board([[1, 2] * 4] * 8), Rules(goblins=8, tries=1)), "A bit dull: The games drag"),
    ],
)
def test_a_dull_board_is_called_so(home, edition, flaw):
    said = home.visit("design", edition).wait(0.03).text(".gob-verdict-words p:nth-child(3)")
    assert said.startswith(flaw)
    assert bool(said) == bool(flaw)


def test_colours_are_named_in_one_way(home):
    look = Look(colours=("pink", "#f48fc5", "yellow", "green", "blue", "purple"))
    page = home.visit("design?page=look", Edition(look=look))
    assert "Hard to tell apart: heart and triangle." in page.text(".gob-remarks")


def test_a_proposal_on_screen_is_what_gets_played_and_the_old_board_is_kept(home):
    page = home.visit("design", LOPSIDED).click("Make it fair").wait()
    proposed = [label.split(": ")[1] for label in page.fields()]
    page.click("Play it", "Let’s go!")
    assert [label.split(": ")[1] for label in page.fields()] == proposed
    assert [each["data-do"] for each in page.controls("Undo")] == ["take-back"]
    kept = {board.design.edition.board for board in my_boards(home.store, str).values()}
    assert kept == {LOPSIDED.board, stored(home, LOPSIDED).board} != {LOPSIDED.board}


def test_what_is_set_in_print_it_belongs_to_that_board_alone(home):
    page = home.visit("design?page=print").type("write print.title", "Cave").click("Colours")
    page.type("write print.south", "Bees").click("Paint")
    painted(page, 6, "a1").click("Print it")
    edition = stored(home)
    assert (edition.title, edition.rules.die, edition.look.south.name) == (
        "Cave",
        "colours",
        "Bees",
    )
    assert (page.value("write print.title"), page.value("write print.south")) == ("Cave", "Bees")
    page.click("My boards", "New board", "Print it")
    assert (page.value("write print.title"), page.value("write print.south")) == ("", "")


@pytest.mark.parametrize(
    ("tab", "box"), [("look", "type-name south"), ("print", "write print.south")]
)
def test_a_name_past_the_limit_is_refused_and_the_box_shows_what_is_saved(home, tab, box):
    page = home.visit(f"design?page={tab}").type(box, "Bees").type(box, "x" * 38)
    assert "limit is 30" in page.notice
    assert (page.value(box), page.controls(box)[0]["maxlength"]) == ("Bees", "30")


def test_a_goblins_name_is_on_the_board_and_in_the_sentences(home):
    page = home.visit("design?page=look&speed=instant")
    for number, name in enumerate(["Pip", "<b>", "ليلى", "Pop"]):
        page.type(f"type-goblin south {number}", name)
    page.click("Play it", "Real dice", "Let’s go!", "tap 1", "tap a1")
    assert page.text(".gob-sentence span") == "Pip hops off the wall."
    assert page.text(".gob-tags") == "Pip <b> ليلى Pop"
