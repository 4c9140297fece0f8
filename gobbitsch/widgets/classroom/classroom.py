"""A lesson's frame: its question, and the way from page to page."""

import random
from collections.abc import Callable
from functools import partial
from html import escape

from ipywidgets import Box, DOMWidget

from gobbitsch.art.figures import icons
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tally import Tally, load_tally
from gobbitsch.widgets.classroom.class_page import ClassPage
from gobbitsch.widgets.classroom.computer_page import ComputerPage
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.classroom.guess_page import GuessPage
from gobbitsch.widgets.classroom.paper_page import PaperPage
from gobbitsch.widgets.classroom.question_pages import CheckPage, SortPage
from gobbitsch.widgets.classroom.simple_pages import WhyPage, game_page, task_page
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.pages import Pages
from gobbitsch.widgets.parts import PictureButton, box, html, styled
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.usher import Usher


class Classroom(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.lesson` returns. None of its attributes is public.

    A page is made when it is first opened, so no answer reaches the screen before a click.
    """

    def __init__(
        self, lesson: Lesson, _: Translator, seed: int | None, *beside_title: DOMWidget
    ) -> None:
        guard = Guard(_)
        try:
            tally = load_tally(lesson)
        except GobbitschError as error:
            tally = Tally()
            guard.say(error.describe(_))
        self._desk = desk = Desk(lesson, _, guard, tally, random.Random(seed))
        pages: dict[str, tuple[str, Callable[[Desk], DOMWidget]]] = {
            "guess": (_("Guess"), GuessPage),
            "dice": (_("Real dice"), task_page),
            "class": (_("Our class"), ClassPage),
            "computer": (_("Computer"), ComputerPage),
            "sort": (_("Sort"), SortPage),
            "why": (_("Why?"), WhyPage),
            "game": (_("The game"), game_page),
            "check": (_("Check"), CheckPage),
            "paper": (_("Sheets"), PaperPage),
        }
        if not lesson.events():
            del pages["sort"]
        self._pages = Pages(
            {name: (label, partial(make, desk)) for name, (label, make) in pages.items()},
            guard.wrap(self._open),
        )
        self._next = PictureButton(
            "gob-tool gob-onwards", guard.wrap(self._go_on), _("Next"), icons.turn_page(1)
        )
        title = html("gob-title", f"<h2>{lesson.number} · {escape(lesson.question())}</h2>")
        top = box("gob-top", box("gob-row", title, *beside_title, self._next), self._pages.tabs)
        super().__init__(
            [
                html("gob-hidden", style_sheet("pages", "lesson")),
                Usher(_),
                guard.notice,
                top,
                self._pages,
            ]
        )
        styled(self, "gob gob-paged gob-lesson")
        self._open()

    def _go_on(self) -> None:
        if following := self._pages.following:
            self._pages.tabs.choose(following)
            self._open()

    def _open(self) -> None:
        self._pages.show_chosen()
        self._next.button.disabled = self._pages.following is None
