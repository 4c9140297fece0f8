"""Reads a board's grid as people type it, or save it from a spreadsheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from difflib import get_close_matches

from gobbitsch.base.errors import N_
from gobbitsch.base.tables.cells import SEPARATORS, Lines, number_in, split, visible
from gobbitsch.game.errors import BoardError
from gobbitsch.game.terms import CLASSIC_COLOURS, COLOUR_NAMES, COLUMNS, FACES, SIZES, Face

LONGEST_TEXT = 100_000
_DICE = "⚀⚁⚂⚃⚄⚅"
_NUMBERS = {str(face): face for face in FACES} | dict(zip(_DICE, FACES, strict=True))
_NO_CONTENT = re.compile(r"""[\s,;|+:="'-]*|sep=.\s*""")
_DECIMALS = re.compile(r"(?<=\d),0+\b")  # No face is 0, so the comma in "3,0" is a decimal one.


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[Face, ...], ...]
    title: str
    in_colours: bool


def read_grid(text: str, colours: Sequence[str] = CLASSIC_COLOURS) -> Grid:
    """Read faces written as digits, as dice, or by the names of the six `colours`."""
    if len(text) > LONGEST_TEXT:
        cause = N_("The text is too long for a board. The limit is {limit} characters.")
        raise BoardError(cause, limit=LONGEST_TEXT)
    words = {w: colours.index(name) + 1 for w, name in COLOUR_NAMES.items() if name in colours}
    texts = _lines_with_content(text)
    lines = {number: _cells(line, number) for number, line in texts.items()}

    title = []
    for number in _title_lines(lines):
        title.append(_as_title(texts[number], lines.pop(number)))
    lines = _without_labels(lines, texts)
    used = sorted({column for cells in lines.values() for column, c in enumerate(cells) if c})

    rows = {
        number: tuple(
            _face(cells[column], words, number, column + 1)
            for column in used
            if column < len(cells)
        )
        for number, cells in lines.items()
    }
    check_shape(rows)
    in_colours = all(cell.casefold() in words for row in lines.values() for cell in row if cell)
    return Grid(tuple(rows.values()), " ".join(title), in_colours)


def check_shape(rows: Mapping[int, Sized]) -> None:
    """Refuse rows, given by line number, that don't make a rectangle of an allowed size."""
    if not rows:
        raise BoardError(N_("There is no board here. Write rows of faces, such as “1 2 3 4”."))
    [(width, _)] = Counter(len(row) for row in rows.values()).most_common(1)
    for line, row in rows.items():
        if len(row) != width:
            cause = N_("The other rows have {width} fields, but this one has {count}.")
            raise BoardError(cause, count=len(row), width=width).at(line=line)
    if len(rows) not in SIZES:
        raise BoardError(N_("A board has 3 to 8 rows, but this one has {count}."), count=len(rows))
    if width not in SIZES:
        raise BoardError(N_("A board has 3 to 8 columns, but this one has {count}."), count=width)


def _lines_with_content(text: str) -> dict[int, str]:
    lines = visible(text).splitlines()
    filled = [line for line in lines if not _NO_CONTENT.fullmatch(line)]
    if filled and len(filled) < SIZES.start and filled[-1].count("/") >= SIZES.start - 1:
        at = lines.index(filled[-1])
        lines[at : at + 1] = filled[-1].split("/")
    return {n: line for n, line in enumerate(lines, 1) if not _NO_CONTENT.fullmatch(line)}


def _separator(line: str) -> str | None:
    plain = _DECIMALS.sub("", line)
    return max((mark for mark in SEPARATORS if mark in plain), key=plain.count, default=None)


