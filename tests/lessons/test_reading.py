import io
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from xlsxwriter import Workbook

from gobbitsch import Edition, GobbitschError, Rules, Tally
from gobbitsch.base.tables.spreadsheets import read_table, write_csv, write_xlsx
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from gobbitsch.lessons.tallies.reading.reader import read_tally
from gobbitsch.lessons.tallies.rows import Row, as_table, headings, pair_stand_in
from tests.base.test_spreadsheets import changed
from tests.lessons.sweeps import sweep
from tests.support import DATA

EN = Translator("en")
SIX, HALF, SURE, DUE, FAIR = (lesson_for(number, Edition(), EN) for number in (1, 2, 3, 5, 6))
ROWS = [Row("Mia Ö", tuple("546735")), Row("Tom", tuple("666444"))]
NAMES = ["=1+1", "007", "1-2", "Mai 3", "@Jo", "Tom, Jo; Ida", 'Die "Zwei"', "Даша", "true"]


def readings_of(data, lesson):
    data = data.encode() if isinstance(data, str) else data
    return read_table(data, lambda text: read_tally(text, lesson))


def rows_in(data, lesson):
    possible, doubt = readings_of(data, lesson)
    assert (doubt, len(possible)) == (None, 1)
    return list(possible[0].rows.values())


@pytest.mark.parametrize(
    ("file", "pairs", "totals"),
    [
        *(
            (f"1-{name}", 3, (16, 13, 16, 14, 15, 16))
            for name in (
                "title.xlsx",
                "calc.ods",
                "bars.txt",
                "grand-total.csv",
                "unnamed-total.csv",
            )
        ),
        ("1-sideways.csv", 6, (29, 30, 28, 32, 29, 32)),
        ("3-own-headings.csv", 2, (25, 7, 3, 1)),
        ("3-nobody-out.csv", 3, (36, 13, 5, 0)),
        ("6-blank-zeros.tsv", 6, (6, 6)),
    ],
)
def test_tallies_as_spreadsheets_hold_them(file, pairs, totals):
    tally = Tally.load(DATA / "tallies" / file, lesson=int(file[0]))
    assert (len(tally.names), tally.totals) == (pairs, totals)
    assert tuple(tally.to_frame().sum()) == totals


@pytest.mark.parametrize(
    ("file", "pairs", "totals"),
    [
        ("1-twice-as-many.csv", 13, (127, 131, 120, 136, 131, 135)),
        ("3-twenty-turns.tsv", 3, (39, 14, 5, 2)),
    ],
)
def test_a_class_that_rolled_more_often_keeps_all_pairs_and_each_is_marked(file, pairs, totals):
    with pytest.warns(UserWarning, match="Adds up to") as remarks:
        tally = Tally.load(DATA / "tallies" / file, lesson=int(file[0]))
    assert (len(tally.names), len(remarks), tally.totals) == (pairs, pairs, totals)


