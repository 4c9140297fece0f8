"""What each pair does with real dice."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class TaskView(View):
    template: ClassVar = "lessons/templates/real_dice.html"
    picture: Picture
    steps: tuple[str, ...]
    materials: str


class TaskTab(LessonTab):
    def view(self) -> TaskView:
        lesson = self.lesson
        return TaskView(lesson.task_picture(), tuple(lesson.task()), lesson.materials())
