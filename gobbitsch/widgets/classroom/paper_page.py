"""The lesson's worksheet and key, to download."""

from ipywidgets import Box, Dropdown

from gobbitsch.lessons.paper.booklet import make_booklet
from gobbitsch.printing.options import MOST_PAIRS
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.download import download_link, file_name
from gobbitsch.widgets.parts import box, html, paper_choice
from gobbitsch.widgets.preview import Preview


class PaperPage(Box):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        _, remake = desk.words, desk.guard.wrap(self._make)
        pairs = max(desk.lesson.pairs, min(MOST_PAIRS, len(desk.tally.rows)))
        self.pairs = Dropdown(
            options=range(1, MOST_PAIRS + 1), value=pairs, description=_("Pairs of players")
        )
        self.pairs.observe(remake, "value")
        self._paper, self._preview, self._download = (
            paper_choice(remake),
            Preview(_, desk.guard.wrap),
            html(""),
        )
        about = _(
            "Page 1 is the worksheet, to copy for each child. Page 2 is your key, with the answers."
        )
        side = box("gob-stack", html("gob-prose", about), self.pairs, self._paper, self._download)
        super().__init__([box("gob-columns", self._preview, side)])
        self._make()

    def _make(self) -> None:
        _, shown = self._desk.words, self._desk.lesson
        booklet = make_booklet(
            [type(shown)(shown.edition, _, self.pairs.value)], self._paper.chosen, _
        )
        self._preview.show(booklet)
        name = file_name(_("Lesson {number}").format(number=shown.number), ".pdf")
        self._download.value = download_link(
            _("Download the PDF"), name, booklet.pdf, "application/pdf"
        )
        if booklet.warnings:
            self._desk.guard.say("\n".join(booklet.warnings))
