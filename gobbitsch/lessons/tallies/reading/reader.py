"""Tries each way in which a text could be a tally, and takes the one whose rows add up."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from gobbitsch.base.cells import SEPARATORS, Lines, number_in, split, visible
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import LARGEST_TEXT_FILE
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.curriculum import all_lessons, lesson_for
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import LONGEST_CELL, Row, count_in, headings
from gobbitsch.lessons.tallies.reading.columns import (
    by_headings,
    by_shape,
    possible_columns,
    used_columns,
)
from gobbitsch.lessons.tallies.reading.rows import adds_up, cells_at, pairs_among

_MOST_LINES = 2 * MOST_PAIRS  # This limits columns too, and leaves room for titles and totals.
_BESIDE_COUNTS = 3  # A sideways table may have lines for a title, the names and the totals.
_MOST_TRIED = 5


class TallyError(GobbitschError):
    """Text that is no tally for this lesson."""


class ParsedTally(NamedTuple):
    rows: dict[int, Row]  # The keys are lines, or columns in a sideways table.
    skipped: list[int]  # These lines were taken for a title, headings or totals.
    is_sideways: bool


class _Way(NamedTuple):
    lines: Lines
    columns: tuple[int, ...]
    heading: int  # This is the line with our own headings, or 0 if there is none.
    is_sideways: bool
    splitting: int = 0  # A lower number is likelier, since spaces part cells only if no mark does.


def read_tally(text: str, lesson: Lesson) -> ParsedTally:
    """Read a row for each pair, with an optional name. A cell that is no count is kept as text."""
    tables = _tables(text)
    named = _lesson_named(tables, lesson.edition)
    if named not in (None, 1, lesson.number):  # Any table may have lesson 1's headings.
        raise TallyError(N_("These are the counts of lesson {number}."), number=named)
    if parsed := _by_sums(tables, lesson):
        return _checked(parsed, lesson)
    lines = max(tables, key=_numbers_in)
    if not _numbers_in(lines):
        raise _no_counts(lesson)
    columns = by_shape(lines, lesson.experiments())
    return _checked(_parsed(_Way(lines, columns, 0, False), lesson), lesson)


def lesson_named(text: str, edition: Edition) -> int | None:
    """The lesson whose headings the text has."""
    return _lesson_named(_tables(text), edition)


def _lesson_named(tables: list[Lines], edition: Edition) -> int | None:
    lines = [{cell.casefold() for cell in cells} for table in tables for cells in table.values()]
    for lesson in reversed(all_lessons(edition, Translator("en"))):
        for labels in _known_headings(lesson):
            telling = labels if labels[0].isdecimal() else labels[:1]
            if any(cells.issuperset(telling) for cells in lines):
                return lesson.number
    return None


def _known_headings(lesson: Lesson) -> list[list[str]]:
    spoken = (lesson_for(lesson.number, lesson.edition, Translator(lang)) for lang in LANGUAGES)
    return [[heading.casefold() for heading in headings(each)] for each in spoken]


def _tables(text: str) -> list[Lines]:
    """The text, split at each mark that could part its cells."""
    if len(text) > LARGEST_TEXT_FILE:
        cause = N_("The text is too long. The limit is {limit} characters.")
        raise TallyError(cause, limit=LARGEST_TEXT_FILE)
    text = "\n".join(visible(text).splitlines())
    text = re.sub(r"""\A"?sep=.["\t;,]*(?=\n)""", "", text, flags=re.IGNORECASE)
    text = re.sub(r"(?m)^[ |:+]*---[-|:+ ]*$", "", text)  # This drops a rule under the headings.
    tables = [split(text, mark) for mark in SEPARATORS if mark in text]
    spaced = enumerate(map(_at_spaces, text.splitlines()), 1)
    tables.append({number: cells for number, cells in spaced if any(cells)})
    tables = [{n: [c.removeprefix("'") for c in cells] for n, cells in t.items()} for t in tables]
    small = [t for t in tables if max(len(t), len(used_columns(t))) <= _MOST_LINES]
    if max(map(_numbers_in, tables)) > max(map(_numbers_in, small), default=-1):
        cause = N_("This table is too large. A class has {limit} pairs at most.")
        raise TallyError(cause, limit=MOST_PAIRS)
    return small


def _at_spaces(line: str) -> list[str]:
    """The words before the first number are the name."""
    words = line.split()
    numbers = (index for index, word in enumerate(words) if number_in(word) is not None)
    start = next(numbers, len(words))
    return [" ".join(words[:start]), *words[start:]]


def _numbers_in(lines: Lines) -> int:
    return sum(number_in(cell) is not None for cells in lines.values() for cell in cells if cell)


def _ways(tables: list[Lines], lesson: Lesson) -> Iterator[_Way]:
    known = _known_headings(lesson)
    experiments = lesson.experiments()
    for is_sideways in (False, True):
        for splitting, table in enumerate(tables):
            lines = _turned(table) if is_sideways else table
            if found := by_headings(lines, known):
                yield _Way(lines, found.columns, found.line, is_sideways, splitting)
            for columns in possible_columns(lines, experiments):
                # Of many pairs, a few in a row may add up by luck.
                used = used_columns(lines)
                is_whole = max(columns) <= used[-1] and len(used) <= len(columns) + _BESIDE_COUNTS
                if is_whole or not is_sideways:
                    yield _Way(lines, columns, 0, is_sideways, splitting)


def _turned(lines: Lines) -> Lines:
    columns = enumerate(zip_longest(*lines.values(), fillvalue=""), 1)
    return {number: list(cells) for number, cells in columns if any(cells)}


def _by_sums(tables: list[Lines], lesson: Lesson) -> ParsedTally | None:
    """Read the table in the likeliest way that has our headings, or in which most rows add up."""
    experiments = lesson.experiments()
    has_words = not headings(lesson)[0].isdecimal()

    def fitting(way: _Way) -> list[list[int | None]]:
        rows = (cells_at(line, way.columns) for line in way.lines.values())
        return [list(map(count_in, row)) for row in rows if adds_up(row, experiments)]

    def merit(way: _Way) -> tuple[int, ...]:
        is_headed = bool(way.heading)
        filled = len(set(way.columns).intersection(used_columns(way.lines)))
        is_inside = max(way.columns) < max(map(len, way.lines.values()))
        plainness = not way.is_sideways, -way.splitting, filled, is_inside
        return is_headed and has_words, len(fitting(way)), is_headed, *plainness

    rated = [(merit(way), way) for way in _ways(tables, lesson) if way.heading or fitting(way)]
    rated.sort(key=lambda each: each[0], reverse=True)
    for rank, (rating, way) in enumerate(rated):
        if rank >= _MOST_TRIED and not way.heading:
            continue
        parsed = _parsed(way, lesson)
        if way.heading or 2 * len(fitting(way)) >= sum(
            not r.is_empty for r in parsed.rows.values()
        ):
            rivals = (w for r, w in rated if r == rating and fitting(w) != fitting(way))
            if other := next(rivals, None):
                cause = N_(
                    "The counts could start in column {one} or {other}. Delete what doesn’t belong."
                )
                raise TallyError(cause, one=way.columns[0] + 1, other=other.columns[0] + 1)
            return parsed
    return None


def _parsed(way: _Way, lesson: Lesson) -> ParsedTally:
    below = {number: cells for number, cells in way.lines.items() if number > way.heading}
    rows = {
        number: Row(" ".join(filter(None, cells[: min(way.columns)])), cells_at(cells, way.columns))
        for number, cells in below.items()
    }
    pairs = pairs_among(rows, lesson.experiments(), has_heading=bool(way.heading))
    skipped = [] if way.is_sideways else sorted(way.lines.keys() - pairs.keys())
    return ParsedTally(pairs, skipped, way.is_sideways)


def _checked(parsed: ParsedTally, lesson: Lesson) -> ParsedTally:
    if all(row.is_empty for row in parsed.rows.values()):
        raise _no_counts(lesson)
    if len(parsed.rows) > MOST_PAIRS:
        cause = N_("A class has {limit} pairs at most, and this has {count}.")
        raise TallyError(cause, limit=MOST_PAIRS, count=len(parsed.rows))
    for number, row in parsed.rows.items():
        for index, cell in enumerate((row.name, *row.cells), 1):
            if len(cell) > LONGEST_CELL:
                cause = N_("A cell can have {limit} characters at most.")
                raise TallyError(cause, limit=LONGEST_CELL).at(line=number, cell=index)
    return parsed


def _no_counts(lesson: Lesson) -> TallyError:
    cause = N_("There are no counts here. Each line needs a name and {count} numbers.")
    return TallyError(cause, count=len(headings(lesson)))
