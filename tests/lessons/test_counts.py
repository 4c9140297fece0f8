"""Rows that are pasted or opened go to the right pair."""

import pytest

from tests.lessons.test_screen import cells, counted
from tests.support import DATA


def firsts(page, rows=4):
    """Each row's name and first count."""
    return [" ".join(cells(page, row)[:2]).strip() for row in range(rows)]


def paste(page, box, text):
    return page.send(do=page.controls(f"type-cell {box}")[0]["data-paste"], text=text)


@pytest.mark.parametrize("save", ["Save as CSV", "Save as .xlsx"])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_saved_file_keeps_the_place_of_an_absent_pair(home, save, lang):
    page = home.visit("lesson-1?page=class")
    file = page.type("type-cell 1 1", "4").type("type-cell 3 1", "9").download(save)
    page.click("New class")
    other = home.visit(f"lesson-1?page=class&lang={lang}").upload(*file).wait()
    assert firsts(other) == ["", "4", "", "9"]


@pytest.mark.parametrize(
    "text",
    [
        "Hares 9 4 4 4 4 5\nFoxes 4 5 5 5 5 6",
        "1;4;5;5;5;5;6\n3;9;4;4;4;4;5",
        "Paar 1;4;5;5;5;5;6\nPaar 3;9;4;4;4;4;5",
        "4\t5\t5\t5\t5\t6\n\t\t\t\t\t\n9\t4\t4\t4\t4\t5",
    ],
)
def test_a_table_without_an_absent_pair_shifts_nobody(home, text):
    page = home.visit("lesson-1?page=class")
    paste(page, "0 0", "Foxes\nOwls\nHares\nGroup 4").type("paste-counts", text)
    assert firsts(page) == ["Foxes 4", "Owls", "Hares 9", "Group 4"]
    assert home.visit("lesson-5?page=class").value("type-cell 1 0") == "Owls"


@pytest.mark.parametrize(
    ("box", "text", "rows"),
    [
        ("2 0", "Ida\t9\t4\t4\t4\t4\t5\r\nJo\t4\t5\t5\t5\t5\t6\r\n", ["Ida 9", "Jo 4"]),
        ("3 0", "Ida 9 4 4 4 4 5", ["", "Ida 9"]),
        ("2 1", "9, 4, 4, 4, 4, 5", ["9", ""]),
        ("2 1", "9\n4", ["9", "4"]),
        ("2 0", "Ida\nJo", ["Ida", "Jo"]),
    ],
)
def test_rows_pasted_into_a_box_go_in_from_there_and_can_be_undone(home, box, text, rows):
    page = paste(counted(home), box, text)
    assert firsts(page) == ["Mia 5", "Tom 6", *rows]
    assert firsts(page.click("Undo")) == ["Mia 5", "Tom 6", "", ""]


def test_a_paste_past_the_last_row_adds_pairs_up_to_the_limit(home):
    page = home.visit("lesson-1?page=class")
    assert paste(page, "12 0", "Ida\nJo").value("type-cell 13 0") == "Jo"
    assert "50 pairs at most" in paste(page, "13 0", "Kim\n" * 40).notice
    assert page.value("type-cell 13 0") == "Jo"


@pytest.mark.parametrize(
    ("choice", "first"),
    [
        ("pick-reading 0", "Füchse 4"),
        ("pick-reading 1", "Beispiel 5"),
        ("pick-no-reading", "Mia 5"),
    ],
)
def test_in_doubt_the_teacher_taps_the_right_table(home, choice, first):
    page = counted(home)
    page.upload("counts.xlsx", (DATA / "tallies" / "1-hidden-row.xlsx").read_bytes()).wait()
    assert "Line 2: This row is hidden" in page.text(".gob-doubt")
    assert "Their totals: 18, 24, 19, 20, 20, 19." in page.text(".gob-readings")
    assert firsts(home.visit("lesson-1?page=class"))[0] == "Mia 5"
    assert firsts(page.click(choice))[0] == first
