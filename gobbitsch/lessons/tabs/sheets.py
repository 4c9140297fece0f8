"""The paper for this lesson, or for all six, to download."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from gobbitsch.base.errors import N_
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.options import LESSON_PARTS, LEVEL_NAMES, LEVELS, UnitOptions, UnitPart
from gobbitsch.lessons.tabs.classes import pairs_menu
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.printing.document import Document
from gobbitsch.printing.preview import (
    Preview,
    PreviewView,
    chosen_paper,
    duplex_switch,
    paper_buttons,
)
from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, Buttons, Menu, options, switch
from gobbitsch.ui.effects import file_name
from gobbitsch.ui.screen import Services, View

_PARTS: dict[UnitPart, str] = {
    "worksheets": N_("Worksheet"),
    "keys": N_("Key"),
    "test": N_("Ticket and test"),
    "words": N_("Word cards"),
    "plan": N_("Unit plan"),
}


@dataclass(frozen=True)
class SheetsView(View):
    template: ClassVar = "lessons/templates/sheets.html"
    preview: PreviewView
    parts: Buttons
    levels: Buttons
    paper: Buttons
    settings: tuple[Menu | Button, ...]


class SheetsTab(LessonTab):
    """One part at a time, so that no key gets into the copier with a worksheet."""

    def __init__(self, services: Services, choices: UrlState, room: Classroom, seed: int) -> None:
        self._preview = Preview(services, choices)
        super().__init__(services, choices, room, seed)

    def begin(self) -> None:
        _ = self._
        choices = self.choices
        lesson = self.lesson
        part = choices.one_of("part", _PARTS, "worksheets")
        chosen = UnitOptions(
            parts=(part,),
            level=choices.one_of("level", LEVELS, "usual"),
            paper=chosen_paper(choices),
            large=choices.is_on("large"),
            duplex=choices.is_on("duplex"),
        )
        lessons = [lesson]
        words = [_(_PARTS[part])]
        if choices.is_on("all"):
            lessons = [kind(lesson.edition, _, lesson.pairs) for kind in LESSONS.values()]
        elif part not in ("words", "plan"):
            words.insert(0, _("Lesson {number}").format(number=lesson.number))
        if part in LESSON_PARTS:
            words.append(_(LEVEL_NAMES[chosen.level]))
        name = file_name(lesson.edition.title, ".pdf", " ".join(words))
        self._preview.make(partial(_booklet, lessons, chosen), name)

    def handle(self, action: Action) -> None:
        if not self._preview.takes(action):
            self.choices.drop("sheet")
            self.begin()

    def view(self) -> SheetsView:
        _ = self._
        choices = self.choices
        has_levels = choices.one_of("part", _PARTS, "worksheets") in LESSON_PARTS
        levels = options(
            choices, "level", {k: (_(v), None) for k, v in LEVEL_NAMES.items()}, "usual"
        )
        return SheetsView(
            preview=self._preview.view(),
            parts=options(
                choices, "part", {k: (_(v), None) for k, v in _PARTS.items()}, "worksheets"
            ),
            levels=tuple(replace(level, enabled=has_levels) for level in levels),
            paper=paper_buttons(choices),
            settings=(
                pairs_menu(self.room),
                switch(choices, "all", _("For all six lessons")),
                switch(choices, "large", _("Large print")),
                duplex_switch(choices, _),
            ),
        )


def _booklet(lessons: list[Lesson], chosen: UnitOptions) -> Document:
    from gobbitsch.lessons.paper.booklet import make_booklet  # only the worker needs reportlab

    return make_booklet(lessons, chosen)
