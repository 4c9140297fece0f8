"""A class's guesses and counts, kept as they were typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Experiment, Lesson

MOST_ROWS = 50
LONGEST_CELL = 100
MOST_IN_A_CELL = 999


class Row(NamedTuple):
    name: str
    cells: tuple[str, ...]

    @property
    def is_empty(self) -> bool:
        return not any(cell.strip() for cell in self.cells)

    def with_text(self, column: int, text: str) -> "Row":
        """Column 0 is the name."""
        texts = [self.name, *self.cells]
        texts[column] = text
        return Row(texts[0], tuple(texts[1:]))


@dataclass
class Tally:
    """`earlier` has the rows that were emptied or replaced, the latest last."""

    rows: list[Row] = field(default_factory=list)
    guesses: list[int] = field(default_factory=list)
    earlier: list[list[Row]] = field(default_factory=list)

    def votes(self, answers: int) -> list[int]:
        return [*self.guesses, *[0] * answers][:answers]

    def replace(self, rows: list[Row]) -> None:
        if self._has_typing() and rows != self.rows:
            self.earlier.append(self.rows)
        self.rows = rows

    def restore(self) -> None:
        """What has been typed since goes to the far end, so that undoing on brings it back."""
        if self.earlier:
            restored = self.earlier.pop()
            if self._has_typing():
                self.earlier.insert(0, self.rows)
            self.rows = restored

    def _has_typing(self) -> bool:
        return any(row.name or not row.is_empty for row in self.rows)


def count_in(cell: str) -> int | None:
    """An empty cell or a dash is 0. None is for what is no count."""
    text = re.sub(r"[.,]0{1,2}$", "", cell.strip())
    if text in ("", "-", "–"):
        return 0
    return int(text) if text.isdecimal() and len(text) < 9 and int(text) <= MOST_IN_A_CELL else None


def by_experiment(
    cells: Sequence[str], experiments: Sequence[Experiment]
) -> list[list[int | None]]:
    counts = iter(map(count_in, cells))
    return [[next(counts) for _outcome in experiment.outcomes] for experiment in experiments]


def pooled(rows: Sequence[Row], experiments: Sequence[Experiment]) -> list[list[int]]:
    """Rows that don't add up count too."""
    totals = [[0] * len(experiment.outcomes) for experiment in experiments]
    for row in rows:
        for total, counts in zip(totals, by_experiment(row.cells, experiments), strict=True):
            total[:] = [sum_ + (count or 0) for sum_, count in zip(total, counts, strict=True)]
    return totals


def remark(row: Row, experiments: Sequence[Experiment], _: Translator) -> str:
    """What is wrong with a row, if anything."""
    for cell in row.cells:
        if len(cell.split()) > 2:
            return _("To paste whole rows, open “From or to a spreadsheet” below.")
        if count_in(cell) is None:
            return _("“{cell}” is no count from 0 to {most}.").format(
                cell=cell[:12], most=MOST_IN_A_CELL
            )
    for experiment, counts in zip(experiments, by_experiment(row.cells, experiments), strict=True):
        if not row.is_empty and (total := sum(count or 0 for count in counts)) != experiment.times:
            return _("Adds up to {total}, not {times}.").format(total=total, times=experiment.times)
    return ""


def columns(lesson: Lesson) -> int:
    return sum(len(experiment.outcomes) for experiment in lesson.experiments())
