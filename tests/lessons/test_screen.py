import re

import pytest

from gobbitsch import Edition
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from tests.lessons.sweeps import sweep
from tests.support import DATA

COUNTS = "Mia 5 4 6 7 3 5\nTom 6 6 6 4 4 4"


def cells(page, row=0):
    boxes = page.html.find_all("input", {"data-do": re.compile(f"^type-cell {row} ")})
    return [box["value"] for box in boxes]


def counted(home):
    return home.visit("lesson-1?page=class").type("paste-counts", COUNTS)


@pytest.mark.parametrize("number", LESSONS)
@pytest.mark.parametrize("lang", sweep("de", ["en", "de"]))
def test_next_leads_through_every_tab_and_no_answer_comes_early(home, number, lang):
    lesson = lesson_for(number, Edition(), Translator(lang))
    page = home.visit(f"lesson-{number}?lang={lang}")
    shown = [page.text()]
    while not page.html.select_one("#gob-on").has_attr("disabled"):
        shown.append(page.act(page.html.select_one("#gob-on")).text())
    assert len(set(shown)) == 8 + bool(lesson.explanation.events())
    answer = lesson.explanation.insights()[-1].text
    assert not any(answer in text for text in shown)


def test_a_guess_in_one_tab_keeps_the_counts_of_another_and_both_follow(home):
    guessing = home.visit("lesson-1")
    counting = home.visit("lesson-1?page=class").type("type-cell 0 1", "12")
    guessing.click("add-vote 1", "add-vote 1").wait()
    assert cells(counting)[1] == "12"
    assert counting.text(".gob-guesses span b") == "2"
    assert cells(counting.reload(home.restarted()))[1] == "12"


def test_two_programs_that_type_in_one_table_keep_both_cells(home):
    one = home.visit("lesson-1?page=class")
    other = home.restarted().visit("lesson-1?page=class")
    one.type("type-cell 0 1", "4")
    other.type("type-cell 0 2", "9")
    assert cells(one.type("type-cell 0 0", "Mia"))[:3] == ["Mia", "4", "9"]


def test_emptying_and_pasting_over_can_be_undone_after_a_restart(home):
    page = counted(home).type("paste-counts", "Ida 5 5 5 5 5 5").click("Empty the table")
    page = page.reload(home.restarted()).type("type-cell 0 0", "New")
    assert [cells(page.click("Undo"))[0] for _ in range(3)] == ["Ida", "Mia", "New"]


def test_a_refused_paste_leaves_the_counts_alone(home):
    page = counted(home).type("paste-counts", "Ida 5 5")
    assert page.notice
    assert cells(page) == ["Mia", *"546735"]


def test_a_file_is_pooled_and_comes_back_as_it_was(home):
    page = home.visit("lesson-1?page=class")
    page.upload("counts.csv", (DATA / "tallies" / "lesson-1.csv").read_bytes())
    sums = page.text(".gob-sums")
    name, data = page.download("Save as CSV")
    assert name == "gobbitsch-lesson-1-class-a.csv"
    assert page.click("Empty the table").text(".gob-sums") != sums
    assert page.upload(name, data).text(".gob-sums") == sums


def test_on_a_full_disk_the_counts_and_the_notice_outlive_the_page(home, full_disk):
    page = counted(home).click("Computer", "go").reload()
    assert "The disk is full." in page.notice
    page = home.visit("lesson-1?page=class")
    assert cells(page)[0] == "Mia"
    full_disk.undo()
    assert page.wait().notice == ""
    assert cells(page.reload(home.restarted()))[0] == "Mia"


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"format": 2}', "newer Gobbitsch"), ('{"format": 1, "ro', "damaged"), ("[]", "damaged")],
)
def test_a_file_that_cannot_be_used_is_kept_with_a_notice(home, content, message):
    counted(home)
    [file] = home.folder.glob("tallies/*.json")
    file.write_text(content)
    page = home.visit("lesson-1").click("add-vote 0").reload()
    assert message in page.notice
    assert [kept.read_text() for kept in home.folder.glob("tallies/*.kept")] == [content]
    assert page.click("Close").notice == ""


