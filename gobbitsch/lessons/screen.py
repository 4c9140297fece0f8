"""A lesson's screen: its question, and the way from page to page."""

import secrets
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.base.errors import N_
from gobbitsch.base.store import Key
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.pages.computer import ComputerPage
from gobbitsch.lessons.pages.counts import CountsPage
from gobbitsch.lessons.pages.game import GamePage
from gobbitsch.lessons.pages.guess import GuessPage
from gobbitsch.lessons.pages.page import LessonPage
from gobbitsch.lessons.pages.questions import CheckPage, SortPage
from gobbitsch.lessons.pages.sheets import SheetsPage
from gobbitsch.lessons.pages.task import TaskPage
from gobbitsch.lessons.pages.why import WhyPage
from gobbitsch.lessons.tally_store import StoredTally
from gobbitsch.ui.actions import Go
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.tabs import Tab, TabbedScreen

_PAGES: dict[str, tuple[str, type[LessonPage]]] = {
    "guess": (N_("Guess"), GuessPage),
    "dice": (N_("Real dice"), TaskPage),
    "class": (N_("Our class"), CountsPage),
    "computer": (N_("Computer"), ComputerPage),
    "sort": (N_("Sort"), SortPage),
    "why": (N_("Why?"), WhyPage),
    "game": (N_("The game"), GamePage),
    "check": (N_("Check"), CheckPage),
    "paper": (N_("Sheets"), SheetsPage),
}
_SEEDS = range(10**9)


@dataclass(frozen=True)
class LessonView(View):
    template: ClassVar = "lessons/templates/lesson.html"
    heading: str
    ways_on: Buttons
    tabs: Buttons
    tab: str
    page: View


class LessonScreen(TabbedScreen):
    """Its choice "back" is the address of a game that led here."""

    def __init__(
        self, services: Services, choices: Choices, lesson: Lesson, seed: int | None = None
    ) -> None:
        _ = services.translator
        if seed is None:
            seed = choices.number("seed", _SEEDS, secrets.choice(_SEEDS))
            choices.set("seed", seed)
        tabs = {
            name: Tab(_(label), partial(page, lesson=lesson, seed=seed))
            for name, (label, page) in _PAGES.items()
            if name != "sort" or lesson.events()
        }
        self._lesson = lesson
        self._tally = StoredTally(services.store, lesson)
        super().__init__(services, choices, tabs)

    @property
    def title(self) -> str:
        return f"{self._lesson.number} · {self._lesson.question()}"

    def shows(self, key: Key) -> bool:
        return key == self._tally.key

    def view(self) -> LessonView:
        _ = self._
        names = list(self.tabs)
        following = names[min(names.index(self.tab) + 1, len(names) - 1)]
        on = self.choices.choose("page", following)
        ways = [Button(_("Next"), on, icons.turn_page(1), name="on", enabled=following != self.tab)]
        if game := self.choices.text("back"):
            ways.insert(0, Button(_("Back to the game"), Go("game", address=game), icons.undo()))
        return LessonView(self.title, tuple(ways), self.tab_buttons(), self.tab, self.page.view())
