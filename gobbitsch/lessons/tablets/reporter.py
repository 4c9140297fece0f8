"""What a pair's tablet may change in the class's tally: its own guess, and its own rolls."""

from collections.abc import Iterator
from contextlib import contextmanager

from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, count_in, surpluses

_TAPS_REMEMBERED = 10  # A browser sends one tap at a time, so it repeats only its latest.


class Reporter:
    """`stamp` is that of the code which the tablet has scanned."""

    def __init__(self, room: Classroom, device: str, stamp: str) -> None:
        self._room = room
        self._device = device
        self._stamp = stamp

    @property
    def has_ended(self) -> bool:
        return self._stamp != self._room.stamp

    def pair(self, tally: ClassTally) -> int | None:
        pairs = (n for n in range(self._room.lesson.pairs) if tally.has_tablet(n, self._stamp))
        return next((pair for pair in pairs if tally.tablets[pair].device == self._device), None)

    def pick(self, pair: int) -> None:
        """Give a pair to this tablet, unless another was quicker. It can't undo earlier rolls."""
        room = self._room
        with room.changing() as tally:
            if self.pair(tally) is None and not tally.has_tablet(pair, self._stamp):
                tally.free(pair)
                tally.tablets[pair].device = self._device
                tally.tablets[pair].stamp = self._stamp
                if (row := room.row(tally, pair)).taps:
                    room.put(tally, pair, row._replace(taps=()))

    def leave(self) -> None:
        """Give the pair up, and take back the guess that was made in its name."""
        with self._room.changing() as tally:
            if (pair := self.pair(tally)) is not None:
                if tally.tablets[pair].has_guessed:
                    tally.tablets[pair].guess = None
                tally.free(pair)

    def guess(self, tap: str, answer: int) -> None:
        with self._hearing(tap) as (tally, pair):
            if pair is not None and self.must_guess(tally, pair):
                tally.tablets[pair].guess = answer
                tally.tablets[pair].has_guessed = True

    def begin(self, tap: str, part: int) -> None:
        with self._hearing(tap) as (tally, pair):
            if pair is not None:
                tally.tablets[pair].part = part

    def count(self, tap: str, column: int) -> None:
        """Count a roll, unless its experiment has all that it needs."""
        room = self._room
        parts = [n for n, each in enumerate(room.experiments) for _outcome in each.outcomes]
        with self._hearing(tap) as (tally, pair):
            if pair is None:
                return
            row = room.row(tally, pair)
            if surpluses(row.cells, room.experiments)[parts[column]] < 0:
                row = _counted(row, column, 1)._replace(taps=(*row.taps, column))
                room.put(tally, pair, row._replace(finished=()) if self._is_full(row) else row)
                tally.tablets[pair].part = parts[column]

    def undo(self, tap: str) -> None:
        """Take back the last roll, or the guess if there has been no roll yet."""
        room = self._room
        with self._hearing(tap) as (tally, pair):
            if pair is None:
                return
            row = room.row(tally, pair)
            if row.taps:
                finished = row.cells if self._is_full(row) else row.finished
                row = _counted(row, row.taps[-1], -1)
                room.put(tally, pair, row._replace(taps=row.taps[:-1], finished=finished))
            elif self.own_guess(tally, pair) is not None:
                tally.tablets[pair].guess = None

    def must_guess(self, tally: ClassTally, pair: int) -> bool:
        return tally.tablets[pair].guess is None and self._room.row(tally, pair).is_empty

    def own_guess(self, tally: ClassTally, pair: int) -> int | None:
        """The guess that Undo comes to after the rolls. With others' counts, it never does."""
        row = self._room.row(tally, pair)
        are_all_own = sum(count_in(cell) or 0 for cell in row.cells) == len(row.taps)
        is_own = tally.tablets[pair].has_guessed and are_all_own and not row.finished
        return tally.tablets[pair].guess if is_own else None

    def _is_full(self, row: Row) -> bool:
        return min(surpluses(row.cells, self._room.experiments)) >= 0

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


def _counted(row: Row, column: int, by: int) -> Row:
    count = (count_in(row.cells[column]) or 0) + by
    return row._replace(cells=row.with_cell(column, str(count) if count > 0 else "").cells)
