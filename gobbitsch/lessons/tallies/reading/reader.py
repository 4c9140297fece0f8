"""Reads a table as a tally. If it can be read in several ways, all of them are handed on."""

from collections.abc import Iterator
from typing import NamedTuple

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.tables.cells import Lines, numbers_in
from gobbitsch.base.tables.spreadsheets import Sheet
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.reading.headings import lesson_named
from gobbitsch.lessons.tallies.reading.layouts import Layout, best_layouts
from gobbitsch.lessons.tallies.reading.splitting import table_in
from gobbitsch.lessons.tallies.rows import LONGEST_CELL, Row, check_class_size, headings

OTHER_LESSON = N_("These are the counts of lesson {number}.")
_MOST_LAYOUTS = 3


class Reading(NamedTuple):
    rows: dict[int, Row]  # The keys are lines, or columns in a sideways table.
    skipped: list[int]  # These lines were not counted.
    layout: Layout


class Readings(NamedTuple):
    """The ways to read a table. `doubt` says why the teacher has to choose, if that is so."""

    possible: list[Reading]
    doubt: GobbitschError | None


def read_tally(text: str, lesson: Lesson) -> Readings:
    """Read a row for each pair, with an optional name. A cell that is no count is kept as text."""
    columns = len(headings(lesson))
    lines = table_in(text, columns)
    named = lesson_named(lines, lesson.edition)
    if named not in (None, 1, lesson.number):  # Any table may have lesson 1's headings.
        raise GobbitschError(OTHER_LESSON, number=named)
    layouts = best_layouts(lines, lesson)
    if len(layouts) > _MOST_LAYOUTS:  # So many numbers side by side can only be pairs.
        layouts = [each for each in layouts if each.is_sideways]
    if not layouts:
        raise _why_no_tally(lines, columns)
    if isinstance(text, Sheet):
        layouts = [_doubting_hidden(each, text.hidden_lines) for each in layouts]
    possible = [reading for each in layouts for reading in _readings(each, lines)]
    return Readings(possible, _doubt(*layouts))


def _doubting_hidden(layout: Layout, hidden_lines: frozenset[int]) -> Layout:
    pairs = layout.pairs
    hidden = hidden_lines.intersection(pairs.rows)
    if layout.is_sideways or not hidden:
        return layout
    doubt = GobbitschError(N_("This row is hidden in the spreadsheet.")).at(line=min(hidden))
    return layout._replace(pairs=pairs._replace(unsure=pairs.unsure | hidden, doubt=doubt))


def _readings(layout: Layout, lines: Lines) -> Iterator[Reading]:
    """Yield a reading without the rows that are in doubt, and then one with them."""
    rows = layout.pairs.rows
    _check_sizes(rows)
    sure = {number: row for number, row in rows.items() if number not in layout.pairs.unsure}
    for kept in (sure, rows) if layout.pairs.unsure and sure else (rows,):
        skipped = [] if layout.is_sideways else sorted(lines.keys() - kept.keys())
        yield Reading(kept, skipped, layout)


def _doubt(layout: Layout, *rivals: Layout) -> GobbitschError | None:
    if any(rival.is_sideways != layout.is_sideways for rival in rivals):
        return GobbitschError(N_("Each pair could have a row here, or a column."))
    if rivals:
        cause = N_("The counts could start in column {one} or {other}.")
        return GobbitschError(cause, one=layout.first_column, other=rivals[0].first_column)
    if not layout.explains_all and not (layout.adds_up and len(layout.pairs.counted) > 1):
        return GobbitschError(N_("It isn’t clear which columns hold the counts."))
    return layout.pairs.doubt


def _check_sizes(rows: dict[int, Row]) -> None:
    check_class_size(len(rows))
    for number, row in rows.items():
        for index, cell in enumerate((row.name, *row.cells), 1):
            if len(cell) > LONGEST_CELL:
                cause = N_("A cell can have {limit} characters at most.")
                raise GobbitschError(cause, limit=LONGEST_CELL).at(line=number, cell=index)


def _why_no_tally(lines: Lines, wanted: int) -> GobbitschError:
    counts = {number: len(numbers_in(cells)) for number, cells in lines.items()}
    if misfits := [number for number, count in counts.items() if count not in (0, wanted)]:
        cause = N_("This lesson needs {wanted} counts in a row, and this has {count}.")
        line = max(misfits, key=counts.__getitem__)
        return GobbitschError(cause, wanted=wanted, count=counts[line]).at(line=line)
    cause = N_("There are no counts here. Each line needs a name and {count} numbers.")
    return GobbitschError(cause, count=wanted)
