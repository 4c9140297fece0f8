"""Reads a table as a tally. Separators and headings are trusted, and a doubt is handed on."""

from collections.abc import Iterator
from typing import NamedTuple

from gobbitsch.base.cells import Lines, numbers_in
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.spreadsheets import Sheet
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import LONGEST_CELL, Row, headings
from gobbitsch.lessons.tallies.reading.headings import (
    lesson_named,
)
from gobbitsch.lessons.tallies.reading.layouts import Way, best_ways
from gobbitsch.lessons.tallies.reading.splitting import table_in

_MOST_WAYS = 3


class TallyError(GobbitschError):
    """Text that is no tally for this lesson."""


class Reading(NamedTuple):
    rows: dict[int, Row]  # The keys are lines, or columns in a sideways table.
    skipped: list[int]  # These lines were taken for no pair.
    is_sideways: bool


class Readings(NamedTuple):
    """Without a `doubt`, there is only one."""

    possible: list[Reading]
    doubt: GobbitschError | None


def read_tally(text: str, lesson: Lesson) -> Readings:
    """Read a row for each pair, with an optional name. A cell that is no count is kept as text."""
    lines = table_in(text, len(headings(lesson)))
    named = lesson_named(lines, lesson.edition)
    if named not in (None, 1, lesson.number):  # Any table may have lesson 1's headings.
        raise TallyError(N_("These are the counts of lesson {number}."), number=named)
    ways = best_ways(lines, lesson)
    if len(ways) > _MOST_WAYS:  # So many numbers side by side can only be pairs.
        ways = [way for way in ways if way.is_sideways]
    if not ways:
        raise _misfit(lines, lesson)
    if isinstance(text, Sheet):
        ways = [_doubting_hidden(way, text.hidden_lines) for way in ways]
    return Readings([each for way in ways for each in _readings(way, lines)], _doubt(*ways))


def _doubting_hidden(way: Way, lines: frozenset[int]) -> Way:
    hidden = lines.intersection(way.pairs.rows)
    if way.is_sideways or not hidden:
        return way
    doubt = TallyError(N_("This row is hidden in the spreadsheet.")).at(line=min(hidden))
    return way._replace(pairs=way.pairs._replace(unsure=way.pairs.unsure | hidden, doubt=doubt))


def _readings(way: Way, lines: Lines) -> Iterator[Reading]:
    """Yield the way without the rows that are in doubt, and then with them."""
    rows, unsure, _cause = way.pairs
    _check_sizes(rows)
    sure = {number: row for number, row in rows.items() if number not in unsure}
    for kept in (sure, rows) if unsure and sure else (rows,):
        skipped = [] if way.is_sideways else sorted(lines.keys() - kept.keys())
        yield Reading(kept, skipped, way.is_sideways)


def _doubt(way: Way, *rivals: Way) -> GobbitschError | None:
    if any(rival.is_sideways != way.is_sideways for rival in rivals):
        return TallyError(N_("Each pair could have a row here, or a column."))
    if rivals:
        cause = N_("The counts could start in column {one} or {other}.")
        return TallyError(cause, one=way.first_column, other=rivals[0].first_column)
    if not way.is_plain and not (way.adds_up and len(way.pairs.counted) > 1):
        return TallyError(N_("It isn’t clear which columns hold the counts."))
    return way.pairs.doubt


def _check_sizes(rows: dict[int, Row]) -> None:
    if len(rows) > MOST_PAIRS:
        cause = N_("A class has {limit} pairs at most, and this has {count}.")
        raise TallyError(cause, limit=MOST_PAIRS, count=len(rows))
    for number, row in rows.items():
        for index, cell in enumerate((row.name, *row.cells), 1):
            if len(cell) > LONGEST_CELL:
                cause = N_("A cell can have {limit} characters at most.")
                raise TallyError(cause, limit=LONGEST_CELL).at(line=number, cell=index)


def _misfit(lines: Lines, lesson: Lesson) -> TallyError:
    wanted = len(headings(lesson))
    counts = {number: len(numbers_in(cells)) for number, cells in lines.items()}
    if misfits := [number for number, count in counts.items() if count not in (0, wanted)]:
        cause = N_("This lesson needs {wanted} counts in a row, and this has {count}.")
        line = max(misfits, key=counts.__getitem__)
        return TallyError(cause, wanted=wanted, count=counts[line]).at(line=line)
    cause = N_("There are no counts here. Each line needs a name and {count} numbers.")
    return TallyError(cause, count=wanted)
