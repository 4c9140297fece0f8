"""A pair's row of counts, kept as it was typed, and what its numbers add up to."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.tables.cells import number_in
from gobbitsch.base.translator import Translator
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.experiment import Experiment, column_parts
from gobbitsch.lessons.lesson import Lesson

LONGEST_CELL = 100
MOST_IN_A_CELL = 999
_NO_COUNT = N_("“{cell}” is not a number from 0 to {most}.")


class Row(NamedTuple):
    """One pair's counts.

    `taps` lists the columns that its tablet counted up, for the tablet's Undo. If that takes rolls
    out of a finished row, `finished` keeps the cells for the teacher's Undo.
    """

    name: str
    cells: tuple[str, ...]
    taps: tuple[int, ...] = ()
    finished: tuple[str, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not any(cell.strip() for cell in self.cells)

    @property
    def is_readable(self) -> bool:
        return None not in map(count_in, self.cells)

    @property
    def counts(self) -> tuple[int, ...]:
        """The cells as numbers. A cell that can't be read counts as 0."""
        return tuple(count_in(cell) or 0 for cell in self.cells)

    def with_typed(self, column: int, *texts: str) -> "Row":
        """Type into the boxes from this column on. Column 0 has the name, and the counts follow."""
        if not column:
            return self._replace(name=texts[0])
        cells = list(self.cells)
        cells[column - 1 : column - 1 + len(texts)] = texts
        return Row(self.name, tuple(cells))

    def surpluses(self, experiments: Sequence[Experiment]) -> list[int]:
        """For each experiment, how many more rolls the row has than a pair is asked to make."""
        counted = zip(experiments, totals([self], experiments), strict=True)
        return [sum(counts) - experiment.times for experiment, counts in counted]

    def adds_up(self, experiments: Sequence[Experiment]) -> bool:
        return self.is_readable and not any(self.surpluses(experiments))

    def remark(self, experiments: Sequence[Experiment], _: Translator) -> str:
        """Say what is wrong with the row. If nothing is, the text is empty."""
        if self.finished:
            return _("This pair had finished, and its tablet took rolls back. Undo restores them.")
        for cell in self.cells:
            if count_in(cell) is None:
                return _(_NO_COUNT).format(cell=cell[:12], most=MOST_IN_A_CELL)
        for experiment, surplus in zip(experiments, self.surpluses(experiments), strict=True):
            if surplus and not self.is_empty:
                text = _("Adds up to {total}, not {times}.")
                return text.format(total=experiment.times + surplus, times=experiment.times)
        return ""


def count_in(cell: str) -> int | None:
    """Read a cell's count. An empty cell or a dash is 0, and anything unreadable is None."""
    number = 0 if cell.strip() in ("", "-", "–") else number_in(cell)
    return number if number is not None and number <= MOST_IN_A_CELL else None


def checked_count(cell: str, line: int | None = None) -> int:
    """Read a cell's count, and refuse a cell that can't be read."""
    count = count_in(cell)
    if count is None:
        raise GobbitschError(_NO_COUNT, cell=cell, most=MOST_IN_A_CELL).at(line=line)
    return count


def check_class_size(pairs: int) -> None:
    if pairs > MOST_PAIRS:
        cause = N_("A class has {limit} pairs at most, and this has {count}.")
        raise GobbitschError(cause, limit=MOST_PAIRS, count=pairs)


def totals(rows: Collection[Row], experiments: Sequence[Experiment]) -> list[list[int]]:
    """Add up each outcome of each experiment. Rows with too many or too few rolls count too."""
    sums: list[list[int]] = [[] for _experiment in experiments]
    counts = [row.counts for row in rows]
    for column, part in enumerate(column_parts(experiments)):
        sums[part].append(sum(each[column] for each in counts))
    return sums


def headings(lesson: Lesson) -> list[str]:
    experiments = lesson.experiments()
    return [
        f"{experiment.title}: {outcome.label}" if len(experiments) > 1 else outcome.label
        for experiment in experiments
        for outcome in experiment.outcomes
    ]


def pair_stand_in(pair: int, _: Translator) -> str:
    """What a pair is called while it has no name."""
    return _("Pair {number}").format(number=pair + 1)


def as_table(rows: Sequence[Row], labels: Sequence[str], _: Translator) -> list[list[str | int]]:
    """Lay the rows out for a spreadsheet. Each has a name, so an absent pair keeps its line."""

    def typed(cell: str) -> str | int:
        number = number_in(cell)
        return cell if number is None else number

    used = max((n for n, row in enumerate(rows, 1) if row.name or not row.is_empty), default=0)
    lines: list[list[str | int]] = [
        [row.name or pair_stand_in(pair, _), *map(typed, row.cells)]
        for pair, row in enumerate(rows[:used])
    ]
    return [[_("Pair"), *labels], *lines]
