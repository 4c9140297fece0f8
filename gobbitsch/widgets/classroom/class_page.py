"""The class tally: typed, pasted or uploaded, and pooled as it comes in."""

from html import escape

from ipywidgets import Accordion, Box, Textarea

from gobbitsch.art.figures import icons
from gobbitsch.art.svg import inline_svg
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.pooled import pooled_picture
from gobbitsch.lessons.tally import MOST_ROWS, Row, pooled, remark
from gobbitsch.lessons.tally_file import read_tally, write_tally
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.classroom.tally_grid import TallyGrid
from gobbitsch.widgets.download import download_link, file_name
from gobbitsch.widgets.opener import Opener
from gobbitsch.widgets.parts import box, html, show


class ClassPage(Box):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        self._desk, self._experiments = desk, desk.lesson.experiments()
        self._earlier: list[Row] | None = None
        _, wrap = desk.words, desk.guard.wrap
        self.grid = TallyGrid(self._experiments, _, wrap(self._keep))
        self._scene, self._sums = html("gob-scene"), html("gob-sums")
        self._download, self._note = html("gob-small-link"), html("gob-note")
        self.pasted = Textarea(
            placeholder=_("Paste here: a line for each pair, with its name and its counts.")
        )
        self.opener = Opener(
            _("Open a file"), ".csv,.tsv,.txt", desk.guard, lambda text, _name: self._take(text)
        )
        self.take = desk.button(
            "gob-tool gob-take", _("Use these counts"), lambda: self._take(self.pasted.value)
        )
        self.undo = desk.button("gob-tool gob-restore", _("Undo"), self._restore, icons.undo())
        self.clear = desk.button(
            "gob-tool gob-clear", _("Empty the table"), lambda: self._replace([])
        )
        self._more = desk.button("gob-tool gob-more", _("One more pair"), self._add_pair)
        sheet = box(
            "gob-stack", self.pasted, box("gob-row", self.take, self.opener, self._download)
        )
        fold = Accordion([sheet], titles=[_("From or to a spreadsheet")]).add_class("gob-fold")
        left = box(
            "gob-stack",
            self.grid,
            box("gob-row", self._more, self.clear, self.undo),
            fold,
            self._note,
        )
        super().__init__(
            [box("gob-columns", left, box("gob-stack", self._scene, self._sums, desk.reminder()))]
        )
        self.grid.fill(desk.tally.rows, desk.lesson.pairs)
        self._show()

    def _add_pair(self) -> None:
        rows = self.grid.rows()
        self.grid.fill(rows, min(len(rows) + 1, MOST_ROWS))
        self._keep()

    def _take(self, text: str) -> None:
        _, reading = self._desk.words, read_tally(text, self._desk.lesson)
        self._replace(reading.rows)
        self._note.value = _("Pairs read: {count}.").format(count=len(reading.rows))
        if reading.skipped:
            skipped = _("Taken for a title, headings or totals: line {lines}.")
            self._note.value += " " + skipped.format(
                lines=_.all_of([str(n) for n in reading.skipped[:20]])
            )

    def _replace(self, rows: list[Row]) -> None:
        if any(row.name or not row.is_empty for row in self.grid.rows()):
            self._earlier = self.grid.rows()
        self._note.value = ""
        self.grid.fill(rows, self._desk.lesson.pairs)
        self._keep()

    def _restore(self) -> None:
        if rows := self._earlier:
            self._earlier = None
            self._replace(rows)

    def _keep(self) -> None:
        self._desk.tally.rows = self.grid.rows()
        self._show()
        self._desk.save()

    def _show(self) -> None:
        _, lesson, rows = self._desk.words, self._desk.lesson, self.grid.rows()
        totals, lines = pooled(rows, self._experiments), []
        for experiment, counts in zip(self._experiments, totals, strict=True):
            if trials := sum(counts):
                told = _("{count} of {total}").format(count=counts[experiment.star], total=trials)
                expected = lesson.expectation(experiment, trials)
                low, high = usual_range(trials, experiment.outcomes[experiment.star].chance)
                if not low <= counts[experiment.star] <= high:
                    expected += " " + _("Yours is a rare result, but those happen too.")
                lines.append(f"<b>{escape(experiment.title)}: {told}.</b> {escape(expected)}")
        if any(remark(row, self._experiments, _) for row in rows):
            lines.append(
                "<small>{}</small>".format(
                    _("Check the marked rows. The numbers in them still count.")
                )
            )
        self._sums.value = "".join(
            f"<p>{line}</p>" for line in lines or [_("Type in each pair’s counts.")]
        )
        self._scene.value = inline_svg(
            pooled_picture(self._experiments, totals, len(rows), _), _("Our class")
        )
        name = file_name(_("Lesson {number}").format(number=lesson.number), ".csv")
        self._download.value = download_link(
            _("Save as CSV"), name, write_tally(rows, lesson, _), "text/csv"
        )
        self._more.button.disabled = len(rows) >= MOST_ROWS
        show(self.undo, self._earlier is not None)
