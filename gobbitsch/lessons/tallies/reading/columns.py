"""Which columns of a table could hold the counts, and which hold the names."""

import re
from collections.abc import Iterator, Sequence

from gobbitsch.base.tables.cells import Lines, numbers_in
from gobbitsch.lessons.experiment import Experiment, column_parts
from gobbitsch.lessons.tallies.reading.headings import NAMES

# A form adds a time and an e-mail address to each answer. Neither belongs on a projector.
_PRIVATE = re.compile(r"\d:\d\d|\d[-./]\d\d?[-./]\d|\w@[\w-]+\.\w")


def cells_at(cells: Sequence[str], columns: Sequence[int]) -> tuple[str, ...]:
    return tuple(cells[column] if column < len(cells) else "" for column in columns)


def column_of(lines: Lines, column: int) -> list[str]:
    """A column's cells, without the empty ones."""
    return [cells[column] for cells in lines.values() if column < len(cells) and cells[column]]


def number_columns(lines: Lines) -> list[int]:
    """The columns in which at least half of the filled cells are numbers."""
    columns = {n: column_of(lines, n) for n in range(_width(lines))}
    return [n for n, cells in columns.items() if 2 * len(numbers_in(cells)) >= len(cells) > 0]


def possible_columns(lines: Lines, experiments: Sequence[Experiment]) -> Iterator[tuple[int, ...]]:
    """Yield each run of columns that could hold the counts.

    A run may skip empty columns, and a column of totals after each experiment.
    """
    lines = {n: cells for n, cells in lines.items() if numbers_in(cells)}
    numbers = number_columns(lines)
    width = _width(lines)
    open_columns = [n for n in range(width) if n in numbers or not column_of(lines, n)]
    if open_columns[-2:] == numbers[-2:] or len(open_columns) == 1:
        open_columns.append(width)  # A workbook has no trace of a last column that is empty.
    for columns in (open_columns, numbers):
        for gap in (0, 1):
            steps = [n + gap * part for n, part in enumerate(column_parts(experiments))]
            for start in range(len(columns) - steps[-1]):
                yield tuple(columns[start + step] for step in steps)


def label_columns(
    pairs: Lines, counts: tuple[int, ...], experiments: Sequence[Experiment]
) -> set[int]:
    """The columns that only number the pairs, or say how often each was to roll."""
    filled = {n: numbers_in(column_of(pairs, n)) for n in number_columns(pairs)}
    asked = [{experiment.times} for experiment in experiments]
    labels = {n for n, numbers in filled.items() if n >= counts[0] and set(numbers) in asked}
    first = filled[min(filled)]
    if first == sorted(set(first) - {0}) and first[-1] < 2 * len(pairs):  # Some may be absent.
        labels.add(min(filled))
    return labels


def sum_columns(pairs: Lines, counts: tuple[int, ...]) -> set[int]:
    """The columns that add up all the counts, or the two columns before them."""

    def added(*columns: int) -> list[int]:
        return [sum(numbers_in(cells_at(cells, columns))) for cells in pairs.values()]

    later = (n for n in number_columns(pairs) if n > counts[0])
    return {n for n in later if added(n) in (added(*counts), added(n - 2, n - 1))}


def name_columns(lines: Lines, counts: tuple[int, ...], heading: Sequence[str]) -> list[int]:
    """Names are under a heading such as "Pair", or else before the counts, or else after them."""
    others = [n for n in range(_width(lines)) if n not in counts and column_of(lines, n)]
    public = [n for n in others if not _is_private(column_of(lines, n))]
    headed = [n for n, cell in enumerate(heading) if n in public and NAMES.search(cell)]
    before = [n for n in public if n < min(counts)]
    texts = sorted(set(public) - set(number_columns(lines)))
    filled = [n for n in texts if 2 * len(column_of(lines, n)) > len(lines)]
    return headed or before or filled[:1]


def _is_private(cells: list[str]) -> bool:
    return 2 * sum(bool(_PRIVATE.search(cell)) for cell in cells) >= len(cells)


def _width(lines: Lines) -> int:
    return max(map(len, lines.values()), default=0)
