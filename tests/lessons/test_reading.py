import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch import Edition, GobbitschError
from gobbitsch.base.files import decode
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.tally import Row, Tally, pooled, remark
from gobbitsch.lessons.tally_file import read_tally, write_tally
from gobbitsch.lessons.tally_store import StoredTally
from tests.support import DATA

EN = Translator("en")
SIX, DUE = LESSONS[1](Edition(), EN), LESSONS[5](Edition(), EN)
ROWS = [Row("Mia Ö", tuple("546735")), Row("Tom", tuple("666444"))]
FILE = "lesson-1-7bce2c07"


@pytest.mark.parametrize(
    "text",
    [
        "Mia Ö,5,4,6,7,3,5\nTom,6,6,6,4,4,4",
        "sep=;\r\nClass 2b, 3 May;;;\r\n;;;\r\nPair;1;2;3;4;5;6\r\nMia "
        "Ö;5;4;6;7;3;5\r\n\r\nTom;6;6;6;4;4;4\r\n",
        "\tMia Ö\t\t5\t4\t6\t7\t3\t5\t\n\tTom\t\t6\t6\t6\t4\t4\t4\t\n",
        "Our rolls\nMia Ö 5 4 6 7 3 5\nTom   6 6 6 4 4 4",
        'Who,ones,twos,threes,fours,fives,sixes,all\n"Mia Ö",5,4,6,7,3,5,30\n'
        "Tom, 6, 6, 6, 4, 4, 4, 30\nSumme,11,10,12,11,7,9,60",
        "Pair;1,0;2,0;3,0;4,0;5,0;6,0\nMia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4",
        "Pair;6;5;4;3;2;1\nMia Ö;5;3;7;6;4;5\nTom;4;4;4;6;6;6",
    ],
)
def test_a_tally_as_people_save_it(text):
    assert read_tally(text, SIX).rows == ROWS
    assert read_tally(decode(text.encode("cp1252")), SIX).rows == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("7\t11\n9\t9", [("", "7", "11"), ("", "9", "9")]),
        ("Mia;9;9;rolled off the table", [("Mia", "9", "9")]),
        ("1;7;11\n2;9;9", [("1", "7", "11"), ("2", "9", "9")]),
        ("7 11 18\n9 9 18", [("", "7", "11"), ("", "9", "9")]),
        ("Paar;keine Sechs;mindestens eine Sechs\nMia;11;7", [("Mia", "7", "11")]),
        ("Pair 1 7 11\nPair 2 9 9", [("Pair 1", "7", "11"), ("Pair 2", "9", "9")]),
        (
            "Mia;7;11\nIll;;\nTom;nine;9",
            [("Mia", "7", "11"), ("Ill", "", ""), ("Tom", "nine", "9")],
        ),
        (
            "Mia;seven;11\nTom;9;9\nJo;9;9",
            [("Mia", "seven", "11"), ("Tom", "9", "9"), ("Jo", "9", "9")],
        ),
        ("Mia;7,0;11,0\nTom;9,0;9,0", [("Mia", "7,0", "11,0"), ("Tom", "9,0", "9,0")]),
    ],
)
def test_names_numbers_and_totals_are_told_apart_and_no_pair_is_dropped(text, rows):
    assert [(row.name, *row.cells) for row in read_tally(text, DUE).rows] == rows


def test_skipped_lines_are_reported():
    assert read_tally("Class 2b\nPair,a six,no six\nMia,7,11\nTotal,7,11", DUE).skipped == [1, 2, 4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no counts here"),
        ("Mia,5,4,6,7,3,1\nTom,6,6,6,4,4,4", "line 1: This lesson needs 2 counts in a row"),
        ("Mia,7,11\n" * 51, "50 pairs at most"),
        ("x" * 101 + ",7,11", "line 1, cell 1: A cell can have 100"),
        ("1,1\n" * 30_000, "too long"),
    ],
    ids=["empty", "another lesson", "rows", "cell", "size"],
)
def test_what_is_no_tally_is_refused(text, message):
    with pytest.raises(GobbitschError, match=message):
        read_tally(text, DUE)


def test_a_row_that_does_not_add_up_is_marked_and_counted():
    rows = [Row("a", ("7", "11")), Row("b", ("9", "8")), Row("c", ("x", "4")), Row("d", ("", ""))]
    remarks = [remark(row, DUE.experiments(), EN) for row in rows]
    assert remarks == ["", "Adds up to 17, not 18.", "“x” is no count from 0 to 999.", ""]
    assert pooled(rows, DUE.experiments()) == [[16, 23]]


def test_the_export_keeps_names_as_text_for_any_excel():
    names = ["=1+1", "007", "1-2", "Mai 3", "@Jo", "Tom & Jo", "Даша"]
    data = write_tally([Row(name, ("7", "11")) for name in names], DUE, EN)
    assert data.startswith(b"\xff\xfe")
    written = [line.split("\t")[0] for line in data.decode("utf-16").splitlines()[1:]]
    assert written == ["'=1+1", "'007", "'1-2", "'Mai 3", "'@Jo", "Tom & Jo", "Даша"]


names = st.text("aÖ1=;,\"' -", max_size=8).map(lambda name: " ".join(name.split()))


@pytest.mark.parametrize("number", LESSONS)
@given(st.data(), st.sampled_from(["en", "de"]))
def test_an_export_reads_back(number, data, lang):
    lesson = LESSONS[number](Edition(), Translator(lang))
    width = sum(len(experiment.outcomes) for experiment in lesson.experiments())
    cells = st.tuples(*[st.integers(0, 30).map(str)] * width)
    rows = data.draw(st.lists(st.builds(Row, names, cells), min_size=1, max_size=4))
    text = decode(write_tally(rows, lesson, Translator(lang)))
    assert read_tally(text, LESSONS[number](Edition(), EN)).rows == rows


def test_format_1_opens_whole(home):
    (home.folder / "tallies").mkdir()
    shutil.copy(DATA / "tallies" / "format-1.json", home.folder / "tallies" / f"{FILE}.json")
    rows = [Row("Zoë & Łukasz", tuple("546735")), Row("", ("6", "", "six", "4", "4", "3"))]
    assert StoredTally(home.store, SIX).load() == Tally(rows, [14, 9, 3])


def test_a_tally_comes_back_in_either_language(home):
    with StoredTally(home.store, SIX).changing() as tally:
        tally.rows = ROWS
    german = LESSONS[1](Edition(), Translator("de"))
    assert StoredTally(home.store, german).load() == Tally(ROWS)
    assert StoredTally(home.store, DUE).load() == Tally()
