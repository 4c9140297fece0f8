"""A class's guesses and counts in one lesson, kept as they were typed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gobbitsch.base.cells import number_in
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Lesson

LONGEST_CELL = 100
MOST_IN_A_CELL = 999


class Row(NamedTuple):
    """One pair's counts. `taps` lists the columns that its tablet counted up, for its Undo."""

    name: str
    cells: tuple[str, ...]
    taps: tuple[int, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not any(cell.strip() for cell in self.cells)

    def with_cell(self, column: int, text: str, taps: tuple[int, ...] = ()) -> "Row":
        return Row(self.name, (*self.cells[:column], text, *self.cells[column + 1 :]), taps)


@dataclass
class Tablet:
    """What a pair's tablet has reported. `device` is empty while the pair has no tablet."""

    device: str = ""
    guess: int | None = None
    heard: list[str] = field(default_factory=list)  # It may send these latest taps again.


@dataclass
class ClassTally:
    """`earlier` has the rows that were emptied or replaced, the latest last."""

    rows: list[Row] = field(default_factory=list)
    hands: list[int] = field(default_factory=list)
    earlier: list[list[Row]] = field(default_factory=list)
    tablets: dict[int, Tablet] = field(default_factory=dict)  # The keys are row numbers.

    @property
    def pairs_counted(self) -> int:
        return max((n for n, row in enumerate(self.rows, 1) if not row.is_empty), default=0)

    def hands_for(self, answers: int) -> list[int]:
        return [*self.hands, *[0] * answers][:answers]

    def tablets_for(self, answer: int) -> int:
        return sum(tablet.guess == answer for tablet in self.tablets.values())

    def votes_for(self, answers: int) -> list[int]:
        """For each answer, the raised hands and the tablets together."""
        return [hands + self.tablets_for(n) for n, hands in enumerate(self.hands_for(answers))]

    def has_tablet(self, pair: int) -> bool:
        return pair in self.tablets and bool(self.tablets[pair].device)

    def replace(self, rows: list[Row]) -> None:
        if self._has_typing() and rows != self.rows:
            self.earlier.append(self.rows)
        self.rows = rows

    def restore(self) -> None:
        """Bring back the last replaced rows. The present ones are kept, and come round again."""
        if self.earlier:
            restored = self.earlier.pop()
            if self._has_typing():
                self.earlier.insert(0, self.rows)
            self.rows = restored

    def _has_typing(self) -> bool:
        return any(row.name or not row.is_empty for row in self.rows)


def count_in(cell: str) -> int | None:
    """Read a cell's count. An empty cell or a dash is 0, and anything unreadable is None."""
    number = 0 if cell.strip() in ("", "-", "–") else number_in(cell)
    return number if number is not None and number <= MOST_IN_A_CELL else None


def by_experiment(cells: Sequence[str], experiments: Sequence[Experiment]) -> list[list[int]]:
    """Split a row's counts by experiment. A cell that is no number counts as 0."""
    counts = (count_in(cell) or 0 for cell in cells)
    return [[next(counts) for _outcome in experiment.outcomes] for experiment in experiments]


def surpluses(cells: Sequence[str], experiments: Sequence[Experiment]) -> list[int]:
    """By how much each experiment's counts exceed what a pair is to roll."""
    counted = zip(experiments, by_experiment(cells, experiments), strict=True)
    return [sum(counts) - experiment.times for experiment, counts in counted]


def pooled(rows: Sequence[Row], experiments: Sequence[Experiment]) -> list[list[int]]:
    """Add up all rows for each experiment, including those that have too many or too few rolls."""
    totals = [[0] * len(experiment.outcomes) for experiment in experiments]
    for row in rows:
        for total, counts in zip(totals, by_experiment(row.cells, experiments), strict=True):
            total[:] = [sum_ + count for sum_, count in zip(total, counts, strict=True)]
    return totals


def remark(row: Row, experiments: Sequence[Experiment], _: Translator) -> str:
    """What is wrong with a row, if anything."""
    for cell in row.cells:
        if len(cell.split()) > 2:
            return _("To paste whole rows, open “From or to a spreadsheet”.")
        if count_in(cell) is None:
            text = _("“{cell}” is no count from 0 to {most}.")
            return text.format(cell=cell[:12], most=MOST_IN_A_CELL)
    for experiment, surplus in zip(experiments, surpluses(row.cells, experiments), strict=True):
        if surplus and not row.is_empty:
            text = _("Adds up to {total}, not {times}.")
            return text.format(total=experiment.times + surplus, times=experiment.times)
    return ""


def headings(lesson: Lesson) -> list[str]:
    experiments = lesson.experiments()
    return [
        f"{experiment.title}: {outcome.label}" if len(experiments) > 1 else outcome.label
        for experiment in experiments
        for outcome in experiment.outcomes
    ]


def as_table(rows: Sequence[Row], labels: Sequence[str], _: Translator) -> list[list[str | int]]:
    """Lay the rows out for a spreadsheet, under their headings and with numbers as numbers."""

    def typed(cell: str) -> str | int:
        number = number_in(cell)
        return cell if number is None else number

    used = (row for row in rows if row.name or not row.is_empty)
    return [[_("Pair"), *labels], *([row.name, *map(typed, row.cells)] for row in used)]