@pytest.mark.parametrize("file", ["1-form.xlsx", "1-name-last.csv"])
def test_names_are_found_in_any_column_and_hold_no_time_or_address(file):
    tally = Tally.load(DATA / "tallies" / file)
    assert tally.names == ("Füchse", "Eulen", "Igel", "Hasen")
    assert tally.totals == (18, 24, 19, 20, 20, 19)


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
        "| Pair | 1 | 2 | 3 | 4 | 5 | 6 |\n|---|---|---|---|---|---|---|\n"
        "| Mia Ö | 5 | 4 | 6 | 7 | 3 | 5 |\n| Tom | 6 | 6 | 6 | 4 | 4 | 4 |",
        "Alle;11;10;12;11;7;9\nMia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4",
        "Mia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4\n2b;11;10;12;11;7;9\nMean;5,5;5;6;5,5;3,5;4,5",
        "Mia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4\nSumme;11;10;12;11;7;9\nErwartet;5;5;5;5;5;5",
        "Paar;;2;3;4;5;6\nMia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4\nAlle;11;10;12;11;7;9",
        '"Our\npairs";ones;twos;threes;fours;fives;sixes\nMia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4',
        "5,4,6,7,3,5,Mia Ö\n6,6,6,4,4,4,Tom",
        "Mia Ö\t5 4 6 7 3 5\nTom\t6 6 6 4 4 4",
        "4.3.2026 9:10;a@example.org;Mia Ö;5;4;6;7;3;5\n4.3.2026 9:12;;Tom;6;6;6;4;4;4",
        "ID;Class;Team;A 6?;A 5?;A 4?;A 3?;A 2?;A 1?\n7;2b;Mia Ö;5;3;7;6;4;5\n9;2b;Tom;4;4;4;6;6;6",
        "Mia Ö;5;4;6;7;3;5\nTom;6;6;6;4;4;4\nMittelwert;6;5;6;6;4;5",
        ";Mia Ö;Tom;All\n1;5;6;11\n2;4;6;10\n3;6;6;12\n4;7;4;11\n5;3;4;7\n6;5;4;9",
    ],
)
def test_a_tally_as_people_save_it(text):
    assert rows_in(text, SIX) == ROWS
    assert rows_in(text.encode("cp1252"), SIX) == ROWS


@pytest.mark.parametrize(
    ("lesson", "text", "rows"),
    [
        (DUE, "7\t11\n9\t9", [("", "7", "11"), ("", "9", "9")]),
        (DUE, "Mia;9;9;rolled off the table", [("Mia", "9", "9")]),
        (DUE, "1;7;11\n2;9;9", [("1", "7", "11"), ("2", "9", "9")]),
        (DUE, "7 11 18\n9 9 18", [("", "7", "11"), ("", "9", "9")]),
        (DUE, "Paar;keine Sechs;mindestens eine Sechs\nMia;11;7", [("Mia", "7", "11")]),
        (DUE, "Pair 1 7 11\nPair 2 9 9", [("Pair 1", "7", "11"), ("Pair 2", "9", "9")]),
        (
            DUE,
            "Mia;7;11\nIll;;\nTom;nine;9",
            [("Mia", "7", "11"), ("Ill", "", ""), ("Tom", "nine", "9")],
        ),
        (DUE, "Mia;seven;11\nTom;9;9", [("Mia", "seven", "11"), ("Tom", "9", "9")]),
        (DUE, "Mia;7,0;11,0\nTom;9,0;9,0", [("Mia", "7,0", "11,0"), ("Tom", "9,0", "9,0")]),
        (DUE, "Mia 7,0 11,0\nTom 9.00 9.00", [("Mia", "7,0", "11,0"), ("Tom", "9.00", "9.00")]),
        (DUE, "Who;yes;no\nMia;4;6\nTom;5;5\nAll;9;11", [("Mia", "4", "6"), ("Tom", "5", "5")]),
        (DUE, "Mia;7;11\nTotal;7;11", [("Mia", "7", "11")]),
        (FAIR, "Mia;;2\nTom;;2", [("Mia", "", "2"), ("Tom", "", "2")]),
        (FAIR, "1,1,1\n2,2,0\n3,0,2", [("1", "1", "1"), ("2", "2", "0"), ("3", "0", "2")]),
        (FAIR, "Mia;2;0;2\nTom;1;1;2", [("Mia", "2", "0"), ("Tom", "1", "1")]),
        (SIX, "".join(f"{n};4;5;5;5;5;6\n" for n in "123456"), [(n, *"455556") for n in "123456"]),
        (SURE, "Pair 1\t12\t4\t1\t0", [("Pair 1", "12", "4", "1", "0")]),
        (SURE, "Pair 1, 12, 4, 1, 0", [("Pair 1", "12", "4", "1", "0")]),
        (SURE, "1,12,4,2\n2,13,3,2", [("1", "12", "4", "2", ""), ("2", "13", "3", "2", "")]),
        (DUE, "Mia 7 11\nPair 2 9 9", [("Mia", "7", "11"), ("Pair 2", "9", "9")]),
        (DUE, "Mia;7;11\nZusammen;9;9", [("Mia", "7", "11"), ("Zusammen", "9", "9")]),
        (DUE, "Mia;7;11;39\nTom;9;9;50", [("Mia", "7", "11"), ("Tom", "9", "9")]),
        (DUE, "1 7 11\n2 9 9\nTotal 16 20", [("1", "7", "11"), ("2", "9", "9")]),
        (SIX, "Mia 5 4 6 7 3 5\nTom 6 6 6 4 8", [("Mia", *"546735"), ("Tom", *"66648", "")]),
        (SURE, "Pair;Out;Try 3;Try 2;Try 1\nMia;0;1;4;13", [("Mia", "13", "4", "1", "0")]),
        (SURE, "```\nPair;;2;3;out\nMia;13;4;1;0\n```", [("Mia", "13", "4", "1", "0")]),
        (DUE, "Mia;1;2\nTom;9;9", [("Mia", "1", "2"), ("Tom", "9", "9")]),
        (DUE, "Who;yes;no\nIll;;\nTom;9;9", [("Ill", "", ""), ("Tom", "9", "9")]),
        (SIX, "Mia;5;5;5;5;5;5\nTom;1;2;3;4;5;6", [("Mia", *"555555"), ("Tom", *"123456")]),
        (HALF, "Mia;12;6;18;11;7;18", [("Mia", "12", "6", "11", "7")]),
    ],
)
def test_names_numbers_and_totals_are_told_apart_and_no_pair_is_dropped(lesson, text, rows):
    assert [(row.name, *row.cells) for row in rows_in(text, lesson)] == rows


