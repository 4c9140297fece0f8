"""The tab that explains step by step, and ends with the answer beside the class's guesses."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.scene import Picture
from gobbitsch.lessons.parts import Insight
from gobbitsch.lessons.tabs.tab import LessonTab, Vote
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class WhyChoices:
    step: int = 0


@dataclass(frozen=True)
class WhyView(View):
    template: ClassVar = "lessons/templates/why.html"
    insight: Insight
    votes: tuple[Vote, ...]
    back: Button
    on: Button


class WhyTab(LessonTab):
    def begin(self) -> None:
        explanation = self.lesson.explanation
        self._steps = explanation.steps()
        self._answer = len(self._steps) - len(explanation.further()) - 1

    def view(self) -> WhyView:
        _ = self._
        numbers = range(len(self._steps))
        choices = self.url.state(WhyChoices())
        number = choices.value("step", numbers)

        def go(label: str, to: int, picture: Picture, name: str) -> Button:
            action = choices.choose(step=to)
            return Button(label, action, picture, name=name, enabled=to in numbers)

        return WhyView(
            self._steps[number],
            self.votes(solved=True) if number == self._answer else (),
            go(_("Previous"), number - 1, icons.turn_page(-1), "step-back"),
            go(_("Show me"), number + 1, marks.bulb(), "show-me"),
        )
