"""The way back to the game: a table, at a position where the lesson matters."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.table.screen import TableOptions, TableScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class SetUpAgain(Action):
    pass


@dataclass(frozen=True)
class GamePageView(View):
    template: ClassVar = "lessons/templates/game.html"
    prompt: str
    again: Button
    table: View


class GameTab(LessonTab):
    def begin(self) -> None:
        lesson = self.lesson
        position = lesson.position()
        look = lesson.look.with_team("south", name="Snip")
        seed = self.seed + self._attempt
        self._table = TableScreen(
            self.services,
            self.choices,
            Edition(position.board, position.rules, look=look),
            TableOptions(seed, position=position, shows_chances=lesson.table_shows_chances),
        )

    def handle(self, action: Action) -> None:
        if isinstance(action, SetUpAgain):
            self.choices.set("attempt", self._attempt + 1)
            self.choices.drop("game", "steps", "view", "rules")
            self.begin()
        else:
            self._table.handle(action)

    def view(self) -> GamePageView:
        again = Button(self._("Start again"), SetUpAgain(), icons.undo())
        return GamePageView(self.lesson.in_the_game(), again, self._table.view())

    def recover(self) -> None:
        self._table.recover()

    @property
    def _attempt(self) -> int:
        return self.choices.number("attempt", range(10**9), 0)
