"""The class's counts in a grid, pooled as they are typed."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.tabs.classes import SetPairs
from gobbitsch.lessons.tabs.count_files import CountFiles, CountFilesView, PasteIntoBox
from gobbitsch.lessons.tabs.pooling import Pooled, pool
from gobbitsch.lessons.tabs.tab import LessonTab, Vote
from gobbitsch.lessons.tallies.class_tally import LONGEST_CELL, Row, pair_stand_in
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, TextBox
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.url_state import UrlPart

_MOST_REMARKS = 2


@dataclass(frozen=True)
class TypeCell(TextAction):
    """Column 0 is the pair's name."""

    limit: ClassVar[int] = LONGEST_CELL
    row: int
    column: int


@dataclass(frozen=True)
class LeaveRow(Action):
    pass


@dataclass(frozen=True)
class EmptyTable(Action):
    pass


@dataclass(frozen=True)
class RestoreTable(Action):
    pass


class Line(NamedTuple):
    boxes: tuple[TextBox, ...]
    pastes: tuple[PasteIntoBox, ...]
    remark: str


@dataclass(frozen=True)
class CountsView(View):
    template: ClassVar = "lessons/templates/counts.html"
    experiments: tuple[Experiment, ...]
    lines: tuple[Line, ...]
    leave: LeaveRow
    tools: Buttons
    files: CountFilesView
    pooled: Pooled
    remarks: tuple[str, ...]
    votes: tuple[Vote, ...]


class CountsTab(LessonTab):
    def __init__(self, services: Services, url: UrlPart, room: Classroom, seed: int) -> None:
        super().__init__(services, url, room, seed)
        self._files = CountFiles(services, room)
        self._typing: tuple[int, ...] = ()

    def handle(self, action: Action) -> None:
        self._typing = ()
        match action:
            case TypeCell(pair, 0):
                self._name(pair, action.text)
            case TypeCell(pair, column):
                self._typing = (pair,)
                self._count(pair, column - 1, action.text)
            case EmptyTable():
                with self.room.changing() as tally:
                    tally.empty()
            case RestoreTable():
                self.room.restore_rows()
        if not isinstance(action, LeaveRow):
            self._files.handle(action)

    def _name(self, pair: int, name: str) -> None:
        room = self.room
        with room.changing() as tally:
            room.put(tally, pair, room.row(tally, pair)._replace(name=name))
        room.change_class(lambda known: known.with_pair_name(pair, name))

    def _count(self, pair: int, column: int, text: str) -> None:
        room = self.room
        with room.changing() as tally:
            room.put(tally, pair, room.row(tally, pair).with_cell(column, text))

    def view(self) -> CountsView:
        _ = self._
        room = self.room
        tally = room.tally.load()
        rows = room.rows(tally)
        pooled = pool(room, tally, self._typing)
        remarks = [f"{room.pair_label(n, rows[n])}: {text}" for n, text in pooled.remarks.items()]
        if more := remarks[_MOST_REMARKS:]:
            remarks[_MOST_REMARKS:] = [_("More marked rows: {count}.").format(count=len(more))]
        pairs = len(rows)
        has_counts = bool(tally.pairs_counted or tally.guesses)
        undo = RestoreTable(when=len(tally.earlier))
        return CountsView(
            experiments=room.experiments,
            lines=tuple(
                self._line(n, row, pooled.remarks.get(n, "")) for n, row in enumerate(rows)
            ),
            leave=LeaveRow(),
            tools=(
                Button(
                    _("One more pair"), SetPairs(pairs + 1), name="add", enabled=pairs < MOST_PAIRS
                ),
                Button(_("Empty the table"), EmptyTable(), enabled=has_counts),
                Button(_("Undo"), undo, icons.undo(), enabled=tally.can_restore),
            ),
            files=self._files.view(),
            pooled=pooled,
            remarks=tuple(remarks),
            votes=self.votes(),
        )

    def _line(self, pair: int, row: Row, remark: str) -> Line:
        label = pair_stand_in(pair, self._)
        name = TextBox(label, TypeCell(pair, 0), row.name, LONGEST_CELL, label)
        cells = (
            TextBox(f"{label}: {heading}", TypeCell(pair, column), cell, LONGEST_CELL)
            for column, (heading, cell) in enumerate(
                zip(self.room.headings, row.cells, strict=True), 1
            )
        )
        pastes = (PasteIntoBox(pair, column) for column in range(len(row.cells) + 1))
        return Line((name, *cells), tuple(pastes), remark)
