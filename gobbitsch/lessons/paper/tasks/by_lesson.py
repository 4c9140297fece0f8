"""Finds a lesson's tasks."""

from collections.abc import Callable
from typing import Any

from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.task import LessonTasks
from gobbitsch.lessons.paper.tasks.fair_board import FairBoardTasks
from gobbitsch.lessons.paper.tasks.fifty_fifty import FiftyFiftyTasks
from gobbitsch.lessons.paper.tasks.hard_six import HardSixTasks
from gobbitsch.lessons.paper.tasks.safe_place import SafePlaceTasks
from gobbitsch.lessons.paper.tasks.six_is_due import SixIsDueTasks
from gobbitsch.lessons.paper.tasks.sure_thing import SureThingTasks

_TASKS: dict[int, Callable[[Any], LessonTasks[Lesson]]] = {
    1: HardSixTasks,
    2: FiftyFiftyTasks,
    3: SureThingTasks,
    4: SafePlaceTasks,
    5: SixIsDueTasks,
    6: FairBoardTasks,
}


def tasks_of(lesson: Lesson) -> LessonTasks[Lesson]:
    return _TASKS[lesson.number](lesson)
