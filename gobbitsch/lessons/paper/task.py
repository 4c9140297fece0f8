"""A task on paper, and what each lesson adds to the paper that all of them share."""

import math
import random
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from enum import Flag, auto
from typing import Generic, TypeVar

from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Text, group, inked
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.options import Level
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, Say, Stack

L = TypeVar("L", bound=Lesson, covariant=True)


class Skill(Flag):
    """`unit_plan.py` has the standards that ask for each."""

    COLLECT = auto()
    READ = auto()
    WORDS = auto()
    JUDGE = auto()
    COUNT = auto()


class Task:
    """`points` count in the final test."""

    def __init__(self, skills: Skill, text: str, *blocks: Block, points: int = 1) -> None:
        self.skills = skills
        self.text = text
        self.blocks = blocks
        self.points = points

    def numbered(self, number: object) -> Stack:
        head = Beside(_Badge(str(number)), Say(self.text, bold=True), widths=[8])
        return Stack(head, *self.blocks)


@dataclass(frozen=True)
class _Badge(Block):
    text: str

    def draw(self, width: float, solved: bool) -> Drawn:
        number = Text(self.text, 4, 5.5, TEXT, bold=True, anchor="middle")
        return Drawn(group(inked(oval(4, 4, 3.8), WHITE, 0.4), number), 8)


class LessonTasks(ABC, Generic[L]):
    def __init__(self, lesson: L) -> None:
        self.lesson = lesson
        self._ = lesson.translator

    @abstractmethod
    def short_story(self) -> str:
        """For the easy sheet, like `short_task`."""

    @abstractmethod
    def short_task(self) -> str: ...

    @abstractmethod
    def easy(self) -> list[Task]:
        """The worksheet's back, like `usual` and `hard`."""

    @abstractmethod
    def usual(self) -> list[Task]: ...

    @abstractmethod
    def hard(self) -> list[Task]:
        """It ends with a reason and an extension."""

    @abstractmethod
    def ticket(self) -> Task: ...

    @abstractmethod
    def test(self) -> tuple[Task, Task]: ...

    def back(self, level: Level) -> list[Task]:
        return {"easy": self.easy, "usual": self.usual, "hard": self.hard}[level]()

    def doing(self) -> str:
        return self._("Roll and count")

    def example(self, experiment: Experiment, pairs: int = 1) -> list[int]:
        """Counts that a key fills in: the most ordinary of a few seeded sets of rolls."""
        chances = [float(outcome.chance) for outcome in experiment.outcomes]
        times = pairs * experiment.times
        rng = random.Random(
            [each.title for each in self.lesson.experiments()].index(experiment.title)
        )

        def rolled() -> list[int]:
            rolls = Counter(rng.choices(range(len(chances)), chances, k=times))
            return [rolls[index] for index in range(len(chances))]

        def oddness(counts: list[int]) -> float:
            return math.dist(counts, [times * chance for chance in chances])

        return min((rolled() for _each in range(3)), key=oddness)
