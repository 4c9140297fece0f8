import json
import shutil
import time

import pypdfium2
import pytest

from gobbitsch import Edition, Rules
from tests.lessons.test_screen import cells, counted
from tests.printing.reading import text
from tests.support import DATA


def name_of(page):
    return page.text(".gob-school-class")


def test_a_second_class_leaves_the_first_whole_also_the_next_day(home):
    page = counted(home).click("Guess", "add-vote 0", "New class").type("name-class", "3b")
    page.select("Pairs of players", "11").click("Our class").type("type-cell 0 1", "9")
    assert (cells(page)[:3], page.text(".gob-guesses")) == (["", "9", ""], "")
    page = home.restarted().visit("lesson-1?page=class")
    assert (name_of(page), cells(page)[1]) == ("3b · 11 pairs", "9")
    page.click("choose page classes", "Class A", "Our class")
    assert (name_of(page), cells(page)) == ("Class A · 13 pairs", ["Mia", *"546735"])
    assert page.text(".gob-guesses span b") == "1"
    assert name_of(home.restarted().visit("lesson-4")) == "Class A · 13 pairs"


def test_a_double_tap_starts_one_class(home):
    page = counted(home).click("New class", "New class")
    assert page.text(".gob-names") == "Class A Class B"


def test_a_deleted_class_comes_back_whole_also_the_next_day(home):
    page = counted(home).click("New class", "Class A", "Delete this class")
    assert (name_of(page), page.offers("Class A")) == ("Class B · 13 pairs", False)
    page = home.restarted().visit(f"lesson-1?page=classes&class={home.store.device_id}")
    assert name_of(page) == "Class B · 13 pairs"
    assert cells(page.click("Bring back: Class A", "Our class")) == ["Mia", *"546735"]


def test_emptying_the_bin_removes_the_names_of_that_class_alone(home):
    page = counted(home).click("New class").type("name-class", "3b")
    page.click("Our class").type("type-cell 0 0", "Ida").type("type-cell 0 1", "9")
    home.visit(f"lesson-3?page=class&class={home.store.device_id}").type("type-cell 0 1", "4")
    for file in list(home.folder.glob(f"[ct]*/*{home.store.device_id}.json")):
        shutil.copy(file, file.with_suffix(".1a2b3c.kept"))
    page.click("choose page classes", "Class A", "Delete this class")
    page.click("Empty the bin", "Yes, empty it")
    stored = [file.read_text("utf-8") for file in home.folder.glob("[ct]*/*")]
    assert [("Mia" in each, "Ida" in each) for each in stored] == [(False, True)] * 2
    assert page.reload().text(".gob-names") == "3b"


def test_deleting_the_only_class_starts_another(home):
    page = counted(home).click("choose page classes", "Delete this class")
    assert (name_of(page), page.offers("Delete this class")) == ("Class B · 13 pairs", False)


def test_a_count_in_another_tab_saves_a_class_from_the_bin(home):
    projector = counted(home)
    page = home.visit("lesson-1?page=classes").click("Delete this class", "Empty the bin")
    projector.type("type-cell 1 1", "9")
    page.click("Yes, empty it")
    page = home.restarted().visit(f"lesson-1?page=class&class={home.store.device_id}")
    assert (cells(page), cells(page, 1)[1]) == (["Mia", *"546735"], "9")


def test_two_tabs_keep_their_classes_through_a_reload_and_the_home_page(home):
    one = counted(home)
    other = home.visit("lesson-1").click("New class")
    one = one.reload().click("go").wait().click("go lesson-2")
    assert (name_of(one), name_of(other)) == ("Class A · 13 pairs", "Class B · 13 pairs")


def test_the_next_class_finds_no_answers_on_the_screen(home):
    page = counted(home).click("Check", "About 5", "Why?", "Show me", "New class", "Check")
    assert page.text(".gob-feedback") == ""
    assert not page.click("Why?").offers("Previous")


def test_pairs_sets_the_size_of_a_new_class_only(home):
    page = home.visit("lesson-1", pairs=10).click("add-vote 0")
    assert name_of(page) == "Class A · 10 pairs"
    page = home.visit("lesson-2", pairs=7)
    assert (name_of(page), name_of(page.click("New class"))) == (
        "Class A · 10 pairs",
        "Class B · 7 pairs",
    )


def test_screen_worksheet_and_key_agree_on_the_pairs(home):
    projector = home.visit("lesson-6")
    page = home.visit("lesson-6?page=paper").select("Pairs of players", "11").wait(1)
    assert projector.offers("About 22 games")
    for part, words in (("Worksheet", "About 22 games"), ("Answer key", "pairs: 11")):
        _name, pdf = page.click(part).wait().download("Download the PDF")
        assert words in text(pypdfium2.PdfDocument(pdf)[0])


def test_a_class_cannot_shrink_below_its_counts_and_its_names_go_along(home):
    page = home.visit("lesson-1?page=class").type("type-cell 4 0", "Ida").type("type-cell 4 1", "3")
    assert page.click("choose page classes").text("#gob-menu-pairs option").startswith("5 6 7")
    assert home.visit("lesson-5?page=class").value("type-cell 4 0") == "Ida"


def test_format_1_opens_whole_in_the_first_class(home):
    (home.folder / "tallies").mkdir()
    shutil.copy(DATA / "tallies" / "format-1.json", home.folder / "tallies/lesson-1-7bce2c07.json")
    page = home.visit("lesson-1?page=class&lang=de")
    assert [cells(page, 0), cells(page, 1)] == [
        ["Zoë & Łukasz", *"546735"],
        ["", "6", "", "six", *"443"],
    ]
    assert page.text(".gob-guesses span b") == "14 9 3"


