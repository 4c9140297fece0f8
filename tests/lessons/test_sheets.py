"""What the sheets hold, which pile they belong to, and the tab that offers them."""

import io
import re

import pypdfium2
import pytest

from gobbitsch import Board, Edition, print_lessons
from gobbitsch.art.scene import Shape, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import LESSONS, paper_of
from gobbitsch.lessons.paper.answers import ReasonLines, TickBox
from gobbitsch.lessons.paper.assessment import exit_tickets, final_test, marking_grids
from gobbitsch.lessons.paper.options import LEVELS
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.paper.word_cards import word_cards
from gobbitsch.lessons.paper.worksheet import back_tasks, worksheet
from gobbitsch.lessons.questions import cloze
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.flow import PAGE, Style
from gobbitsch.printing.sheet import SAFE
from scripts.make_printables import make_unit
from tests.lessons.sheets import texts, unit, words
from tests.lessons.sweeps import sweep
from tests.printing.reading import text


def pages_of(pdf):
    return [" ".join(text(page).split()) for page in pypdfium2.PdfDocument(pdf)]


def downloaded(page):
    return pages_of(io.BytesIO(page.wait().download("Download the PDF")[1]))


@pytest.mark.parametrize("lang", sweep("de", ["en", "de"]))
@pytest.mark.parametrize("level", sweep("usual", LEVELS))
def test_a_sheet_has_a_date_full_pages_and_a_sentence_to_complete(lang, level):
    for lesson in unit(lang):
        front, back = worksheet(lesson, level)
        assert re.match("Name: +(Date|Datum):", words([front]))
        before, word, after = cloze(lesson.explanation.remember())
        assert " ".join(f"{before} {after}".split()) in words([back])
        assert f"{before}{word}" in words(worksheet(lesson, level, solved=True))
        for page in (front, back):
            rows = (at.transformPoint((each.x, each.y))[1] for each, at in texts([page]))
            assert max(y for y in rows if y < PAGE.bottom) > 0.85 * PAGE.height


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_written_reason_has_its_first_words(lang):
    for lesson in unit(lang):
        tasks = [
            *back_tasks(lesson, "usual"),
            *back_tasks(lesson, "hard"),
            *paper_of(lesson).test(),
        ]
        reasons = [
            cloze(b.text) for task in tasks for b in task.blocks if isinstance(b, ReasonLines)
        ]
        assert reasons
        assert all(reason.before and reason.answer for reason in reasons)


def test_worksheet_3_does_not_tell_how_many_in_three_get_in():
    for level in LEVELS:
        for task in back_tasks(unit()[2], level):
            assert "2" not in task.text.replace("1, 2, 3 or 4", "").replace("27", "")


def test_lesson_4_counts_neighbours_and_keeps_the_fractions_for_the_hard_level():
    lesson = unit()[3]
    for level in ("easy", "usual"):
        back = words(worksheet(lesson, level, solved=True)[1:])
        assert re.search("Neighbours: 2 .* Neighbours: 4", back)
        assert not re.search("19|54", back)
    assert "19/54 13/54" in words(worksheet(lesson, "hard", solved=True))
    assert not any("54" in step.text for step in lesson.explanation.insights())


def drawn(block, *, solved):
    return block.draw(PAGE.width, Style(solved)).node


def test_the_key_answers_every_task():
    for lesson in unit():
        paper = paper_of(lesson)
        for task in (*paper.easy(), *paper.usual(), *paper.hard(), paper.ticket(), *paper.test()):
            block = task.numbered(1)
            assert drawn(block, solved=True) != drawn(block, solved=False), task.text


@pytest.mark.parametrize(("lang", "strokes"), [("en", 1), ("de", 2)])
def test_an_english_key_ticks_and_a_german_one_crosses(lang, strokes):
    *_box, (mark, _at) = leaves(drawn(TickBox(True, Translator(lang)), solved=True))
    assert [letter for letter, *_points in mark.path].count("M") == strokes


@pytest.mark.parametrize("number", sweep(1, LESSONS))
def test_an_easy_key_has_the_whole_story_to_read_aloud(number):
    lesson = unit()[number - 1]
    assert lesson.opening.story() in words(teachers_key(lesson, "easy"))


def test_lesson_2_tests_only_the_words_that_every_level_teaches():
    lesson = unit()[1]
    tested = words([*exit_tickets(lesson, large=False), *final_test([lesson])])
    assert "possible" in tested
    assert not re.search("likely|fifty", tested)


