"""The lesson's worksheet and key, to download."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.pages.page import LessonPage
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import MOST_PAIRS, Paper
from gobbitsch.printing.preview import Preview, PreviewView, chosen_paper, paper_buttons
from gobbitsch.printing.screen import PAIRS, pairs_menu
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Buttons, Menu
from gobbitsch.ui.effects import file_name
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class SheetsView(View):
    template: ClassVar = "lessons/templates/sheets.html"
    preview: PreviewView
    pairs: Menu
    paper: Buttons


class SheetsPage(LessonPage):
    def begin(self) -> None:
        self._usual_pairs = max(self.lesson.pairs, min(MOST_PAIRS, len(self.tally.load().rows)))
        self._preview = Preview(self.services, self.choices)
        self._make()

    def handle(self, action: Action) -> None:
        if not self._preview.takes(action):
            self._make()

    def view(self) -> SheetsView:
        pairs = pairs_menu(self.choices, self._, self._usual_pairs)
        return SheetsView(self._preview.view(), pairs, paper_buttons(self.choices))

    def _make(self) -> None:
        _ = self._
        pairs = self.choices.number("pairs", PAIRS, self._usual_pairs)
        lesson = type(self.lesson)(self.lesson.edition, _, pairs)
        name = file_name(_("Lesson {number}").format(number=lesson.number), ".pdf")
        self._preview.make(partial(_booklet, lesson, chosen_paper(self.choices), _), name)


def _booklet(lesson: Lesson, paper: Paper, _: Translator) -> Document:
    from gobbitsch.lessons.paper.booklet import make_booklet  # only the worker needs reportlab

    return make_booklet([lesson], paper, _)
