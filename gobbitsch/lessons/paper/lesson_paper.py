"""What each lesson fills in for its worksheets, its test and the teacher's key."""

import math
import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.paper.answers import Gaps
from gobbitsch.lessons.paper.diagrams import faces_to_ring
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.paper.timing import Minutes
from gobbitsch.lessons.parts import L, Part


class LessonPaper(Part[L]):
    """`goal` and `minutes` are for the teacher. `doing` heads the experiment on the worksheet."""

    goal: ClassVar[str]
    minutes: ClassVar[Minutes] = Minutes()
    doing: ClassVar[str] = N_("Roll and count")

    @abstractmethod
    def if_it_misleads(self) -> str:
        """What the teacher can say when the class's counts seem to confirm the misconception."""

    @abstractmethod
    def short_story(self) -> str:
        """The story in few words for the easy worksheet. `short_task` shortens the steps."""

    @abstractmethod
    def short_task(self) -> str: ...

    @abstractmethod
    def easy(self) -> list[Task]:
        """The tasks on the back of the easy worksheet. `usual` and `hard` give the others'."""

    @abstractmethod
    def usual(self) -> list[Task]: ...

    @abstractmethod
    def hard(self) -> list[Task]:
        """The hard tasks ask for a written reason, and end with one that leads further."""

    @abstractmethod
    def ticket(self) -> Task: ...

    @abstractmethod
    def test(self) -> tuple[Task, Task]: ...

    def _ring_and_count(self, text: str, faces: Sequence[Face], height: float = 24) -> Task:
        """A task in which the child rings these faces, and writes how many of all they are."""
        share = Gaps(self._("That is ___ of ___."), len(faces), len(FACES))
        return Task(Skill.JUDGE, text, faces_to_ring(faces, height), share)

    def example(self, experiment: Experiment, pairs: int = 1) -> list[int]:
        """Make up counts for the key, by taking the most ordinary of a few seeded sets."""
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
