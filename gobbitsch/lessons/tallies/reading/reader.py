"""Reads a table as a tally. Separators and headings are trusted, and a doubt is handed on."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gobbitsch.base.cells import Lines, numbers_in
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.spreadsheets import Sheet
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import LONGEST_CELL, Row, adds_up, headings
from gobbitsch.lessons.tallies.reading.columns import (
    cells_at,
    counts_up,
    is_a_sum,
    is_as_asked,
    name_columns,
    number_columns,
    possible_columns,
)
from gobbitsch.lessons.tallies.reading.headings import (
    NAMES,
    find_headings,
    known_headings,
    lesson_named,
)
from gobbitsch.lessons.tallies.reading.rows import Pairs, last_title, pairs_among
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


class _Way(NamedTuple):
    """One choice of columns, and the two things that can speak for it."""

    pairs: Pairs
    columns: tuple[int, ...]
    is_sideways: bool
    is_plain: bool  # Headings name the columns, or every other number has a reason to be there.
    adds_up: bool  # Most rows have as many rolls as the lesson asks for.
    is_headed: bool = False


def read_tally(text: str, lesson: Lesson) -> Readings:
    """Read a row for each pair, with an optional name. A cell that is no count is kept as text."""
    lines = table_in(text, len(headings(lesson)))
    named = lesson_named(lines, lesson.edition)
    if named not in (None, 1, lesson.number):  # Any table may have lesson 1's headings.
        raise TallyError(N_("These are the counts of lesson {number}."), number=named)
    ways = _best_ways(lines, lesson)
    if len(ways) > _MOST_WAYS:  # So many numbers side by side can only be pairs.
        ways = [way for way in ways if way.is_sideways]
    if not ways:
        raise _misfit(lines, lesson)
    hidden = text.hidden_lines if isinstance(text, Sheet) else frozenset[int]()
    possible = [reading for way in ways for reading in _readings(way, lines, hidden)]
    return Readings(possible, _doubt(ways, hidden))


def _best_ways(lines: Lines, lesson: Lesson) -> list[_Way]:
    """A table is turned sideways only if it leaves a doubt the right way up."""
    ways = _ways(lines, lesson, is_sideways=False)
    has_own_words = any(way.is_headed for way in ways) and not headings(lesson)[0].isdecimal()
    if not has_own_words and not any(way.is_plain and way.adds_up for way in ways):
        turned = enumerate(map(list, zip_longest(*lines.values(), fillvalue="")), 1)
        ways += _ways(dict(turned), lesson, is_sideways=True)
    best = max((way.is_plain + way.adds_up for way in ways), default=0)
    return [way for way in ways if way.is_plain + way.adds_up == best]


def _ways(lines: Lines, lesson: Lesson, *, is_sideways: bool) -> list[_Way]:
    experiments = lesson.experiments()
    if headed := find_headings(lines, known_headings(lesson.number, lesson.edition)):
        pairs = _pairs(lines, headed.line, headed.columns, experiments)
        way = _Way(pairs, headed.columns, is_sideways, True, _add_up(pairs, experiments), True)
        return [way] if pairs.counted else []
    runs = dict.fromkeys(possible_columns(lines, experiments))
    return list(filter(None, (_by_shape(lines, run, experiments, is_sideways) for run in runs)))


def _by_shape(
    lines: Lines, columns: tuple[int, ...], experiments: Sequence[Experiment], is_sideways: bool
) -> _Way | None:
    title = last_title(lines, columns)
    pairs = _pairs(lines, title, columns, experiments)
    body = {number: lines[number] for number in pairs.counted}
    numbers = set(number_columns(body))
    if numbers.isdisjoint(columns) or all(
        map(NAMES.search, cells_at(lines.get(title, ()), columns))
    ):
        return None
    numbering = {n for n in [min(numbers)] if counts_up(body, n)}
    asked = {n for n in numbers if n >= columns[0] and is_as_asked(body, n, experiments)}
    sums = {n for n in numbers if n > columns[0] and is_a_sum(body, n, columns)}
    is_whole = numbers <= {*columns, *numbering, *asked, *sums}
    fits = _add_up(pairs, experiments)
    is_cut_off = columns[-1] >= max(map(len, lines.values()))
    # With an empty column, or with a few of many pairs, a table could add up by luck.
    if not is_whole and (is_sideways or not numbers.issuperset(columns)):
        return None
    if is_cut_off and not fits:
        return None
    is_odd = is_sideways or not (numbering | asked).isdisjoint(columns)
    return _Way(pairs, columns, is_sideways, is_whole and (fits or not is_odd), fits)


def _pairs(
    lines: Lines, heading: int, columns: tuple[int, ...], experiments: Sequence[Experiment]
) -> Pairs:
    body = {number: cells for number, cells in lines.items() if number > heading}
    names = name_columns(body, columns, lines.get(heading, ()))
    rows = {
        number: Row(" ".join(filter(None, cells_at(cells, names))), cells_at(cells, columns))
        for number, cells in body.items()
    }
    return pairs_among(rows, experiments)


def _add_up(pairs: Pairs, experiments: Sequence[Experiment]) -> bool:
    counted = pairs.counted.values()
    return 2 * sum(adds_up(row.cells, experiments) for row in counted) > len(counted)


def _readings(way: _Way, lines: Lines, hidden: frozenset[int]) -> Iterator[Reading]:
    """Yield the way without the rows that are in doubt, and then with them."""
    rows = way.pairs.rows
    _check_sizes(rows)
    unsure = way.pairs.unsure
    hidden = frozenset() if way.is_sideways else hidden.intersection(rows)
    for left_out in dict.fromkeys([unsure | hidden, unsure, hidden, frozenset()]):
        if kept := {number: row for number, row in rows.items() if number not in left_out}:
            skipped = [] if way.is_sideways else sorted(lines.keys() - kept.keys())
            yield Reading(kept, skipped, way.is_sideways)


def _doubt(ways: list[_Way], hidden: frozenset[int]) -> GobbitschError | None:
    way, *rivals = ways
    if any(rival.is_sideways != way.is_sideways for rival in rivals):
        return TallyError(N_("Each pair could have a row here, or a column."))
    if rivals:
        cause = N_("The counts could start in column {one} or {other}.")
        return TallyError(cause, one=way.columns[0] + 1, other=rivals[0].columns[0] + 1)
    if not way.is_plain and not (way.adds_up and len(way.pairs.counted) > 1):
        return TallyError(N_("It isn’t clear which columns hold the counts."))
    if not way.is_sideways and (found := hidden.intersection(way.pairs.rows)):
        return TallyError(N_("This row is hidden in the spreadsheet.")).at(line=min(found))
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
