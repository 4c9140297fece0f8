import codecs
import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch import Board, Edition, GobbitschError, Rules
from gobbitsch.game.editions.edition import read_edition, write_edition
from gobbitsch.game.editions.look import CLASSIC_LOOK, Look, TeamLook
from tests.support import DATA, boards, house_rules

SAMPLE = DATA / "editions" / "format-1.toml"
FIELDS = 'fields = "1234/5612/3456/1234"\n'
lines = st.text(st.characters(exclude_categories=["C"]), max_size=10)


def test_format_1_opens_whole():
    assert Edition.load(SAMPLE) == Edition(
        Board.parse("12345/56123/34561"),
        Rules(
            goblins=3,
            tries=2,
            squig_tries=1,
            hit_on=4,
            die="colours",
            quick=True,
            must_move=True,
            separate_jump=True,
        ),
        title="Mias Höhle",
        look=Look(
            colours=("red", "pink", "yellow", "green", "#1040ff", "black"),
            south=TeamLook(name="Zoë", colour="turquoise"),
            north=TeamLook(name="Łukasz", colour="#884400"),
        ),
    )


@given(boards(), house_rules, lines, lines)
def test_what_is_written_reads_the_same(board, rules, title, name):
    look = replace(CLASSIC_LOOK, north=TeamLook(name=name, colour="#123456"))
    edition = Edition(board, rules, title=title, look=look)
    assert read_edition(write_edition(edition)) == edition


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_from_a_windows_editor_reads_the_same(tmp_path, encoding):
    text = SAMPLE.read_text("utf-8").replace("\n", "\r\n")
    (tmp_path / "mia.toml").write_bytes(codecs.encode(text, encoding))
    assert Edition.load(tmp_path / "mia.toml") == Edition.load(SAMPLE)


def test_no_break_spaces_and_capitals_in_a_value_read_the_same():
    text = SAMPLE.read_text("utf-8").replace(" =", "\xa0=").replace('"colours"', '"Colours"')
    assert read_edition(text) == Edition.load(SAMPLE)


@pytest.mark.parametrize("file", sorted((DATA / "boards/classic").iterdir()), ids=lambda f: f.name)
def test_the_classic_board_as_people_save_it(file):
    edition = Edition.load(file)
    assert edition.board == Board.classic()
    assert edition.rules.die == ("colours" if "colours" in file.name else "numbers")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a-seven.txt", r"line \d, cell \d: “7” is not a face"),
        ("empty-cell.csv", r"line \d, cell \d: This cell is empty"),
        ("misspelt-rule.toml", r"line \d+: There is no setting .* Did you mean"),
        ("newer-format.toml", r"format, line 1: .* reads up to 1"),
        ("short-row.txt", r"line \d: The other rows have 4 fields, but this one has 3"),
        ("typo-in-first-row.txt", r"line 1, cell \d: “.*” is not a face"),
    ],
)
def test_a_near_miss_is_refused_with_its_cause_and_place(name, message):
    with pytest.raises(GobbitschError, match=f"{name}.*{message}"):
        Edition.load(DATA / "boards/refused" / name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FIELDS + "[rules]\ngoblins = 9", "rules.goblins, line 3: .* from 1 to 8, not 9"),
        (FIELDS + "quick = true", r"quick, line 2: This is a house rule"),
        (FIELDS + '[look]\nsouth = {colour = "gren"}', "look.south.colour.* Did you mean “green”"),
        (FIELDS + "title = “Mia”", "line 2: Write straight quotation marks"),
        (FIELDS + f'title = "{"x" * 81}"', "title, line 2: This is too long"),
        ('fields = """\n123\n4x6\n123\n"""', "fields, line 3, cell 2: “x” is not a face"),
        ("format = 1", "fields: The board goes here"),
    ],
)
def test_a_mistake_in_an_edition_is_named(text, message):
    with pytest.raises(GobbitschError, match=message):
        read_edition(text)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "no board here"), (b"PK\x03\x04", "can’t be read"), (b"1" * 100_001, "too large")],
    ids=["empty", "spreadsheet", "huge"],
)
def test_a_file_that_is_no_board_is_refused(tmp_path, content, message):
    (tmp_path / "board").write_bytes(content)
    with pytest.raises(GobbitschError, match=message):
        Edition.load(tmp_path / "board")


def test_a_failed_save_leaves_the_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    Edition(title="old").save(tmp_path / "mia.toml")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(GobbitschError, match=r"mia\.toml: The disk is full"):
        Edition(title="new").save(tmp_path / "mia.toml")
    assert Edition.load(tmp_path / "mia.toml").title == "old"
    assert len(list(tmp_path.iterdir())) == 1
