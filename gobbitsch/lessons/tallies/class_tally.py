"""A class's guesses and counts in one lesson, with all that Undo needs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gobbitsch.lessons.tallies.rows import Row


@dataclass
class Tablet:
    """What a pair's tablet has reported. `device` is empty while the pair has no tablet."""

    device: str = ""
    guess: int | None = None
    heard: list[str] = field(default_factory=list)  # The names of its latest counted taps.
    stamp: str = ""  # The tablet has the pair only while the code with this stamp works.
    has_guessed: bool = False  # If not, `guess` was made on a tablet that the pair had before.
    part: int = 0  # This is the index of the experiment that the pair has begun.


class Earlier(NamedTuple):
    """Rows that were replaced or emptied, and the tablets' guesses that were emptied with them."""

    rows: list[Row]
    guesses: dict[int, int]


@dataclass
class ClassTally:
    """`hands` counts the raised hands for each answer. Undo takes `earlier` from its end."""

    rows: list[Row] = field(default_factory=list)
    hands: list[int] = field(default_factory=list)
    earlier: list[Earlier] = field(default_factory=list)
    tablets: dict[int, Tablet] = field(default_factory=dict)  # The keys are row numbers.

    @property
    def pairs_counted(self) -> int:
        """How many rows the table needs to show every count."""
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
