"""A class's guesses and counts, kept as they were typed."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gobbitsch.base.store import Shelf
from gobbitsch.base.translator import Translator
from gobbitsch.game.rules import RULES
from gobbitsch.lessons.lesson import Experiment, Lesson

SHELF = Shelf("tallies", format=1)
MOST_ROWS = 50
LONGEST_CELL = 100
MOST_IN_A_CELL = 999


class Row(NamedTuple):
    name: str
    cells: tuple[str, ...]

    @property
    def is_empty(self) -> bool:
        return not any(cell.strip() for cell in self.cells)


@dataclass
class Tally:
    rows: list[Row] = field(default_factory=list)
    guesses: list[int] = field(default_factory=list)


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


def save_tally(lesson: Lesson, tally: Tally) -> None:
    rows = [{"name": row.name, "counts": list(row.cells)} for row in tally.rows]
    SHELF.save(
        _file_name(lesson), {"lesson": lesson.number, "guesses": tally.guesses, "rows": rows}
    )


def load_tally(lesson: Lesson) -> Tally:
    def read(content: dict[str, Any]) -> Tally:
        rows = [Row(str(row["name"]), tuple(map(str, row["counts"]))) for row in content["rows"]]
        if any(len(row.cells) != columns(lesson) for row in rows):
            raise ValueError("a row has the wrong length")
        return Tally(rows, [int(votes) for votes in content["guesses"]])

    return SHELF.load(_file_name(lesson), read) or Tally()


def _file_name(lesson: Lesson) -> str:
    """Counts from another board, or from other rules, are another experiment's."""
    names = [name for name, rule in RULES.items() if rule.lessons_depend_on_it]
    game = " ".join([str(lesson.board), *(str(getattr(lesson.rules, name)) for name in names)])
    return f"lesson-{lesson.number}-{hashlib.sha256(game.encode()).hexdigest()[:8]}"