def test_the_easy_sheets_hold_what_their_tasks_need():
    lessons = unit()
    assert "Roll again" in words(worksheet(lessons[3], "easy")[:1])
    assert "Class" in words(worksheet(lessons[5], "easy")[:1])


def test_a_key_gives_no_range_that_holds_every_result():
    key = words(teachers_key(unit()[5], "usual"))
    assert ("One pair" in key, "8 to 18 out of 26" in key) == (False, True)
    assert "One pair" in words(teachers_key(unit()[0], "usual"))


def test_possible_is_on_the_cards_and_the_line():
    lesson = unit()[1]
    assert "possible" in words(word_cards(lesson.look, lesson.translator)).split()
    assert "possible" in words(worksheet(lesson, "usual")).split()
    assert "possible" in words([lesson.explanation.insights()[-1].picture]).split()


@pytest.mark.parametrize(
    ("board", "fields", "copies"),
    [(Board.parse("1234/5612/3456/1234"), 4, 3), (Board([[3] * 8] * 8), 4, 7)],
)
def test_snips_strips_are_as_large_as_the_printed_fields(board, fields, copies):
    [sheet] = paper_of(unit(edition=Edition(board))[5]).cut_outs()
    size = plan_board(Edition(board)).field_size
    shapes = [(each, at) for each, at in leaves(sheet) if isinstance(each, Shape)]
    outline, at = shapes[0]
    corners = [at.transformPoint(point) for _letter, point in outline.path if point]
    width, height = (max(axis) - min(axis) for axis in zip(*corners, strict=True))
    assert (width, height) == pytest.approx((fields * size, size))
    assert width < SAFE.width
    assert f"copy {copies} ×" in words([sheet])


def test_each_age_has_a_marking_grid_that_adds_up():
    grids = [words([each]) for each in marking_grids(unit())]
    assert [re.search(r"ages (\S+)", grid)[1] for grid in grids] == ["5–7", "8–9", "10–12"]
    for grid, tasks in zip(grids, (4, 8, 12), strict=True):
        *points, total = map(int, re.search(r"Marks ([\d ]+)", grid)[1].split())
        assert (len(points), sum(points)) == (tasks, total)
    assert "ages 5–12" in words(marking_grids(unit()[:2]))


def test_the_childrens_test_has_no_answers_and_no_empty_page(tmp_path):
    for only in ("test", "keys"):
        print_lessons(None, tmp_path / f"{only}.pdf", lessons=3, only=only, lang="en")
    answer = "they could all fail"
    test = pages_of(tmp_path / "test.pdf")
    assert [("Name:" in page, answer in page) for page in test] == [(True, False)] * 2
    *_keys, solved, grid = pages_of(tmp_path / "keys.pdf")
    assert (solved.startswith("Answer key · final test"), answer in solved) == (True, True)
    assert "Marking grid" in grid


@pytest.mark.slow
def test_no_ready_made_file_of_the_lessons_has_an_empty_page(tmp_path):
    make_unit(tmp_path, "de", "a4")
    files = [file for file in tmp_path.rglob("*.pdf") if "klassensatz" not in file.name]
    assert len(files) == 11
    assert [file.name for file in files if "" in pages_of(file)] == []


def test_a_teacher_leaves_out_tasks_and_the_key_follows(home):
    page = home.visit("lesson-1?page=paper").wait()
    page = page.act(page.html.select_one("#gob-task-3")).reload()
    back = downloaded(page)[1]
    assert ("Look closely" in back, "3 Which is more likely?" in back) == (False, True)
    assert "Look closely" not in " ".join(downloaded(page.click("Answer key")))
    assert "Look closely" in downloaded(page.click("Worksheet", "Hard"))[1]


@pytest.mark.parametrize("without", ["3-4-5-6", "1-2-99-x-²"])
def test_any_list_of_tasks_leaves_the_experiment_and_the_sentence(home, without):
    sheet = downloaded(home.visit(f"lesson-1?page=paper&paper.without={without}"))
    assert ("Tally" in sheet[0], "Remember" in sheet[-1]) == (True, True)


def test_only_a_lesson_with_things_to_cut_out_offers_them(home):
    assert "Picture cards" in downloaded(home.visit("lesson-2?page=paper").click("To cut out"))[0]
    page = home.visit("lesson-1?page=paper&paper.part=cut_outs")
    assert not page.offers("To cut out")
    assert "Tally" in downloaded(page)[0]
