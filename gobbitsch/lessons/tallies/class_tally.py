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

    def with_cell(self, column: int, text: str) -> "Row":
        return Row(self.name, (*self.cells[:column], text, *self.cells[column + 1 :]))


@dataclass
class Tablet:
    """What a pair's tablet has reported. `device` is empty while the pair has no tablet."""

    device: str = ""
    guess: int | None = None
    heard: list[str] = field(default_factory=list)  # It may send these latest taps again.
    stamp: str = ""  # The tablet has the pair only while the code with this stamp works.
    has_guessed: bool = False  # Otherwise the guess is that of the pair's last tablet.
    part: int = 0  # It has begun this experiment.


class Earlier(NamedTuple):
    """Rows that were replaced or emptied, and the tablets' guesses that were emptied with them."""

    rows: list[Row]
    guesses: dict[int, int]


@dataclass
class ClassTally:
    """`earlier` has the latest last."""

    rows: list[Row] = field(default_factory=list)
    hands: list[int] = field(default_factory=list)
    earlier: list[Earlier] = field(default_factory=list)
    tablets: dict[int, Tablet] = field(default_factory=dict)  # The keys are row numbers.

    @property
    def pairs_counted(self) -> int:
        return max((n for n, row in enumerate(self.rows, 1) if not row.is_empty), default=0)

    @property
    def guesses(self) -> dict[int, int]:
        """The answer of each pair that has guessed on a tablet."""
        return {n: each.guess for n, each in self.tablets.items() if each.guess is not None}

    @property
    def can_restore(self) -> bool:
        return bool(self.earlier) or any(row.finished for row in self.rows)

    @property
    def counts_hands(self) -> bool:
        """Children who guess on a tablet raise their hands too, so only the fuller vote counts."""
        return sum(self.hands) >= len(self.guesses)

    def hands_for(self, answers: int) -> list[int]:
        return [*self.hands, *[0] * answers][:answers]

    def tablets_for(self, answers: int) -> list[int]:
        return [[*self.guesses.values()].count(answer) for answer in range(answers)]

    def votes_for(self, answers: int) -> list[int]:
        return self.hands_for(answers) if self.counts_hands else self.tablets_for(answers)

    def has_tablet(self, pair: int, stamp: str | None) -> bool:
        tablet = self.tablets.get(pair, Tablet())
        return bool(tablet.device) and tablet.stamp == stamp

    def free(self, pair: int) -> None:
        """Take a pair's tablet away. Its guess stays only if there are counts that go with it."""
        is_empty = pair >= len(self.rows) or self.rows[pair].is_empty
        self.tablets[pair] = Tablet(guess=None if is_empty else self.guesses.get(pair))

    def replace(self, rows: list[Row]) -> None:
        if self._has_typing() and rows != self.rows:
            self.earlier.append(Earlier(self.rows, {}))
        self.rows = rows

    def empty(self) -> None:
        """Put the rows and the tablets' guesses away. The tablets start again with their guess."""
        if self._has_typing() or self.guesses:
            self.earlier.append(Earlier(self.rows, self.guesses))
        self.rows = []
        for tablet in self.tablets.values():
            tablet.guess = None
            tablet.part = 0

    def restore(self) -> None:
        """Bring back the rolls that tablets took out of finished rows, or else the earlier rows.

        The present rows are then kept, and come round again.
        """
        if any(row.finished for row in self.rows):
            self.rows = [Row(row.name, row.finished) if row.finished else row for row in self.rows]
        elif self.earlier:
            restored = self.earlier.pop()
            if self._has_typing():
                self.earlier.insert(0, Earlier(self.rows, {}))
            self.rows = restored.rows
            for pair, guess in restored.guesses.items():
                self.tablets.setdefault(pair, Tablet()).guess = guess

    def _has_typing(self) -> bool:
        return any(row.name or row.finished or not row.is_empty for row in self.rows)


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


def adds_up(cells: Sequence[str], experiments: Sequence[Experiment]) -> bool:
    return not any(surpluses(cells, experiments)) and None not in map(count_in, cells)


def pooled(rows: Sequence[Row], experiments: Sequence[Experiment]) -> list[list[int]]:
    """Add up all rows for each experiment, including those that have too many or too few rolls."""
    totals = [[0] * len(experiment.outcomes) for experiment in experiments]
    for row in rows:
        for total, counts in zip(totals, by_experiment(row.cells, experiments), strict=True):
            total[:] = [sum_ + count for sum_, count in zip(total, counts, strict=True)]
    return totals


def remark(row: Row, experiments: Sequence[Experiment], _: Translator) -> str:
    """What is wrong with a row, if anything."""
    if row.finished:
        return _("This pair had finished, and its tablet took rolls back. Undo restores them.")
    for cell in row.cells:
        if count_in(cell) is None:
            text = _("“{cell}” is not a number from 0 to {most}.")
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
