"""What each lesson fills in for its worksheets, its test and the teacher's key."""

import math
import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from enum import Flag, auto
from typing import ClassVar

from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Activity
from gobbitsch.lessons.paper.answers import Gaps, ReasonLines, Ticks
from gobbitsch.lessons.paper.diagrams import faces_to_circle
from gobbitsch.lessons.paper.options import Level
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.parts import L, LessonPart


class Skill(Flag):
    """What a lesson trains. The unit plan lists the curriculum standard that asks for each."""

    COLLECT = auto()
    READ = auto()
    WORDS = auto()
    JUDGE = auto()


class LessonPaper(LessonPart[L]):
    goal: ClassVar[str]
    skills: ClassVar[Skill] = Skill.COLLECT | Skill.JUDGE
    script: ClassVar[dict[Activity, str]] = {}  # These replace the key's usual advice.
    experiment_heading: ClassVar[str] = N_("Roll and count with a partner.")
    levels_with_class_totals: ClassVar[tuple[Level, ...]] = ("usual", "hard")

    @abstractmethod
    def if_it_misleads(self) -> str:
        """What the teacher can say when the class's counts seem to confirm the misconception."""

    @abstractmethod
    def short_story(self) -> str:
        """The story in few words for the easy worksheet. `short_task` is its instruction."""

    @abstractmethod
    def short_task(self) -> str: ...

    @abstractmethod
    def easy(self) -> list[Task]:
        """The tasks on the back of the easy worksheet. `usual` and `hard` give the others'.

        Those for the lesson itself come first. None may need another, since any can be left out.
        """

    @abstractmethod
    def usual(self) -> list[Task]: ...

    @abstractmethod
    def hard(self) -> list[Task]:
        """The hard tasks ask for a written reason, and end with one that leads further."""

    @abstractmethod
    def ticket(self) -> Task: ...

    @abstractmethod
    def test(self) -> tuple[Task, Task]: ...

    def aid(self, experiment: Experiment) -> Picture | None:
        """The picture beside an experiment's table."""
        return experiment.aid

    def cut_outs(self) -> list[Picture]:
        """The sheets with what the lesson's `to_cut_out` names."""
        return []

    def _circle_and_count(self, text: str, faces: Sequence[Face], when: When = When.CORE) -> Task:
        """A task in which the child circles these faces, and writes how many of all they are."""
        share = self._out_of(len(faces), len(FACES))
        return Task(Do.CIRCLE, text, faces_to_circle(faces), share, when=when)

    def _out_of(self, count: int, total: int) -> Gaps:
        return Gaps(self._("That is ___ out of ___."), count, total)

    def _is_snip_right(
        self, claim: str, reason: str, *, is_right: bool = False, when: When = When.CORE
    ) -> Task:
        """A task with a tick and a reason, which earn a point each in a test."""
        _ = self._
        ticks = Ticks((_("Snip is right."), _("Snip is wrong.")), int(not is_right), _)
        text = _("Snip says: “{claim}” Is he right? Explain.").format(claim=claim)
        return Task(Do.WRITE, text, ticks, ReasonLines(reason), when=when, points=2)

    def example(self, part: int = 0, pairs: int = 1) -> list[int]:
        """Make up an experiment's counts for the key: the most ordinary of a few seeded sets."""
        experiment = self.lesson.experiments()[part]
        chances = [float(outcome.chance) for outcome in experiment.outcomes]
        times = pairs * experiment.times
        rng = random.Random(part)

        def rolled() -> list[int]:
            rolls = Counter(rng.choices(range(len(chances)), chances, k=times))
            return [rolls[index] for index in range(len(chances))]

        def oddness(counts: list[int]) -> float:
            return math.dist(counts, [times * chance for chance in chances])

        return min((rolled() for _each in range(3)), key=oddness)
