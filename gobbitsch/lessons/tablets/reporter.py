"""What a pair's tablet may change in the class's tally: its own guess, and its own row."""

from collections.abc import Iterator
from contextlib import contextmanager

from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, Tablet, count_in, surpluses

_TAPS_REMEMBERED = 10  # A browser sends one tap at a time, so it repeats only its latest.


class Reporter:
    def __init__(self, room: Classroom, device: str) -> None:
        self._room = room
        self._device = device

    def pair(self, tally: ClassTally) -> int | None:
        own = (n for n, tablet in tally.tablets.items() if tablet.device == self._device)
        return next((pair for pair in own if pair < self._room.lesson.pairs), None)

    def pick(self, pair: int) -> None:
        """Give a pair to this tablet, unless another tablet was quicker."""
        with self._room.changing() as tally:
            if self.pair(tally) is None and not tally.has_tablet(pair):
                tally.tablets.setdefault(pair, Tablet()).device = self._device

    def leave(self) -> None:
        with self._room.changing() as tally:
            for tablet in tally.tablets.values():
                if tablet.device == self._device:
                    tablet.device = ""

    def guess(self, tap: str, answer: int) -> None:
        with self._hearing(tap) as (tally, pair):
            if pair is not None:
                tally.tablets[pair].guess = answer

    def count(self, tap: str, column: int) -> None:
        room = self._room
        with self._hearing(tap) as (tally, pair):
            if pair is not None:
                row = room.row(tally, pair)
                if column in self.open_columns(row):
                    room.put(tally, pair, _counted(row, column, 1, (*row.taps, column)))

    def undo(self, tap: str) -> None:
        """Take back the last roll, or the guess if there has been no roll yet."""
        room = self._room
        with self._hearing(tap) as (tally, pair):
            if pair is None:
                return
            row = room.row(tally, pair)
            if row.taps:
                room.put(tally, pair, _counted(row, row.taps[-1], -1, row.taps[:-1]))
            elif row.is_empty:
                tally.tablets[pair].guess = None

    def open_columns(self, row: Row) -> range:
        """The columns of the first experiment that still lacks rolls."""
        start = 0
        experiments = self._room.experiments
        for experiment, surplus in zip(experiments, surpluses(row.cells, experiments), strict=True):
            if surplus < 0:
                return range(start, start + len(experiment.outcomes))
            start += len(experiment.outcomes)
        return range(0)

    @contextmanager
    def _hearing(self, tap: str) -> Iterator[tuple[ClassTally, int | None]]:
        """Yield the tally and this tablet's pair, or no pair if this tap has been counted."""
        with self._room.changing() as tally:
            pair = self.pair(tally)
            if pair is None or tap in tally.tablets[pair].heard:
                yield tally, None
                return
            tablet = tally.tablets[pair]
            tablet.heard = [*tablet.heard, tap][-_TAPS_REMEMBERED:]
            yield tally, pair


def _counted(row: Row, column: int, by: int, taps: tuple[int, ...]) -> Row:
    count = (count_in(row.cells[column]) or 0) + by
    return row.with_cell(column, str(count) if count > 0 else "", taps)
