"""Any board, as anyone might type or save it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobbitsch import Board, GobbitschError
from gobbitsch.base.files import decode
from gobbitsch.game.grid import read_grid
from tests.support import boards

SPELLINGS = [
    list("123456"),
    list("⚀⚁⚂⚃⚄⚅"),
    ["red", "Orange", "YELLOW", "green", "blue", "purple"],
    ["Rot", "orange", "gelb", "GRÜN", "blau", "Lila"],
]


@settings(max_examples=300)
@given(
    boards(),
    st.sampled_from(SPELLINGS),
    st.sampled_from([" ", "   ", "\t", ",", ", ", ";", " | "]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["", "Mias Höhle", "My board for 2 players"]),
    st.booleans(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_it_reads_as_that_board(board, faces, separator, line_end, title, margins, encoding):
    edge = separator * margins
    rows = [edge + separator.join(faces[face - 1] for face in row) + edge for row in board.rows]
    text = line_end.join([title + edge, edge, *rows, edge])
    assert Board.parse(decode(text.encode(encoding))) == board


@settings(max_examples=200)
@given(
    boards(), st.data(), st.sampled_from(["7", "0", "x", "12", "?", "rde"]), st.sampled_from(" ,;")
)
def test_a_wrong_cell_is_named_and_its_row_never_dropped(board, data, wrong, separator):
    line, cell = (data.draw(st.integers(1, most)) for most in (board.height, board.width))
    rows = [list(map(str, row)) for row in board.rows]
    rows[line - 1][cell - 1] = wrong
    with pytest.raises(GobbitschError) as refusal:
        Board.parse("\n".join(map(separator.join, rows)))
    assert (refusal.value.place.line, refusal.value.place.cell) == (line, cell)


@settings(max_examples=300)
@given(st.text('123456 ,;|/"\n\tabred', max_size=40))
def test_any_other_text_is_a_board_or_a_refusal(text):
    try:
        board = Board.parse(text)
    except GobbitschError as refusal:
        message = str(refusal)
    else:
        message = str(board)
    assert "{" not in message


ROWS = "red blue yellow\nblue green red\nyellow red blue"


@pytest.mark.parametrize(
    ("first_row", "cell"),
    [
        ("cyan magenta teal", 1),
        ("red cyan teal", 2),
        ("Red, Cyan, Teal", 2),
        ("red sky-blue x1", 2),
    ],
)
def test_a_first_row_of_unknown_colours_is_refused_with_its_place(first_row, cell):
    with pytest.raises(GobbitschError, match="is not a face") as refusal:
        Board.parse(f"{first_row}\n{ROWS}")
    assert (refusal.value.place.line, refusal.value.place.cell) == (1, cell)


@pytest.mark.parametrize("title", ["The big cave\n", "my big cave\n\n", "my cave\n"])
def test_a_title_above_colours_stays_a_title(title):
    assert read_grid(title + ROWS).title == title.strip()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["2,1,2,5,6\n1,Ä,2,5,4\n6,1,5\n", "6;3\n€;2;3\n", "é 5 é 5 5"])
def test_one_umlaut_among_numbers_is_read_rightly(text, encoding):
    assert decode(text.encode(encoding)) == text