def _cells(line: str, number: int) -> list[str]:
    if line.count("|") == 1:  # "4 | 1 2 3 4": a row label, not a separator
        line = line.replace("|", " ")
    line = re.sub(r"^\s*\[+|\]+[\s,]*$", "", line)
    separator = _separator(line)
    cells = split(line, separator or " ", number).get(number, [])
    while cells and not cells[-1]:
        cells.pop()
    filled = [cell for cell in cells if cell]
    if separator is None or len(filled) == 1:  # a spreadsheet may hold a whole row in one cell
        cells = " ".join(filled).split()
    if len(cells) == 1 and 2 * sum(c.isdigit() or c in _DICE for c in cells[0]) >= len(cells[0]):
        cells = list(cells[0])
    return [str(number_in(cell) or unicodedata.normalize("NFKC", cell)) for cell in cells]


def _title_lines(lines: Lines) -> list[int]:
    """The numbers of the leading lines that form a title. A mistyped row must not pass for one."""
    widths = Counter(sum(map(bool, cells)) for cells in lines.values())
    found = []
    for number, cells in lines.items():
        filled = [cell.casefold() for cell in cells if cell]
        like_faces = sum(
            cell.isdigit() or len(cell) == 1 or bool(get_close_matches(cell, COLOUR_NAMES, 1, 0.75))
            for cell in filled
        )
        as_wide_as_the_rows = len(filled) >= SIZES.start and widths[len(filled)] > 1
        if 2 * like_faces > len(filled) or (as_wide_as_the_rows and 2 * like_faces == len(filled)):
            break
        if as_wide_as_the_rows and _is_a_row_of_words(number, lines, like_faces):
            break
        found.append(number)
    return found


def _is_a_row_of_words(number: int, lines: Lines, like_faces: int) -> bool:
    """Whether a line is written like the rows of colours below it, although its words are unknown.

    A title differs from those rows by its capitals, or by an empty line below it.
    """
    words = [cell for cell in lines[number] if cell]
    below = [n for n in lines if n > number]
    rows = ([cell for cell in lines[n] if cell] for n in below)
    colours = next((row for row in rows if {*map(str.casefold, row)} & {*COLOUR_NAMES}), [])
    if len(below) < 2 or len(colours) != len(words) or not all(w[0].isalpha() for w in words):
        return False
    is_set_off = below[0] - number > below[1] - below[0]
    capitals = [word[0].isupper() for word in words]
    is_alike = not any(capitals) or capitals == [word[0].isupper() for word in colours]
    return not is_set_off and (is_alike or like_faces > 0)


def _as_title(line: str, cells: list[str]) -> str:
    quoted = line.lstrip(" \t,;").startswith('"')
    return " ".join(filter(None, cells) if quoted else line.strip(" \t,;|#").split())


def _without_labels(lines: Lines, texts: dict[int, str]) -> Lines:
    """Take off column letters, and row numbers where they can't be faces."""
    lines = dict(lines)
    width = None
    for number in {min(lines), max(lines)} if lines else ():
        letters = [cell.casefold() for cell in lines[number] if cell]
        if len(letters) >= SIZES.start and letters == list(COLUMNS[: len(letters)]):
            width = len(letters)
            del lines[number]

    firsts = [next((cell for cell in cells if cell), "") for cells in lines.values()]
    counting = [str(n + 1) for n in range(len(lines))]
    one_cell_more = width and all(sum(map(bool, cells)) > width for cells in lines.values())
    set_off = all(texts[number].count("|") == 1 for number in lines)
    if firsts in (counting, counting[::-1]) and (one_cell_more or set_off):
        for (number, cells), label in zip(list(lines.items()), firsts, strict=True):
            at = cells.index(label)
            lines[number] = [*cells[:at], "", *cells[at + 1 :]]
    return lines


def _face(cell: str, words: Mapping[str, Face], line: int, column: int) -> Face:
    face = _NUMBERS.get(cell) or words.get(cell.casefold())
    if face:
        return face
    if not cell:
        cause = N_("This cell is empty. Every field needs a face.")
    elif cell.casefold() in COLOUR_NAMES:
        cause = N_("“{cell}” is not one of this die's six colours.")
    else:
        cause = N_("“{cell}” is not a face. Write 1 to 6, or one of the die's colours.")
    raise BoardError(cause, cell=cell).at(line=line, cell=column).suggesting(cell, words)