def test_skipped_lines_are_reported():
    [reading] = read_tally("Class 2b\nPair,a six,no six\nMia,7,11\nTotal,7,11", DUE).possible
    assert reading.skipped == [1, 2, 4]


@pytest.mark.parametrize("number", sweep(3, LESSONS))
@given(st.data(), st.sampled_from("\t;,| "), st.sampled_from(["Pair {}", "{}", "Owls", ""]))
def test_however_often_pairs_rolled_the_true_reading_is_taken_or_offered(number, data, mark, name):
    lesson = lesson_for(number, Edition(), EN)
    factor = data.draw(st.sampled_from([0.5, 1, 1, 2, 3]))
    rng = data.draw(st.randoms(use_true_random=True))

    def cells():
        for each in lesson.experiments():
            chances = [float(outcome.chance) for outcome in each.outcomes]
            rolls = rng.choices(range(len(chances)), chances, k=int(each.times * factor))
            yield from (str(rolls.count(index)) for index in range(len(chances)))

    rows = [tuple(cells()) for _ in range(data.draw(st.integers(3, 15)))]
    lines = (filter(None, (name.format(n), *row)) for n, row in enumerate(rows, 1))
    possible, doubt = read_tally("\n".join(map(mark.join, lines)), lesson)
    assert rows in [[row.cells for row in reading.rows.values()] for reading in possible]
    assert doubt or len(possible) == 1


@pytest.mark.parametrize(
    ("text", "cause", "choices"),
    [
        ("Mia,12,6,11,7\nTom,9,9,13,5", "could start in column 2 or 4", ["12 9", "11 13"]),
        (
            "Who;a six;Throws\nMia;7;18\nTom;8;18",
            "could have a row here, or a column",
            ["7 8", "7 18"],
        ),
        ("Mia;7;11\nTom;9;9\nSum;16;20\nIda;4;14", "line 4: This row is below", ["7 9", "7 9 4"]),
        ("Mia;7;11\nTom;9;9\nIda;16;20", "line 3: This could be a pair", ["7 9", "7 9 16"]),
        ("Mia;7;11\nTom;9;9\n;15;21", "line 3: This could be a pair", ["7 9", "7 9 15"]),
        ("A;B;C;D;E\n4;5;3;6;2\n5;4;6;3;7", "isn’t clear which columns", ["4 5 3 6 2"]),
    ],
    ids=range(6),
)
def test_where_it_is_unsure_it_offers_each_reading_and_loading_refuses(
    text, cause, choices, tmp_path
):
    possible, doubt = read_tally(text, DUE)
    assert [" ".join(row.cells[0] for row in each.rows.values()) for each in possible] == choices
    assert doubt
    (file := tmp_path / "counts.csv").write_text(text)
    with pytest.raises(GobbitschError, match=cause):
        Tally.load(file, 5)


