"""The ways in which a table could be a tally. Only two things speak for one."""

from itertools import zip_longest
from typing import NamedTuple

from gobbitsch.base.cells import Lines
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import Row, adds_up
from gobbitsch.lessons.tallies.reading.columns import (
    beside_counts,
    cells_at,
    name_columns,
    number_columns,
    possible_columns,
)
from gobbitsch.lessons.tallies.reading.headings import (
    are_faces,
    find_headings,
    in_order,
    known_headings,
)
from gobbitsch.lessons.tallies.reading.pairs import Pairs, last_title, pairs_among


class Way(NamedTuple):
    pairs: Pairs
    first_column: int
    is_sideways: bool
    is_plain: bool  # Headings name the columns, or every other number has a reason to be there.
    adds_up: bool  # Most rows have as many rolls as the lesson asks for.


def best_ways(lines: Lines, lesson: Lesson) -> list[Way]:
    """A table is also tried sideways, unless its words or its sums settle it the right way up."""
    upright = _Table(lines, lesson, is_sideways=False)
    ways = upright.ways()
    has_our_words = upright.headed and not are_faces(upright.known)
    if not has_our_words and not any(way.is_plain and way.adds_up for way in ways):
        turned = enumerate(map(list, zip_longest(*lines.values(), fillvalue="")), 1)
        ways += _Table(dict(turned), lesson, is_sideways=True).ways()
    best = max((way.is_plain + way.adds_up for way in ways), default=0)
    return [way for way in ways if way.is_plain + way.adds_up == best]


class _Table:
    def __init__(self, lines: Lines, lesson: Lesson, *, is_sideways: bool) -> None:
        self._lines = lines
        self._experiments = lesson.experiments()
        self._is_sideways = is_sideways
        self.known = known_headings(lesson.number, lesson.edition)
        self.headed = find_headings(lines, self.known)

    def ways(self) -> list[Way]:
        if self.headed:
            way = self._read(*self.headed)
            return [way] if way.pairs.counted else []
        runs = dict.fromkeys(possible_columns(self._lines, self._experiments))
        return list(filter(None, map(self._by_shape, runs)))

    def _read(self, heading: int, columns: tuple[int, ...]) -> Way:
        body = {number: cells for number, cells in self._lines.items() if number > heading}
        names = name_columns(body, columns, self._lines.get(heading, ()))
        rows = {
            number: Row(" ".join(filter(None, cells_at(cells, names))), cells_at(cells, columns))
            for number, cells in body.items()
        }
        pairs = pairs_among(rows, self._experiments)
        fits = [adds_up(row.cells, self._experiments) for row in pairs.counted.values()]
        return Way(pairs, min(columns) + 1, self._is_sideways, True, 2 * sum(fits) > len(fits))

    def _by_shape(self, columns: tuple[int, ...]) -> Way | None:
        title = last_title(self._lines, columns)
        way = self._read(title, in_order(columns, self._lines.get(title, ()), self.known))
        body = {number: self._lines[number] for number in way.pairs.counted}
        numbers = set(number_columns(body))
        is_cut_off = columns[-1] >= max(map(len, self._lines.values()))
        if numbers.isdisjoint(columns) or (is_cut_off and not way.adds_up):
            return None
        idle, sums = beside_counts(body, columns, self._experiments)
        if numbers <= {*columns, *idle, *sums}:
            is_usual = not self._is_sideways and idle.isdisjoint(columns)
            return way._replace(is_plain=is_usual or way.adds_up)
        # Part of a table could add up by luck, with an empty column or with a few of many pairs.
        is_luck = self._is_sideways or not numbers.issuperset(columns)
        return None if is_luck else way._replace(is_plain=False)
