"""Counts from and to spreadsheets, and those that the class made with another edition."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from babel.dates import format_date

from gobbitsch.art.figures import icons
from gobbitsch.base.tables.spreadsheets import XLSX, Table, write_csv, write_xlsx
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.reading.reader import Reading, Readings, read_tally
from gobbitsch.lessons.tallies.rows import LONGEST_CELL, Row, as_table, count_in, totals
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, Opener
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.parts.table_upload import OPENING, UploadTable, open_table
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy, one_slice

_SAVING = "saving"
_MOST_LINES_NAMED = 20
_COUNTS = re.compile(r"\t\d|\d[\t ,;|]+\d")  # This tells rows of counts from a list of names.


@dataclass(frozen=True)
class PasteCounts(TextAction):
    pass


@dataclass(frozen=True)
class PasteIntoBox(TextAction):
    """Text for several boxes, pasted into one. Column 0 is the pair's name."""

    row: int
    column: int


@dataclass(frozen=True)
class PickReading(Action):
    number: int


@dataclass(frozen=True)
class PickNoReading(Action):
    pass


@dataclass(frozen=True)
class OpenCounts(UploadTable):
    pass


@dataclass(frozen=True)
class SaveCounts(Action):
    """Saves the counts on screen, or if `other` names one, the tally of another edition."""

    suffix: str
    other: str = ""


@dataclass(frozen=True)
class UseCounts(Action):
    other: str


class OtherTally(NamedTuple):
    title: str
    table: Table
    guesses: str
    buttons: Buttons


class OfferedReading(NamedTuple):
    caption: str
    table: Table
    button: Button


class Doubt(NamedTuple):
    cause: str
    readings: tuple[OfferedReading, ...]
    cancel: Button


@dataclass(frozen=True)
class CountFilesView:
    """`is_elsewhere` means that the table is empty, and the class has counts with another board."""

    doubt: Doubt | None
    is_elsewhere: bool
    paste: Button
    opener: Opener
    downloads: Buttons
    note: str
    others: tuple[OtherTally, ...]


