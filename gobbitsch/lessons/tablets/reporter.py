"""What a pair's tablet may change in the class's tally: its own guess, and its own rolls."""

from dataclasses import dataclass

from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import column_parts
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.rows import Row
from gobbitsch.ui.actions import Action, RetriedAction

_TAPS_REMEMBERED = 10  # A browser sends one tap at a time, so it repeats only its latest.


@dataclass(frozen=True)
class PickPair(Action):
    pair: int


@dataclass(frozen=True)
class LeavePair(Action):
    pass


@dataclass(frozen=True)
class ReportGuess(RetriedAction):
    answer: int


@dataclass(frozen=True)
class ReportRoll(RetriedAction):
    column: int


@dataclass(frozen=True)
class BeginPart(RetriedAction):
    part: int


@dataclass(frozen=True)
class UndoReport(RetriedAction):
    pass


@dataclass(frozen=True)
class Reporter:
    """One tablet in a classroom. `stamp` is that of the code which the tablet has scanned."""

    room: Classroom
    device: str
    stamp: str

    def pair(self, tally: ClassTally) -> int | None:
        """The pair that this tablet has picked, if it has."""
        pairs = (n for n in range(self.room.lesson.pairs) if tally.has_tablet(n, self.stamp))
        return next((pair for pair in pairs if tally.tablets[pair].device == self.device), None)

    def must_guess(self, tally: ClassTally, pair: int) -> bool:
        return tally.tablets[pair].guess is None and self.room.row(tally, pair).is_empty

    def undoable_guess(self, tally: ClassTally, pair: int) -> int | None:
        """The guess that Undo can take back, which it can't if others have added to the row."""
        row = self.room.row(tally, pair)
        are_all_own = sum(row.counts) == len(row.taps)
        is_own = tally.tablets[pair].has_guessed and are_all_own and not row.finished
        return tally.tablets[pair].guess if is_own else None

    def handle(self, action: Action) -> None:
        if not isinstance(action, PickPair | LeavePair | RetriedAction):
            return
        with self.room.changing() as tally:
            pair = self.pair(tally)
            if pair is None:
                if isinstance(action, PickPair):
                    self._pick(tally, action.pair)
            elif isinstance(action, LeavePair):
                self._leave(tally, pair)
            elif isinstance(action, RetriedAction):
                self._report(tally, pair, action)

    def _pick(self, tally: ClassTally, pair: int) -> None:
        """Give a pair to this tablet, unless another was quicker. It can't undo earlier rolls."""
        if not tally.has_tablet(pair, self.stamp):
            tally.free(pair)
            tally.tablets[pair].device = self.device
            tally.tablets[pair].stamp = self.stamp
            if (row := self.room.row(tally, pair)).taps:
                self.room.put(tally, pair, row._replace(taps=()))

    def _leave(self, tally: ClassTally, pair: int) -> None:
        """Give the pair up, and take back the guess that this tablet made in its name."""
        if tally.tablets[pair].has_guessed:
            tally.tablets[pair].guess = None
        tally.free(pair)

    def _report(self, tally: ClassTally, pair: int, action: RetriedAction) -> None:
        """Count a tap, unless it has been counted already and the browser only sends it again."""
        tablet = tally.tablets[pair]
        if action.tap in tablet.heard:
            return
        tablet.heard = [*tablet.heard, action.tap][-_TAPS_REMEMBERED:]
        row = self.room.row(tally, pair)
        match action:
            case ReportGuess(answer) if self.must_guess(tally, pair):
                tablet.guess = answer
                tablet.has_guessed = True
            case BeginPart(part):
                tablet.part = part
            case ReportRoll(column):
                part = column_parts(self.room.experiments)[column]
                if row.surpluses(self.room.experiments)[part] < 0:
                    self.room.put(tally, pair, self._with_roll(row, column))
                    tablet.part = part
            case UndoReport() if row.taps:
                self.room.put(tally, pair, self._without_last_roll(row))
            case UndoReport() if self.undoable_guess(tally, pair) is not None:
                tablet.guess = None

    def _with_roll(self, row: Row, column: int) -> Row:
        row = _counted(row, column, 1)._replace(taps=(*row.taps, column))
        return row._replace(finished=()) if self._is_full(row) else row

    def _without_last_roll(self, row: Row) -> Row:
        finished = row.cells if self._is_full(row) else row.finished
        return _counted(row, row.taps[-1], -1)._replace(taps=row.taps[:-1], finished=finished)

    def _is_full(self, row: Row) -> bool:
        return min(row.surpluses(self.room.experiments)) >= 0


def _counted(row: Row, column: int, by: int) -> Row:
    count = row.counts[column] + by
    return row._replace(cells=row.with_typed(column + 1, str(count) if count > 0 else "").cells)