def test_a_hidden_row_is_neither_counted_nor_dropped_unasked():
    with pytest.raises(GobbitschError, match="line 2: This row is hidden"):
        Tally.load(DATA / "tallies" / "1-hidden-row.xlsx")
    blue = "<table:table-row>", '<table:table-row table:visibility="filter">'
    ods = changed(DATA / "tallies" / "1-calc.ods", "content.xml", *blue)
    assert len(rows_in(ods, SIX)) == 3  # Hidden headings raise no doubt.
    ods = changed(DATA / "tallies" / "1-calc.ods", "content.xml", *(f"row>{n}" for n in blue))
    assert [len(each.rows) for each in readings_of(ods, SIX).possible] == [2, 3]


def test_a_row_that_another_sheet_hides_raises_no_doubt():
    file = io.BytesIO()
    with Workbook(file) as book:
        notes, counts = book.add_worksheet(), book.add_worksheet()
        notes.write("A1", "Bring dice")
        notes.set_row(0, options={"hidden": True})
        counts.write_row("A1", ["Mia", 7, 11])
    assert rows_in(file.getvalue(), DUE) == [Row("Mia", ("7", "11"))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no counts here"),
        ("Mia,5,4,6,7,3,1\n" * 3, "line 1: This lesson needs 2 counts in a row"),
        ("Mia,7,11\n" * 51, "50 pairs at most"),
        ("Mia,7,11\n" * 5000, "50 pairs at most"),
        ("x" * 101 + ",7,11", "line 1, cell 1: A cell can have 100"),
        ("1,1\n" * 30_000, "too long"),
        ('Who,yes,no\n"Mia,7,11\nTom,9,9', "line 2: A quotation mark opens here"),
        ("Pair,Try 1,Try 2,Try 3,stays out\nMia,12,6,0,0", "counts of lesson 3"),
    ],
    ids=range(8),
)
def test_what_is_no_tally_is_refused(text, message):
    with pytest.raises(GobbitschError, match=message):
        read_tally(text, DUE)


def exported(write, rows, lesson=DUE):
    return write(as_table(rows, headings(lesson), lesson.translator))


def test_csv_guards_names_for_any_excel():
    data = exported(write_csv, [Row(name, ("7", "11")) for name in NAMES[:6]])
    assert data.startswith(b"\xff\xfe")
    written = [line.split("\t")[0] for line in data.decode("utf-16").splitlines()[1:]]
    assert written == ['"\'=1+1"', '"\'007"', '"\'1-2"', '"\'Mai 3"', '"\'@Jo"', '"Tom, Jo; Ida"']


names = st.text("aÖ1=;,\"' -|", max_size=8).map(lambda name: " ".join(name.lstrip("' ").split()))


@pytest.mark.parametrize("number", sweep(5, LESSONS))
@given(st.data(), st.sampled_from(["en", "de"]), st.sampled_from([write_csv, write_xlsx]))
def test_an_export_reads_back(number, data, lang, write):
    lesson = lesson_for(number, Edition(), Translator(lang))

    def cells():
        for each in lesson.experiments():
            faces = st.integers(0, len(each.outcomes) - 1)
            rolls = data.draw(st.lists(faces, min_size=each.times - 1, max_size=each.times))
            yield from (str(rolls.count(index)) for index in range(len(each.outcomes)))

    rows = [
        Row(name, tuple(cells())) for name in data.draw(st.lists(names, min_size=1, max_size=4))
    ]
    read = rows_in(exported(write, rows, lesson), lesson_for(number, Edition(), EN))
    named = enumerate(rows)
    assert read == [
        Row(row.name or pair_stand_in(n, lesson.translator), row.cells) for n, row in named
    ]


