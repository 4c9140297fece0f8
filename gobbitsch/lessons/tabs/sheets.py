"""The tab that offers the paper for this lesson, or for all lessons, to download."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from gobbitsch.base.errors import N_
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.curriculum import all_lessons, how_many_lessons
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.options import LESSON_PARTS, LEVEL_NAMES, Level, UnitOptions, UnitPart
from gobbitsch.lessons.tabs.classes import pairs_menu
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.printing.document import Document
from gobbitsch.printing.preview import (
    PaperChoices,
    Preview,
    PreviewView,
    duplex_switch,
    paper_buttons,
)
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons, Menu, options, switch
from gobbitsch.ui.effects import file_name
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.url_state import UrlPart

_PARTS: dict[UnitPart, str] = {
    "worksheets": N_("Worksheet"),
    "keys": N_("Key"),
    "test": N_("Ticket and test"),
    "words": N_("Word cards"),
    "plan": N_("Unit plan"),
}


@dataclass(frozen=True)
class SheetsChoices:
    """With `all`, the sheets are those of every lesson."""

    part: UnitPart = "worksheets"
    level: Level = "usual"
    large: bool = False
    all: bool = False


@dataclass(frozen=True)
class SheetsView(View):
    template: ClassVar = "lessons/templates/sheets.html"
    preview: PreviewView
    parts: Buttons
    levels: Buttons
    paper: Buttons
    settings: tuple[Menu | Button, ...]


class SheetsTab(LessonTab):
    """It makes one part at a time, so that no key gets into the copier with a worksheet."""

    inner: Preview

    def __init__(self, services: Services, url: UrlPart, room: Classroom, seed: int) -> None:
        self.inner = Preview(services, url)
        self._choices = url.state(SheetsChoices())
        self._paper = url.state(PaperChoices())
        super().__init__(services, url, room, seed)

    def begin(self) -> None:
        _ = self._
        lesson = self.lesson
        self._ordered = sheets, paper = self._choices.now, self._paper.now
        part = sheets.part
        chosen = UnitOptions(
            parts=(part,),
            level=sheets.level,
            paper=paper.paper,
            large=sheets.large,
            duplex=paper.duplex,
        )
        lessons = [lesson]
        words = [_(_PARTS[part])]
        if sheets.all:
            lessons = all_lessons(lesson.edition, _, lesson.pairs)
        elif part not in ("words", "plan"):
            words.insert(0, _("Lesson {number}").format(number=lesson.number))
        if part in LESSON_PARTS:
            words.append(_(LEVEL_NAMES[chosen.level]))
        name = file_name(lesson.edition.title, ".pdf", " ".join(words))
        self.inner.make(partial(_booklet, lessons, chosen), name)

    def handle(self, action: Action) -> None:
        if self._ordered == (self._choices.now, self._paper.now):
            super().handle(action)
        else:
            self.inner.choices.reset()
            self.begin()

    def view(self) -> SheetsView:
        _ = self._
        choices = self._choices
        has_levels = choices.now.part in LESSON_PARTS
        levels = options(choices, "level", {k: (_(v), None) for k, v in LEVEL_NAMES.items()})
        for_all = _("For all {count} lessons").format(count=how_many_lessons(_))
        return SheetsView(
            preview=self.inner.view(),
            parts=options(choices, "part", {k: (_(v), None) for k, v in _PARTS.items()}),
            levels=tuple(replace(level, enabled=has_levels) for level in levels),
            paper=paper_buttons(self._paper),
            settings=(
                pairs_menu(self.room),
                switch(choices, "all", for_all),
                switch(choices, "large", _("Large print")),
                duplex_switch(self._paper, _),
            ),
        )


def _booklet(lessons: list[Lesson], chosen: UnitOptions) -> Document:
    from gobbitsch.lessons.paper.booklet import make_booklet  # Only the worker loads reportlab.

    return make_booklet(lessons, chosen)
