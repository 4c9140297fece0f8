"""The tab that offers the paper for this lesson, or for all lessons, to download."""

import re
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.base.errors import N_
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.curriculum import all_lessons, how_many_lessons
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.options import FRONT, LEVEL_NAMES, Level, Pile, UnitOptions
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
from gobbitsch.ui.tasks import Heavy, one_slice
from gobbitsch.ui.url_state import UrlPart

_PILES: dict[Pile, str] = {
    "worksheets": N_("Worksheet"),
    "keys": N_("Answer key"),
    "tickets": N_("Exit ticket"),
    "cut_outs": N_("To cut out"),
    "words": N_("Word cards"),
    "plan": N_("Unit plan"),
    "test": N_("Final test"),
    "marking": N_("Test answers"),
}
_WITH_LEVELS: tuple[Pile, ...] = ("worksheets", "keys")
_OF_THE_UNIT: tuple[Pile, ...] = ("words", "plan", "test", "marking")


@dataclass(frozen=True)
class SheetsChoices:
    """With `all`, the sheets are those of every lesson. `without` lists tasks, as in "3-5"."""

    part: Pile = "worksheets"
    level: Level = "usual"
    large: bool = False
    all: bool = False
    without: str = ""

    @property
    def left_out(self) -> frozenset[int]:
        """The tasks to leave out. They are chosen for one lesson, so `all` has every task."""
        numbers = re.findall(r"\b[1-9]\b", self.without)
        return frozenset() if self.all else frozenset(map(int, numbers))


@dataclass(frozen=True)
class SheetsView(View):
    template: ClassVar = "lessons/templates/sheets.html"
    preview: PreviewView
    parts: Buttons
    levels: Buttons
    paper: Buttons
    settings: tuple[Menu | Button, ...]
    tasks: Buttons


class SheetsTab(LessonTab):
    """Makes one PDF for each pile, so that no key gets into the copier with a worksheet."""

    inner: Preview

    def __init__(self, services: Services, url: UrlPart, room: Classroom, seed: int) -> None:
        self.inner = Preview(services, url)
        self._choices = url.state(SheetsChoices())
        self._paper = url.state(PaperChoices())
        self._tasks: dict[Level, list[str]] = {}
        super().__init__(services, url, room, seed)

    def begin(self) -> None:
        _ = self._
        lesson = self.lesson
        sheets = self._choices.now
        paper = self._paper.now
        self._made_for = sheets, paper
        pile = self._pile
        chosen = UnitOptions(
            piles=(pile,),
            level=sheets.level,
            paper=paper.paper,
            large=sheets.large,
            duplex=paper.duplex,
            left_out=sheets.left_out,
        )
        lessons = [lesson]
        words = [_(_PILES[pile])]
        if sheets.all or pile in _OF_THE_UNIT:
            lessons = all_lessons(lesson.edition, _, lesson.pairs)
        else:
            words.insert(0, _("Lesson {number}").format(number=lesson.number))
        if pile in _WITH_LEVELS:
            words.append(_(LEVEL_NAMES[chosen.level]))
        name = file_name(lesson.edition.title, ".pdf", " ".join(words))
        self.inner.make(partial(_booklet, lessons, chosen), name)
        if not self._tasks:
            job = Heavy(one_slice(_task_texts, lesson), needs="printing")
            self.services.tasks.work("tasks", job, self._tasks.update)

    @property
    def _offered(self) -> list[Pile]:
        has_cut_outs = self._choices.now.all or self.lesson.to_cut_out
        return [pile for pile in _PILES if pile != "cut_outs" or has_cut_outs]

    @property
    def _pile(self) -> Pile:
        pile: Pile = self._choices.value("part", self._offered)
        return pile

    def handle(self, action: Action) -> None:
        if self._made_for == (self._choices.now, self._paper.now):
            super().handle(action)
        else:
            self.inner.choices.reset()
            self.begin()

    def view(self) -> SheetsView:
        _ = self._
        choices = self._choices
        has_levels = self._pile in _WITH_LEVELS
        levels = (
            Button(
                _(name),
                choices.choose(level=level, without=""),  # Each level has other tasks.
                enabled=has_levels,
                pressed=level == choices.now.level,
            )
            for level, name in LEVEL_NAMES.items()
        )
        for_all = _("For all {count} lessons").format(count=how_many_lessons(_))
        return SheetsView(
            preview=self.inner.view(),
            parts=options(
                choices, "part", {pile: (_(_PILES[pile]), None) for pile in self._offered}
            ),
            levels=tuple(levels),
            paper=paper_buttons(self._paper),
            settings=(
                pairs_menu(self.room),
                switch(choices, "all", for_all),
                switch(choices, "large", _("Large print")),
                duplex_switch(self._paper, _),
            ),
            tasks=self._task_switches() if has_levels and not choices.now.all else (),
        )

    def _task_switches(self) -> Buttons:
        now = self._choices.now
        switches = []
        for number, text in enumerate(self._tasks.get(now.level, ()), FRONT + 1):
            without = "-".join(map(str, sorted(now.left_out ^ {number})))
            action = self._choices.choose(without=without)
            is_in = number not in now.left_out
            switches.append(Button(text, action, name=f"task-{number}", pressed=is_in))
        return tuple(switches)


def _task_texts(lesson: Lesson) -> dict[Level, list[str]]:
    from gobbitsch.lessons.paper.worksheet import back_tasks  # Only the worker loads the paper.

    return {level: [task.text for task in back_tasks(lesson, level)] for level in LEVEL_NAMES}


def _booklet(lessons: list[Lesson], chosen: UnitOptions) -> Document:
    from gobbitsch.lessons.paper.booklet import make_booklet  # Only the worker loads reportlab.

    return make_booklet(lessons, chosen)
