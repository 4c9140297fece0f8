"""The class's counts: typed, pasted or opened, and pooled as they come in."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import GobbitschError
from gobbitsch.lessons.lesson import Experiment
from gobbitsch.lessons.pages.page import LessonPage, Vote
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.pooled import pooled_picture
from gobbitsch.lessons.tally import LONGEST_CELL, MOST_ROWS, Row, Tally, pooled, remark
from gobbitsch.lessons.tally_file import read_tally, write_tally
from gobbitsch.ui.actions import Action, Typed, Upload
from gobbitsch.ui.controls import Button, Buttons, Opener, TextBox
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class TypeCell(Typed):
    """Column 0 is the pair's name."""

    limit: ClassVar[int] = LONGEST_CELL
    row: int
    column: int


@dataclass(frozen=True)
class AddPair(Action):
    pass


@dataclass(frozen=True)
class EmptyTable(Action):
    pass


@dataclass(frozen=True)
class RestoreTable(Action):
    pass


@dataclass(frozen=True)
class PasteCounts(Typed):
    pass


@dataclass(frozen=True)
class OpenCounts(Upload):
    pass


@dataclass(frozen=True)
class DownloadCounts(Action):
    pass


class Line(NamedTuple):
    boxes: tuple[TextBox, ...]
    remark: str


class Sum(NamedTuple):
    found: str
    expected: str


@dataclass(frozen=True)
class CountsView(View):
    template: ClassVar = "lessons/templates/counts.html"
    experiments: tuple[Experiment, ...]
    lines: tuple[Line, ...]
    tools: Buttons
    paste: Button
    opener: Opener
    download: Button
    note: str
    picture: Picture
    sums: tuple[Sum, ...]
    votes: tuple[Vote, ...]


class CountsPage(LessonPage):
    def begin(self) -> None:
        self._experiments = self.lesson.experiments()
        self._labels = [outcome.label for each in self._experiments for outcome in each.outcomes]
        self._note = ""

    def handle(self, action: Action) -> None:
        _ = self._
        self._note = ""
        match action:
            case TypeCell(row, column):
                with self.tally.changing() as tally:
                    tally.rows = self._rows(tally, row + 1)
                    tally.rows[row] = tally.rows[row].with_text(column, action.text)
            case AddPair():
                with self.tally.changing() as tally:
                    tally.rows = self._rows(tally, min(len(self._rows(tally)) + 1, MOST_ROWS))
            case EmptyTable():
                with self.tally.changing() as tally:
                    tally.replace([])
            case RestoreTable():
                with self.tally.changing() as tally:
                    tally.restore()
            case PasteCounts():
                self._read(action.text)
            case OpenCounts():
                self._read(action.text, action.file_name)
            case DownloadCounts():
                name = file_name(_("Lesson {number}").format(number=self.lesson.number), ".csv")
                data = write_tally(self._rows(self.tally.load()), self.lesson, _)
                self.services.effects.append(Download(name, "text/csv", data))

    def view(self) -> CountsView:
        _ = self._
        tally = self.tally.load()
        rows = self._rows(tally)
        totals = pooled(rows, self._experiments)
        counted = zip(self._experiments, totals, strict=True)
        undo = RestoreTable(when=len(tally.earlier))
        return CountsView(
            experiments=self._experiments,
            lines=tuple(self._line(number, row) for number, row in enumerate(rows)),
            tools=(
                Button(_("One more pair"), AddPair(), enabled=len(rows) < MOST_ROWS),
                Button(_("Empty the table"), EmptyTable()),
                Button(_("Undo"), undo, icons.undo(), enabled=bool(tally.earlier)),
            ),
            paste=Button(_("Use these counts"), PasteCounts()),
            opener=Opener(_("Open a file"), OpenCounts()),
            download=Button(_("Save as CSV"), DownloadCounts(), icons.download()),
            note=self._note,
            picture=pooled_picture(self._experiments, totals, len(rows), _),
            sums=tuple(self._sum(each, counts) for each, counts in counted if sum(counts)),
            votes=self.votes(),
        )

    def _rows(self, tally: Tally, at_least: int = 0) -> list[Row]:
        missing = max(at_least, self.lesson.pairs) - len(tally.rows)
        return [*tally.rows, *[Row("", ("",) * len(self._labels))] * missing]

    def _line(self, number: int, row: Row) -> Line:
        _ = self._
        pair = _("Pair {number}").format(number=number + 1)
        name = TextBox(pair, TypeCell(number, 0), row.name, LONGEST_CELL, pair)
        cells = (
            TextBox(f"{pair}: {label}", TypeCell(number, column), cell, LONGEST_CELL)
            for column, (label, cell) in enumerate(zip(self._labels, row.cells, strict=True), 1)
        )
        return Line((name, *cells), remark(row, self._experiments, _))

    def _sum(self, experiment: Experiment, counts: list[int]) -> Sum:
        _ = self._
        trials = sum(counts)
        count = counts[experiment.star]
        told = _("{count} of {total}").format(count=count, total=trials)
        expected = self.lesson.expectation(experiment, trials)
        low, high = usual_range(trials, experiment.outcomes[experiment.star].chance)
        if not low <= count <= high:
            expected += " " + _("Yours is a rare result, but those happen too.")
        return Sum(f"{experiment.title}: {told}.", expected)

    def _read(self, text: str, file: str | None = None) -> None:
        _ = self._
        try:
            parsed = read_tally(text, self.lesson)
        except GobbitschError as error:
            raise error.at(file=file) from None
        with self.tally.changing() as tally:
            tally.replace(parsed.rows)
        self._note = _("Pairs read: {count}.").format(count=len(parsed.rows))
        if parsed.skipped:
            lines = _.all_of([str(number) for number in parsed.skipped[:20]])
            skipped = _("Taken for a title, headings or totals: line {lines}.")
            self._note += " " + skipped.format(lines=lines)
