"""The tab on which the class plays on from a position where the lesson matters."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.table.options import TableOptions
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class GameTabChoices:
    """`attempt` counts the fresh starts, each of which brings other dice."""

    attempt: int = 0


@dataclass(frozen=True)
class SetUpAgain(Action):
    pass


@dataclass(frozen=True)
class GameTabView(View):
    template: ClassVar = "lessons/templates/game.html"
    prompt: str
    again: Button
    table: View


class GameTab(LessonTab):
    inner: TableScreen

    def begin(self) -> None:
        self._choices = self.url.state(GameTabChoices())
        lesson = self.lesson
        position = lesson.position()
        look = lesson.look.with_team("south", name="Snip")
        seed = self.seed + self._choices.now.attempt
        self.inner = TableScreen(
            self.services,
            self.url,
            Edition(position.board, position.rules, look=look),
            TableOptions(
                seed, position=position, shows_chances=lesson.explanation.table_shows_chances
            ),
        )

    def handle(self, action: Action) -> None:
        if isinstance(action, SetUpAgain):
            self._choices.set(attempt=self._choices.now.attempt + 1)
            self.inner.forget_the_game()
            self.begin()
        else:
            super().handle(action)

    def view(self) -> GameTabView:
        again = Button(self._("Start again"), SetUpAgain(), icons.undo())
        return GameTabView(self._(self.lesson.explanation.game_prompt), again, self.inner.view())
