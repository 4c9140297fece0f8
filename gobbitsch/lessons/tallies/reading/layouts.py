"""The layouts that a table of counts could have, and which of them are the most believable."""

from itertools import zip_longest
from typing import NamedTuple

from gobbitsch.base.tables.cells import Lines
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.reading.columns import (
    cells_at,
    label_columns,
    name_columns,
    number_columns,
    possible_columns,
    sum_columns,
)
from gobbitsch.lessons.tallies.reading.headings import NAMES, known_headings
from gobbitsch.lessons.tallies.reading.pairs import Pairs, last_title, pairs_among
from gobbitsch.lessons.tallies.rows import Row


class Layout(NamedTuple):
    """One guess at which columns hold the counts, with the pairs that follow from it."""

    pairs: Pairs
    first_column: int
    is_sideways: bool  # Each pair has a column of the table, and not a line.
    adds_up: bool  # Most rows have as many rolls as the lesson asks for.
    explains_all: bool = True  # Headings name the counts, or no other number is left unexplained.
    guessed_titles: tuple[int, ...] = ()  # These lines only look like titles, and may be pairs.


def best_layouts(lines: Lines, lesson: Lesson) -> list[Layout]:
    """A table is also tried sideways, unless its words or its sums show that it is upright."""
    upright = _Table(lines, lesson, is_sideways=False)
    layouts = upright.layouts()
    has_our_words = upright.heading_line and not upright.known.are_faces
    if not has_our_words and not any(each.explains_all and each.adds_up for each in layouts):
        turned = enumerate(map(list, zip_longest(*lines.values(), fillvalue="")), 1)
        layouts += _Table(dict(turned), lesson, is_sideways=True).layouts()
    best = max((each.explains_all + each.adds_up for each in layouts), default=0)
    return [each for each in layouts if each.explains_all + each.adds_up == best]


class _Table:
    def __init__(self, lines: Lines, lesson: Lesson, *, is_sideways: bool) -> None:
        self._lines = lines
        self._experiments = lesson.experiments()
        self._is_sideways = is_sideways
        self.known = known_headings(lesson.number, lesson.edition)
        self.heading_line = self.known.find(lines)

    def layouts(self) -> list[Layout]:
        if self.heading_line:
            layout = self._read(*self.heading_line)
            return [layout] if layout.pairs.counted else []
        runs = dict.fromkeys(possible_columns(self._lines, self._experiments))
        return list(filter(None, map(self._guess, runs)))

    def _read(self, heading: int, columns: tuple[int, ...]) -> Layout:
        """Read the counts in these columns, from the lines below the line `heading`."""
        body = {number: cells for number, cells in self._lines.items() if number > heading}
        names = name_columns(body, columns, self._lines.get(heading, ()))
        rows = {
            number: Row(" ".join(filter(None, cells_at(cells, names))), cells_at(cells, columns))
            for number, cells in body.items()
        }
        pairs = pairs_among(rows, self._experiments)
        fits = [row.adds_up(self._experiments) for row in pairs.counted.values()]
        return Layout(pairs, min(columns) + 1, self._is_sideways, 2 * sum(fits) > len(fits))

    def _guess(self, columns: tuple[int, ...]) -> Layout | None:
        """Try these columns of a table that lacks the lesson's headings. None if they can't be."""
        title = last_title(self._lines, columns)
        title_cells = self._lines.get(title, ())
        layout = self._read(title, self.known.in_order(columns, title_cells))
        if not self._is_sideways and not any(map(NAMES.fullmatch, title_cells)):
            layout = layout._replace(guessed_titles=tuple(n for n in self._lines if n <= title))
        body = {number: self._lines[number] for number in layout.pairs.counted}
        numbers = set(number_columns(body))
        is_cut_off = columns[-1] >= max(map(len, self._lines.values()))
        if numbers.isdisjoint(columns) or (is_cut_off and not layout.adds_up):
            return None
        labels = label_columns(body, columns, self._experiments)
        if numbers <= {*columns, *labels, *sum_columns(body, columns)}:
            is_usual = not self._is_sideways and labels.isdisjoint(columns)
            return layout._replace(explains_all=is_usual or layout.adds_up)
        # Part of a table could add up by luck, with an empty column or with a few of many pairs.
        is_luck = self._is_sideways or not numbers.issuperset(columns)
        return None if is_luck else layout._replace(explains_all=False)
