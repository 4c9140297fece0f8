"""The tab that tells each pair what to do with real dice."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class RealDiceView(View):
    template: ClassVar = "lessons/templates/real_dice.html"
    picture: Picture
    instructions: list[str]
    materials: str


class RealDiceTab(LessonTab):
    def view(self) -> RealDiceView:
        dice = self.lesson.dice
        return RealDiceView(dice.picture(), dice.instructions(), self._(dice.materials))