@pytest.mark.parametrize("number", sweep(2, LESSONS))
def test_hasty_rolls_add_up_and_a_reload_shows_the_same(home, number):
    page = home.visit(f"lesson-{number}?page=computer")
    page.click("roll-more 100").wait(0.3).click("roll-more 10", "roll-more 1").wait()
    reading = page.text(".gob-lead-in")
    assert "111" in reading
    assert page.reload().wait().text(".gob-lead-in") == reading


def test_the_loaded_die_stays_the_same_when_the_rolls_start_again(home):
    page = home.visit("lesson-1?page=computer").click("Show the trick die")
    secret = page.text(".gob-lead-in")
    assert "is the trick die" in secret
    assert page.click("Goblin die B").text(".gob-lead-in") != secret
    assert page.click("Start again", "Show the trick die").text(".gob-lead-in") == secret


def test_sort_shows_an_answer_beside_its_own_question(home):
    page = home.visit("lesson-2?page=sort")
    question = page.text(".gob-lead-in")
    assert "Not quite" in page.click("2 out of 6").text(".gob-feedback")
    assert not page.offers("Next question")
    assert "Right! Only the 6" in page.click("1 out of 6").text(".gob-feedback")
    assert page.text(".gob-lead-in") == question
    assert page.click("Next question").text(".gob-feedback") == ""


def test_why_ends_beside_the_newest_guesses(home):
    page = home.visit("lesson-1").click("add-vote 0", "Why?")
    while page.offers("Show me"):
        page.click("Show me")
    assert "1" in page.text(".gob-guesses span b")
    page.click("Guess").type("set-votes 0", "17").click("Why?")
    assert "17" in page.text(".gob-guesses span b")


def test_the_game_starts_again_and_is_not_listed(home):
    page = home.visit("lesson-3?page=game&speed=instant")
    opening = page.text(".gob-sentence")
    assert page.click("Roll").text(".gob-sentence") != opening
    assert page.click("Start again").text(".gob-sentence") == opening
    assert home.store.names("games") == {}


def test_a_row_is_judged_when_it_is_left(home):
    page = counted(home).type("type-cell 2 1", "5")
    assert (page.text(".gob-remark"), "9 out of 60" in page.text(".gob-sums")) == ("", True)
    assert page.send(do="leave-row").text(".gob-remark") == "Pair 3: Adds up to 5, not 30."


@pytest.mark.parametrize(
    ("row", "verdict"),
    [
        ("5 5 5 5 5 5", "The usual result is 51 to 80 out of 390."),
        ("5 5 5 5 4 5", "The usual result is 49 to 77 out of 377."),
        ("5 5 5 4 4 7", "Yours is a rare result"),
        ("5 5 5 5 4 7", "Check the marked rows first."),
        ("42 0 0 0 0 0", "Check the marked rows first."),
        ("7 7 7 7 7 7", "Check the marked rows first."),
        ("6 6 6 6 6 0", "Luck hardly ever does that."),
    ],
)
def test_only_what_luck_can_do_is_called_luck(home, row, verdict):
    page = home.visit("lesson-1?page=class").type("paste-counts", f"Mia {row}\n" * 13)
    assert verdict in page.text(".gob-sums")


def test_a_workbook_shows_what_was_read_and_comes_back_as_it_was(home):
    page = home.visit("lesson-1?page=class")
    page.upload("counts.ods", (DATA / "tallies" / "1-calc.ods").read_bytes()).wait()
    assert "Pairs read: 3. Their totals: 16, 13, 16, 14, 15, 16." in page.text(".gob-notes")
    name, data = page.download("Save as .xlsx")
    assert cells(page.click("Empty the table").upload(name, data).wait()) == ["Red", *"546537"]
    assert (
        "broken.xlsx: This spreadsheet can’t be read"
        in page.upload("broken.xlsx", data[:999]).wait().notice
    )


def test_lesson_2_leaves_the_counting_to_the_children(home):
    page = home.visit("lesson-2")
    assert "1, 2, 3 or 4" in page.text(".gob-tale")
    assert " of " not in page.click("The game").wait().text(".gob-table")


def test_starting_the_game_again_keeps_the_ways_to_play(home):
    page = home.visit("lesson-3?page=game&game.brisk=true").wait().click("Roll").wait()
    assert "game.steps" in page.address
    page.click("Rules", "Start again").wait()
    assert "game.brisk=true" in page.address
    assert "roll" not in page.address
    assert not page.text(".gob-rule-book")
