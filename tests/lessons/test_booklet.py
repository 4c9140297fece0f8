import re

import pypdfium2
import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, Rules, print_lessons
from gobbitsch.art import text as typesetting
from gobbitsch.art.lettering import text_width
from gobbitsch.cli import main
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.paper.assessment import exit_tickets, final_test, marking_grids
from gobbitsch.lessons.paper.options import LEVELS
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.paper.unit_plan import unit_plan
from gobbitsch.lessons.paper.word_cards import word_cards
from gobbitsch.lessons.paper.worksheet import worksheet
from gobbitsch.printing import flow
from gobbitsch.printing.flow import PAGE
from gobbitsch.printing.sheet import SAFE
from tests.lessons.sheets import texts, unit, words
from tests.lessons.sweeps import sweep
from tests.printing.reading import MM, margins, pixels, text
from tests.support import boards, house_rules

ODD = Edition(Board([[1] * 8] * 8), Rules(tries=5, squig_tries=5, goblins=8))


def assert_legible(sheets, points=12):
    for each, at in texts(sheets):
        width = text_width(each.text, each.size, each.bold) * at.xx
        x, y = at.transformPoint((each.x, each.y))
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[each.anchor]
        is_foot = y > PAGE.bottom + 1
        assert each.size * at.xx * MM >= (12 if is_foot else points), each
        assert min(left, SAFE.right - left - width, SAFE.bottom - y) > -0.1, each
        assert not re.search(r"[][{}]|___", each.text)


def for_children(lessons, level, large):
    sheets = word_cards(lessons[0].look, lessons[0].translator)
    sheets += final_test(lessons, large=large)
    for lesson in lessons:
        sheets += exit_tickets(lesson, large=large)
        sheets += worksheet(lesson, level, large=large)
    return sheets


@pytest.mark.parametrize("lang", sweep("de", ["en", "de"]))
@pytest.mark.parametrize("level", sweep("usual", LEVELS))
def test_nothing_is_small_cut_off_or_broken_in_two(lang, level, monkeypatch):
    whole_words = typesetting.split_words

    def unbroken(line, width, bold):
        assert list(whole_words(line, width, bold)) == line.split(" ")
        return line.split(" ")

    monkeypatch.setattr(typesetting, "split_words", unbroken)
    flow._set_text.cache_clear()
    lessons = unit(lang)
    assert_legible(for_children(lessons, level, large=False))
    assert_legible(for_children(lessons, level, large=True), points=18)
    keys = [each for lesson in lessons for each in teachers_key(lesson, level)]
    cut_outs = [each for lesson in lessons for each in paper_of(lesson).cut_outs()]
    assert_legible([*keys, *unit_plan(lessons), *marking_grids(lessons), *cut_outs])


@pytest.mark.slow
@settings(max_examples=4)
@given(boards(), house_rules)
def test_any_edition_gives_whole_sheets(board, rules):
    lessons = unit("de", Edition(board, rules), pairs=1)
    assert_legible(
        [each for lesson in lessons for level in LEVELS for each in teachers_key(lesson, level)]
    )


@pytest.mark.parametrize("lang", sweep("de", ["en", "de"]))
def test_a_worksheet_is_one_sheet_and_easy_has_a_third_fewer_words(lang):
    for lesson in unit(lang):
        sheets = {level: worksheet(lesson, level) for level in LEVELS}
        assert [len(each) for each in sheets.values()] == [2, 2, 2]
        assert len(teachers_key(lesson, "usual")) == 4
        easy, usual = (len(re.findall(r"[^\W\d_]+", words(sheets[n]))) for n in LEVELS[:2])
        assert 3 * easy <= 2 * usual, lesson.number
        assert re.search("Challenge|Zum Knobeln", words(sheets["hard"]))
        assert re.search("Explain|Begründe|Erkläre", words(sheets["hard"]))


def test_sicher_only_means_certain():
    lessons = unit("de")
    assert "sicher" not in words(teachers_key(lessons[3], "usual")).lower()
    assert "unmöglich möglich sicher" in words(worksheet(lessons[1], "easy"))


@pytest.mark.parametrize(
    ("number", "level", "answers"),
    [
        (3, "hard", "18 9"),
        (4, "hard", "36 6 18 3"),
        (5, "usual", "36 180 30 150 25 125"),
        (5, "hard", "671"),
    ],
)
def test_the_key_is_the_worksheet_filled_in(number, level, answers):
    lesson = unit()[number - 1]
    assert answers in words(worksheet(lesson, level, solved=True))
    assert answers not in words(worksheet(lesson, level))


@pytest.mark.parametrize("number", sweep(3, range(2, 6)))
def test_an_odd_edition_gives_whole_sheets(number):
    assert_legible(teachers_key(unit("de", ODD, pairs=1)[number - 1], "hard"))


@pytest.mark.parametrize(
    ("edition", "lessons"),
    [
        pytest.param(Edition(), "4", id="one lesson"),
        pytest.param(Edition(), "all", id="classic", marks=pytest.mark.slow),
        pytest.param(ODD, "all", id="odd", marks=pytest.mark.slow),
    ],
)
def test_all_of_it_is_black_lines_inside_the_safe_area(edition, lessons, tmp_path):
    print_lessons(
        edition, tmp_path / "all.pdf", lessons=lessons, lang="de", paper="letter", pairs=50
    )
    for page in pypdfium2.PdfDocument(tmp_path / "all.pdf"):
        assert min(margins(page)) > -0.4
        assert (pixels(page, 1).std(axis=2) == 0).all()


@pytest.mark.parametrize(
    ("options", "sections"),
    [
        ("--lessons 3 --only worksheets,keys,words,test", 6),
        pytest.param("--lessons all", 24, marks=pytest.mark.slow),
        pytest.param("--lessons all --large --level hard", 24, marks=pytest.mark.slow),
    ],
)
def test_on_both_sides_no_sheet_holds_two_things(options, sections, tmp_path):
    assert main(["print", "--duplex", *options.split(), "-o", str(tmp_path / "a.pdf")]) == 0
    document = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    starts = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
    assert len(starts) == sections
    assert not any(index % 2 for index in starts.values())
    for name in ("Word cards", "Exit ticket 3"):
        assert text(document[starts[name] + 1]) == ""
        assert str(starts[name] + 1) in text(document[starts[name]]).split()[-12:]


def test_some_lessons_give_their_worksheets_and_then_their_keys(tmp_path):
    assert main(["print", "--lessons", "5,1", "--pairs", "10", "-o", str(tmp_path / "a.pdf")]) == 0
    pages = [text(page) for page in pypdfium2.PdfDocument(tmp_path / "a.pdf")]
    assert ["Answer key" in page for page in pages] == [False] * 4 + [True] * 11
    assert ("91" in pages[0] + pages[1], "91 out of 216" in pages[4]) == (False, True)
    assert "of 180" in pages[4]
    assert "Computer" in pages[4]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--lessons 7", "from 1 to 6"),
        ("--lessons one", "such as 1,3"),
        ("--lessons all --ink outline", "--ink: "),
        ("--lessons all --only key", "Did you mean “keys”?"),
        ("--level easy", "--level: This goes only with --lessons."),
    ],
)
def test_a_wrong_option_is_refused(options, message, tmp_path, capsys):
    assert main(["print", "-o", str(tmp_path / "no.pdf"), *options.split()]) == 1
    assert message in capsys.readouterr().err
