"""The one list of the lessons. A lesson's modules are imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gobbitsch.base.checks import whole_number
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons import MOST_PAIRS, USUAL_PAIRS

if TYPE_CHECKING:
    from gobbitsch.lessons.lesson import Lesson
    from gobbitsch.lessons.paper.lesson_paper import LessonPaper

# Each lesson's number, counted from 1, and its folder in `units`. The folder `hard_six` has the
# class `HardSix` in `lesson.py`, and `HardSixPaper` in `paper.py`. Stored tallies keep the number.
LESSONS = {
    1: "hard_six",
    2: "fifty_fifty",
    3: "sure_thing",
    4: "safe_place",
    5: "six_is_due",
    6: "fair_board",
}
_NUMBER_WORDS = {6: N_("six"), 7: N_("seven"), 8: N_("eight"), 9: N_("nine"), 10: N_("ten")}


def lesson_for(number: int, edition: Edition, _: Translator, pairs: int = USUAL_PAIRS) -> Lesson:
    number = whole_number("lesson", number, range(1, len(LESSONS) + 1))
    pairs = whole_number("pairs", pairs, range(1, MOST_PAIRS + 1))
    kind: type[Lesson] = _class_in(LESSONS[number], "lesson")
    return kind(number, edition, _, pairs)


def all_lessons(edition: Edition, _: Translator, pairs: int = USUAL_PAIRS) -> list[Lesson]:
    return [lesson_for(number, edition, _, pairs) for number in LESSONS]


def paper_of(lesson: Lesson) -> LessonPaper[Lesson]:
    kind: type[LessonPaper[Lesson]] = _class_in(LESSONS[lesson.number], "paper", suffix="Paper")
    return kind(lesson)


def lesson_screens() -> dict[str, int]:
    """Each lesson's number, by the name that its screen has in an address."""
    return {f"lesson-{number}": number for number in LESSONS}


def how_many_lessons(_: Translator) -> str:
    """The number of lessons as it is written in a sentence."""
    count = len(LESSONS)
    return _(_NUMBER_WORDS[count]) if count in _NUMBER_WORDS else str(count)


def _class_in(folder: str, module: str, suffix: str = "") -> Any:
    name = folder.title().replace("_", "") + suffix
    return getattr(import_module(f"gobbitsch.lessons.units.{folder}.{module}"), name)
