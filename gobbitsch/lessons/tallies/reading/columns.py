"""Which columns of a table could hold the counts, and which hold the names."""

import re
from collections.abc import Iterator, Sequence

from gobbitsch.base.cells import Lines, numbers_in
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.tallies.reading.headings import NAMES

# A form adds a time and an e-mail address to each answer. Neither belongs on a projector.
_PRIVATE = re.compile(r"\d:\d\d|\d[-./]\d\d?[-./]\d|\w@[\w-]+\.\w")


def cells_at(cells: Sequence[str], columns: Sequence[int]) -> tuple[str, ...]:
    return tuple(cells[column] if column < len(cells) else "" for column in columns)


def column_of(lines: Lines, column: int) -> list[str]:
    """A column's cells, without the empty ones."""
    return [cells[column] for cells in lines.values() if column < len(cells) and cells[column]]


def number_columns(lines: Lines) -> list[int]:
    """The columns that are filled with numbers, at least by half."""
    columns = {n: column_of(lines, n) for n in range(_width(lines))}
    return [n for n, cells in columns.items() if 2 * len(numbers_in(cells)) >= len(cells) > 0]


def possible_columns(lines: Lines, experiments: Sequence[Experiment]) -> Iterator[tuple[int, ...]]:
    """Yield runs of columns. One may skip empty ones, or the total after each experiment."""
    lines = {n: cells for n, cells in lines.items() if numbers_in(cells)}
    numbers = number_columns(lines)
    width = _width(lines)
    open_columns = [n for n in range(width) if n in numbers or not column_of(lines, n)]
    if open_columns[-2:] == numbers[-2:] or len(open_columns) == 1:
        open_columns.append(width)  # A workbook has no trace of a last column that is empty.
    parts = [n for n, experiment in enumerate(experiments) for _outcome in experiment.outcomes]
    for columns in (open_columns, numbers):
        for gap in (0, 1):
            steps = [n + gap * part for n, part in enumerate(parts)]
            for start in range(len(columns) - steps[-1]):
                yield tuple(columns[start + step] for step in steps)


def beside_counts(
    pairs: Lines, counts: tuple[int, ...], experiments: Sequence[Experiment]
) -> tuple[set[int], set[int]]:
    """The columns that number the pairs or say how often to roll, and those that add counts up."""

    def added(*columns: int) -> list[int]:
        return [sum(numbers_in(cells_at(cells, columns))) for cells in pairs.values()]

    filled = {n: numbers_in(column_of(pairs, n)) for n in number_columns(pairs)}
    asked = [{experiment.times} for experiment in experiments]
    idle = {n for n, numbers in filled.items() if n >= counts[0] and set(numbers) in asked}
    first = filled[min(filled)]
    if first == sorted(set(first) - {0}) and first[-1] < 2 * len(pairs):  # Some may be absent.
        idle.add(min(filled))
    later = (n for n in filled if n > counts[0])
    return idle, {n for n in later if added(n) in (added(*counts), added(n - 2, n - 1))}


def name_columns(lines: Lines, counts: tuple[int, ...], heading: Sequence[str]) -> list[int]:
    """Those headed as names, or else those before the counts, or else the first text after them."""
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