class CountFiles:
    def __init__(self, services: Services, room: Classroom) -> None:
        self._services = services
        self._ = services.translator
        self._room = room
        self._others = room.tally.of_other_editions()
        self._note = ""
        self._unsure: Readings | None = None
        self._start: int | None = None  # This is the row whose box the table was pasted into.

    def handle(self, action: Action) -> None:
        room = self._room
        unsure = self._unsure
        self._note = ""
        self._unsure = None
        match action:
            case PasteCounts():
                self._take_or_ask(read_tally(action.text, room.lesson))
            case PasteIntoBox(row, column):
                self._paste(action.text, row, column)
            case OpenCounts():
                parse = partial(read_tally, lesson=room.lesson)
                open_table(self._services.tasks, action, parse, self._take_or_ask)
            case PickReading(number) if unsure:
                self._take(unsure.possible[number])
            case SaveCounts(suffix, ""):
                self._save(room.rows(room.tally.load()), suffix)
            case SaveCounts(suffix, other):
                self._save(self._others[other][1].rows, suffix)
            case UseCounts(other):
                room.replace_rows(self._others[other][1].rows)

    def view(self) -> CountFilesView:
        _ = self._
        tasks = self._services.tasks
        is_busy = tasks.is_busy(OPENING) or tasks.is_busy(_SAVING)
        has_other_counts = any(tally.pairs_counted for _time, tally in self._others.values())
        return CountFilesView(
            doubt=self._doubt(),
            is_elsewhere=has_other_counts and not self._room.tally.load().pairs_counted,
            paste=Button(_("Use these counts"), PasteCounts()),
            opener=Opener(_("Open a file"), OpenCounts()),
            downloads=(
                Button(_("Save as .xlsx"), SaveCounts(".xlsx"), icons.download()),
                Button(_("Save as CSV"), SaveCounts(".csv"), icons.download()),
            ),
            note=_("One moment …") if is_busy else self._note,
            others=tuple(self._other(name, *found) for name, found in self._others.items()),
        )

    def _paste(self, text: str, row: int, column: int) -> None:
        """Names alone, or numbers that fit beside and below a count's box, go in as they are."""
        block = [line.split("\t") for line in text.rstrip("\r\n").splitlines()]
        room_left = len(self._room.headings) - column + 1
        fits = all(len(cells) <= room_left and None not in map(count_in, cells) for cells in block)
        if not column and not _COUNTS.search(text):
            names = [[" ".join(" ".join(cells).split())[:LONGEST_CELL]] for cells in block]
            self._room.take_cells(names, row, column)
        elif column and fits:
            self._room.take_cells([[c.strip() for c in cells] for cells in block], row, column)
        else:
            self._take_or_ask(read_tally(text, self._room.lesson), row)

    def _take_or_ask(self, readings: Readings, start: int | None = None) -> None:
        self._start = start
        if readings.doubt:
            self._unsure = readings
        else:
            self._take(readings.possible[0])

    def _take(self, reading: Reading) -> None:
        self._room.take_rows(reading.rows, self._start)
        self._note = self._summary(reading)

    def _summary(self, reading: Reading) -> str:
        _ = self._
        rows = [row for row in reading.rows.values() if not row.is_empty]
        sums = [str(total) for each in totals(rows, self._room.experiments) for total in each]
        text = _("Pairs read: {count}. Their totals: {totals}.")
        notes = [text.format(count=len(rows), totals=", ".join(sums))]
        if reading.layout.is_sideways:
            notes.append(_("Each column was taken for a pair."))
        elif reading.skipped:
            lines = _.all_of([str(number) for number in reading.skipped[:_MOST_LINES_NAMED]])
            notes.append(_("Not counted: line {lines}.").format(lines=lines))
        return " ".join(notes)

    def _doubt(self) -> Doubt | None:
        _ = self._
        if not (self._unsure and self._unsure.doubt):
            return None
        readings = (
            OfferedReading(
                self._summary(reading),
                self._table(list(reading.rows.values())),
                Button(_("This one is right"), PickReading(number)),
            )
            for number, reading in enumerate(self._unsure.possible)
        )
        cause = self._unsure.doubt.describe(_)
        cancel = Button(_("Leave the table as it was"), PickNoReading())
        return Doubt(cause[:1].upper() + cause[1:], tuple(readings), cancel)

    def _save(self, rows: list[Row], suffix: str) -> None:
        room = self._room
        lesson = self._("Lesson {number}").format(number=room.lesson.number)
        name = file_name(f"{lesson} {room.listed().label}", suffix)
        table = self._table(rows)
        effects = self._services.effects
        if suffix == ".csv":
            effects.append(Download(name, "text/csv", write_csv(table)))
        else:
            job = Heavy(one_slice(write_xlsx, table), needs="spreadsheets")
            self._services.tasks.work(
                _SAVING, job, lambda data: effects.append(Download(name, XLSX, data))
            )

    def _fits(self, rows: list[Row]) -> bool:
        """Whether the rows have this table's columns, which in lesson 3 depend on the tries."""
        return all(len(row.cells) == len(self._room.headings) for row in rows)

    def _table(self, rows: list[Row]) -> Table:
        _ = self._
        if self._fits(rows):
            return as_table(rows, self._room.headings, _)
        tries = [_("Try {number}").format(number=n) for n in range(1, len(rows[0].cells))]
        return as_table(rows, [*tries, self._room.headings[-1]], _)

    def _other(self, name: str, time: float, tally: ClassTally) -> OtherTally:
        _ = self._
        day = format_date(datetime.fromtimestamp(time), locale=_.locale)
        answers = self._room.lesson.opening.guess().answers
        votes = zip(answers, tally.votes_for(len(answers)), strict=True)
        can_use = self._fits(tally.rows) and bool(tally.pairs_counted)
        return OtherTally(
            _("Counts of {day}, with another board or other rules").format(day=day),
            self._table(tally.rows),
            ", ".join(f"{answer.text}: {count}" for answer, count in votes if count),
            (
                Button(_("Use these counts"), UseCounts(name), enabled=can_use),
                Button(_("Save as CSV"), SaveCounts(".csv", name), icons.download()),
            ),
        )
