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
from gobbitsch.lessons.tallies.rows import LONGEST_CELL, Row, pair_stand_in
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, TextBox
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.url_state import UrlPart

_MOST_REMARKS = 2


@dataclass(frozen=True)
class TypeCell(TextAction):
    """Typing into one box of the grid. Column 0 is the pair's name."""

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


class GridCell(NamedTuple):
    box: TextBox
    paste: PasteIntoBox
    input_mode: str


class GridRow(NamedTuple):
    cells: tuple[GridCell, ...]
    remark: str


@dataclass(frozen=True)
class CountsView(View):
    template: ClassVar = "lessons/templates/counts.html"
    experiments: tuple[Experiment, ...]
    rows: tuple[GridRow, ...]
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
        self._typing: int | None = None

    def handle(self, action: Action) -> None:
        room = self.room
        self._typing = None
        match action:
            case TypeCell(pair, column):
                with room.changing() as tally:
                    room.put(tally, pair, room.row(tally, pair).with_typed(column, action.text))
                if column:
                    self._typing = pair
                else:
                    room.change_class(lambda known: known.with_pair_name(pair, action.text))
            case EmptyTable():
                with room.changing() as tally:
                    tally.empty()
            case RestoreTable():
                room.restore_rows()
        if not isinstance(action, LeaveRow):
            self._files.handle(action)

    def view(self) -> CountsView:
        _ = self._
        room = self.room
        tally = room.tally.load()
        rows = room.rows(tally)
        pooled = pool(room, tally, self._typing)
        remarks = [f"{room.pair_label(n, rows[n])}: {text}" for n, text in pooled.remarks.items()]
        if more := remarks[_MOST_REMARKS:]:
            remarks[_MOST_REMARKS:] = [_("More marked rows: {count}.").format(count=len(more))]
        add = SetPairs(len(rows) + 1)
        has_counts = bool(tally.pairs_counted or tally.guesses)
        undo = RestoreTable(when=len(tally.earlier))
        return CountsView(
            experiments=room.experiments,
            rows=tuple(self._row(n, row, pooled.remarks.get(n, "")) for n, row in enumerate(rows)),
            leave=LeaveRow(),
            tools=(
                Button(_("One more pair"), add, name="add", enabled=add.pairs <= MOST_PAIRS),
                Button(_("Empty the table"), EmptyTable(), enabled=has_counts),
                Button(_("Undo"), undo, icons.undo(), enabled=tally.can_restore),
            ),
            files=self._files.view(),
            pooled=pooled,
            remarks=tuple(remarks),
            votes=self.votes(),
        )

    def _row(self, pair: int, row: Row, remark: str) -> GridRow:
        label = pair_stand_in(pair, self._)
        name = TextBox(label, TypeCell(pair, 0), row.name, LONGEST_CELL, label)
        cells = [GridCell(name, PasteIntoBox(pair, 0), "text")]
        headed = zip(self.room.headings, row.cells, strict=True)
        for column, (heading, text) in enumerate(headed, 1):
            box = TextBox(f"{label}: {heading}", TypeCell(pair, column), text, LONGEST_CELL)
            cells.append(GridCell(box, PasteIntoBox(pair, column), "numeric"))
        return GridRow(tuple(cells), remark)
