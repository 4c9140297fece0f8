"""Finds a lesson's tasks."""

from collections.abc import Callable
from typing import Any

from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.task import LessonTasks
from gobbitsch.lessons.units.fair_board.paper import FairBoardTasks
from gobbitsch.lessons.units.fifty_fifty.paper import FiftyFiftyTasks
from gobbitsch.lessons.units.hard_six.paper import HardSixTasks
from gobbitsch.lessons.units.safe_place.paper import SafePlaceTasks
from gobbitsch.lessons.units.six_is_due.paper import SixIsDueTasks
from gobbitsch.lessons.units.sure_thing.paper import SureThingTasks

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
