"""Which columns of a table could hold the counts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gobbitsch.base.cells import Lines, number_in
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.tallies.reading.rows import cells_at, is_heading


class Headed(NamedTuple):
    line: int
    columns: tuple[int, ...]


def used_columns(lines: Lines) -> list[int]:
    return sorted({index for cells in lines.values() for index, cell in enumerate(cells) if cell})


def by_headings(lines: Lines, known: Sequence[Sequence[str]]) -> Headed | None:
    """Headings that we know say which column is which, in any order."""
    for number, cells in lines.items():
        folded = [str(number_in(cell) or cell).casefold() for cell in cells]
        numbers = sum(cell.isdecimal() for cell in folded)
        for labels in known:
            # Where the headings are the faces, a pair's row may hold all six beside other numbers.
            is_pair = labels[0].isdecimal() and numbers != len(labels)
            if set(labels) <= set(folded) and not is_pair:
                return Headed(number, tuple(map(folded.index, labels)))
    return None


def possible_columns(lines: Lines, experiments: Sequence[Experiment]) -> list[tuple[int, ...]]:
    """Yield runs of columns, which may skip empty ones and totals, and may lack the last."""
    wanted = sum(len(experiment.outcomes) for experiment in experiments)
    used = used_columns(lines)
    near = sorted({column + step for column in used for step in range(-1, wanted)} - {-1})
    with_gaps = [column for column in near if column <= used[-1] + 1]
    counts = [column for column in used if not _holds_totals(lines, column, experiments)]
    runs = (
        tuple(columns[start : start + wanted])
        for columns in (with_gaps, used, counts)
        for start in range(len(columns) - wanted + 1)
    )

    def starts_with_totals(run: tuple[int, ...]) -> bool:
        """Whether the first column adds up counts to its left, which would be taken for names."""
        before = _numbers(lines, run[0] - 1) if run[0] else []
        is_numbering = before == list(range(1, len(before) + 1))
        return not is_numbering and _holds_totals(lines, run[0], experiments)

    return [run for run in dict.fromkeys(runs) if not starts_with_totals(run)]


def by_shape(lines: Lines, experiments: Sequence[Experiment]) -> tuple[int, ...]:
    """Pick the columns by the table's shape, for a class that didn't roll as often as asked."""
    wanted = sum(len(experiment.outcomes) for experiment in experiments)
    lines = {n: cells for n, cells in lines.items() if not is_heading(cells[1:])} or lines
    counts = [
        column
        for column in used_columns(lines)
        if 2 * len(_numbers(lines, column)) >= sum(any(c[column:][:1]) for c in lines.values())
        and not _holds_totals(lines, column, experiments)
    ]
    if len(counts) > wanted and _ends_in_a_sum(lines, counts[-wanted - 1 :]):
        counts.pop()
    if len(counts) == wanted + 1 and _counts_up(_numbers(lines, counts[0])):
        counts.pop(0)  # The first column only numbers the pairs.
    if counts and counts[-1] - counts[0] + 1 == wanted:  # A column of noughts may be left empty.
        counts = list(range(counts[0], counts[-1] + 1))
    if len(counts) != wanted:
        cause = N_("This lesson needs {wanted} counts in a row, and this has {count}.")
        longest = max(lines, key=lambda number: sum(map(bool, lines[number])))
        raise GobbitschError(cause, wanted=wanted, count=len(counts)).at(line=longest)
    return tuple(counts)


def _numbers(lines: Lines, column: int) -> list[int]:
    found = (number_in(cells[column]) for cells in lines.values() if column < len(cells))
    return [number for number in found if number is not None]


def _holds_totals(lines: Lines, column: int, experiments: Sequence[Experiment]) -> bool:
    totals = {experiment.times for experiment in experiments}
    return 2 * sum(number in totals for number in _numbers(lines, column)) > len(lines)


def _ends_in_a_sum(lines: Lines, columns: Sequence[int]) -> bool:
    rows = ([number_in(c) or 0 for c in cells_at(cells, columns)] for cells in lines.values())
    return 2 * sum(sum(parts) == total for *parts, total in rows) > len(lines)


def _counts_up(numbers: Sequence[int]) -> bool:
    return all(before < after for before, after in pairwise(numbers))