@pytest.mark.parametrize(
    "file", sorted((DATA / "tallies" / "saved").iterdir()), ids=lambda f: f.name
)
def test_files_that_the_releases_saved_name_their_lesson(file):
    """If a heading is ever reworded, `lesson_named` must go on knowing the old words."""
    tally = Tally.load(file)
    assert (tally.lesson, tally.names) == (int(file.name[0]), ("Mia",))


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@pytest.mark.parametrize("number", LESSONS)
def test_our_own_files_name_their_lesson(number, write, tmp_path):
    lesson = lesson_for(number, Edition(), Translator("de"))
    cells = [n for e in lesson.experiments() for n in (e.times, *[0] * (len(e.outcomes) - 1))]
    (tmp_path / "counts").write_bytes(exported(write, [Row("Mia", tuple(map(str, cells)))], lesson))
    tally = Tally.load(tmp_path / "counts")
    assert (tally.lesson, tally.names, tally.counts) == (number, ("Mia",), (tuple(cells),))


@pytest.mark.parametrize("first", ["Mia;seven;eleven", "Mia;;", "Pair 1;x;x", "Who;yes;no"])
def test_loading_warns_of_a_line_that_it_only_guesses_to_be_a_title(first, tmp_path):
    (file := tmp_path / "counts.csv").write_text(f"{first}\nTom;9;9\nJo;7;11")
    with pytest.warns(UserWarning, match="Line 1 was taken for a title"):
        assert Tally.load(file, 5).names == ("Tom", "Jo")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("top", ["Who;at least one six;no six", "Pair;yes;no"])
def test_loading_is_silent_about_plain_headings_and_a_title_above_them(top, tmp_path):
    (file := tmp_path / "counts.csv").write_text(f"Class 2b\n{top}\nTom;9;9\nJo;7;11")
    assert Tally.load(file, 5).names == ("Tom", "Jo")


def test_loading_warns_of_a_miscount_and_refuses_what_is_no_count(tmp_path):
    (file := tmp_path / "counts.csv").write_text("Mia,12,5\nTom,9,9\nJo,9,9")
    with pytest.warns(UserWarning, match="Mia: Adds up to 17, not 18."):
        assert Tally.load(file, 5).totals == (30, 23)
    with pytest.warns(UserWarning, match="Mia"):
        assert len(Tally.load(file, 3, Edition(rules=Rules(tries=1))).columns) == 2
    with pytest.raises(GobbitschError, match="doesn’t name its lesson"):
        Tally.load(file)
    with pytest.raises(GobbitschError, match=r"format-1.json, line 2: “six” is not a number"):
        Tally.load(DATA / "tallies" / "format-1.json")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
@pytest.mark.parametrize("saved_as", ["xlsx", "ods"])
@pytest.mark.parametrize(("suffix", "write"), [("csv", write_csv), ("xlsx", write_xlsx)])
def test_names_survive_libreoffice(suffix, write, saved_as, tmp_path):
    rows = [Row(name, ("7", "11")) for name in NAMES]
    (file := tmp_path / f"counts.{suffix}").write_bytes(exported(write, rows))
    # As its dialog offers: tabs, semicolons and commas all part cells.
    dialog = ["--infilter=CSV:9/59/44,34,65535,1"] if suffix == "csv" else []
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *dialog, "--convert-to", saved_as]
    subprocess.run([*command, "--outdir", tmp_path / "out", file], check=True, capture_output=True)
    assert Tally.load(tmp_path / "out" / f"counts.{saved_as}").names == tuple(NAMES)