def test_a_class_of_format_1_opens_whole(home):
    shutil.copytree(DATA / "classes" / "format-1", home.folder, dirs_exist_ok=True)
    page = home.visit("lesson-1?page=class")
    assert name_of(page) == "3b · 11 pairs"
    assert [cells(page, 0), cells(page, 1)[0]] == [["Mia & Tom", "", "2", "", "", "", "1"], "Zoë"]
    assert page.text(".gob-guesses span b") == "4"
    assert "Tablets: 1" in page.click("Guess").text(".gob-ballot:nth-child(2)")


@pytest.mark.parametrize(("rules", "can_be_used"), [({"hit_on": 4}, True), ({"tries": 1}, False)])
def test_the_tally_of_another_edition_stays_reachable(home, rules, can_be_used):
    other = home.visit("lesson-3?page=class", Edition(rules=Rules(**rules)))
    other.type("type-cell 0 0", "Mia").type("type-cell 0 1", "17")
    page = home.visit("lesson-3?page=class")
    assert "Mia 17" in page.text(".gob-other-tally")
    assert "17" in page.download("Save as CSV")[1].decode("utf-16")
    use = page.html.select_one("[data-do^=use-counts]")
    assert use.has_attr("disabled") != can_be_used
    if can_be_used:
        assert page.act(use).value("type-cell 0 1") == "17"
    assert not page.click("New class", "Our class").text(".gob-other-tally")


def test_names_from_a_file_go_along_and_undo_takes_them_back(home):
    page = counted(home).type("paste-counts", "Foxes 5 5 5 5 5 5")
    assert home.visit("lesson-2?page=class").value("type-cell 0 0") == "Foxes"
    page.click("Undo")
    assert home.visit("lesson-2?page=class").value("type-cell 0 0") == "Mia"


def test_typing_a_name_reads_no_other_class_and_the_list_still_follows(home, monkeypatch):
    page = counted(home).click("New class").type("name-class", "Owls").click("New class")
    read = set()
    real = home.store.disk.read
    monkeypatch.setattr(home.store.disk, "read", lambda name: read.add(name) or real(name))
    assert page.type("name-class", "Owls").text(".gob-names") == "Class A Owls Owls (2)"
    assert len([name for name in read if name.startswith("classes/")]) == 1
    home.visit(f"lesson-1?page=classes&class={home.store.device_id}").type("name-class", "3b")
    assert page.wait().text(".gob-names") == "3b Owls Owls (2)"


def test_each_class_keeps_its_board_also_the_next_day(home):
    page = home.visit("lesson-1?page=classes").select("Board", "The maze").click("Our class")
    page.type("paste-counts", "Mia 5 4 6 7 3 5").click("New class")
    assert "The maze" not in page.text("h1")
    assert cells(page.click("Class A", "Our class"))[1] == "5"
    page = home.restarted().visit("lesson-1?page=class")
    assert (page.text("h1").endswith("· The maze"), cells(page)[1]) == (True, "5")
    assert home.visit("lesson-4").text("h1").endswith("· The maze")


def test_another_tab_follows_the_board_and_a_given_edition_outranks_it(home):
    other = counted(home)
    home.visit("lesson-1?page=classes").select("Board", "The long way").wait()
    assert (other.text("h1").endswith("· The long way"), cells(other)[1]) == (True, "")
    assert "counts from another board" in other.text(".gob-notes")
    given = Edition(rules=Rules(tries=2))
    assert home.visit("lesson-3", given).page.screen.room.lesson.edition == given


def test_a_class_whose_board_was_deleted_says_so(home):
    home.visit("design?page=look").type("type-title", "Cave")
    home.visit("lesson-1?page=classes").select("Board", "Cave")
    home.visit("design?page=boards").click("Delete")
    assert "board was deleted" in home.visit("lesson-1").notice


@pytest.mark.parametrize("has_letters", [True, False], ids=["today", "released"])
def test_emptying_the_bin_renames_no_class(home, has_letters):
    page = home.visit("lesson-1")
    for _ in range(3):
        page.click("Guess", "add-vote 0", "New class")
    for file in () if has_letters else home.folder.glob("classes/*"):
        content = json.loads(file.read_bytes())
        del content["letter"]
        file.write_text(json.dumps(content))
    page = page.reload().click("Class B", "Delete this class", "Empty the bin", "Yes, empty it")
    assert home.restarted().visit(page.address).text(".gob-names") == "Class A Class C Class D"
    assert name_of(page.click("Class A", "New class")).startswith("Class E")


def test_a_clock_that_is_set_back_changes_no_class(home, monkeypatch):
    page = counted(home).click("New class", "Guess", "add-vote 0")
    last_year = time.time() - 365 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: last_year)
    page.click("choose page classes", "Class A")
    assert name_of(home.restarted().visit("lesson-2")).startswith("Class A")
    assert page.click("New class").text(".gob-names") == "Class A Class B Class C"
    assert name_of(home.restarted().visit("lesson-2")).startswith("Class C")


def test_a_class_with_a_board_and_a_letter_opens_whole(home):
    shutil.copytree(DATA / "classes" / "with-a-board", home.folder, dirs_exist_ok=True)
    page = home.visit("lesson-1?page=class")
    assert (name_of(page), page.text("h1").endswith("· The maze")) == ("Class B · 13 pairs", True)
    assert cells(page.click("Undo"))[1:] == list("555555")
    assert page.click("Undo").text(".gob-guesses span b") == "1 1"
