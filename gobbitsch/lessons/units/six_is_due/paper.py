"""Lesson 5 on paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product, starmap
from operator import eq
from typing import ClassVar

from gobbitsch.art.figures.dice import die
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, Text, group, inked, put, stroke
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.paper.answers import Gaps, ReasonLines, Ticks, written
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.units.six_is_due.lesson import CROWD, THROWS, SixIsDue
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Style


def _has_a_six(first: Face, second: Face) -> bool:
    return WALL_FACE in (first, second)


class SixIsDuePaper(LessonPaper[SixIsDue]):
    goal = N_(
        "To count the outcomes for two and three dice, and understand that a number is never “due”."
    )
    script: ClassVar = {
        "dice": N_(
            "The children work in pairs. At the end, ask: “Who got a six less than half the time?”"
        ),
        "computer": N_(
            "Let the computer throw up to {count} times. Watch what follows a throw with no six. "
            "Without a screen, add up the pairs’ totals."
        ),
        "why": N_("Work through the first die together. The children do the rest."),
    }

    def if_it_misleads(self) -> str:
        throws = THROWS * self.lesson.pairs
        text = self._(
            "About {count} in 100 classes of this size will get a six in half their throws or "
            "more. Say: “If we could just add the chances, six dice would always show a six. Do "
            "they?” Try it a few times."
        )
        half_or_more = sum(binomial(throws, float(self.lesson.jump_chance))[throws // 2 :])
        return text.format(count=round(100 * half_or_more))

    def short_story(self) -> str:
        return self._("Snip throws three dice. He needs one six.")

    def short_task(self) -> str:
        return self._("Throw three dice {count} times. Keep a tally.").format(count=THROWS)

    def aid(self, experiment: Experiment) -> Picture:
        return self.lesson.dice.picture()

    def easy(self) -> list[Task]:
        _ = self._
        again = _("No six! Snip rolls one more die. Circle the face he needs.")
        return [
            self._two_dice(_("Snip throws two dice. Circle every throw with a six.")),
            self._circle_and_count(again, [WALL_FACE]),
        ]

    def usual(self) -> list[Task]:
        claim = self._("I haven’t had a six for ages, so I must get one now.")
        return [self._all_throws(), self._tree(), self._no_memory(claim, When.HOME)]

    def hard(self) -> list[Task]:
        _ = self._
        text = _("Snip says: “With six dice, a six is certain.” Explain his mistake.")
        reason = _("A six is not certain, because [all six dice could show other numbers.]")
        crowd = CROWD * len(FACES)
        without = (len(FACES) - 1) ** 4
        more = _("Challenge: {total} goblins throw four dice each.")
        sentence = _("About ___ get no six, so about ___ get at least one.")
        gaps = Gaps(sentence, without, crowd - without)
        return [
            self._all_throws(),
            self._tree(),
            Task(Do.WRITE, text, ReasonLines(reason), when=When.HOME),
            Task(Do.WRITE, more.format(total=self._count(crowd)), gaps, when=When.SPARE_TIME),
        ]

    def ticket(self) -> Task:
        _ = self._
        answers = (
            _("More likely: it is due"),
            _("As likely as always"),
            _("Less likely: he is unlucky"),
        )
        text = _("Snip has rolled ten times without a six. How likely is a six now?")
        return Task(Do.TICK, text, Ticks(answers, 1, _))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        return (
            self._two_dice(_("Here are all the ways two dice can land. Circle every double."), eq),
            self._no_memory(_("I’ve just rolled two sixes. Now a six is less likely."), When.CORE),
        )

    def _two_dice(self, text: str, is_right: Callable[[Face, Face], bool] = _has_a_six) -> Task:
        count = sum(starmap(is_right, product(FACES, FACES)))
        share = self._out_of(count, len(FACES) ** 2)
        return Task(Do.CIRCLE, text, _throws_to_circle(is_right), share, points=3)

    def _all_throws(self) -> Task:
        text = self._("Here are all the ways two dice can land. Circle those with a six.")
        return self._two_dice(text)

    def _tree(self) -> Task:
        _ = self._
        first_sixes = self.lesson.first_sixes
        text = _(
            "Now three dice. Each time, one sixth of the goblins get a six. The rest roll the "
            "next die. Fill in the boxes."
        )
        in_all = _("Altogether, ___ out of {total} get a six.").format(total=CROWD)
        return Task(
            Do.WRITE, text, TreeDiagram(CROWD, first_sixes, _), Gaps(in_all, sum(first_sixes))
        )

    def _no_memory(self, claim: str, when: When) -> Task:
        reason = self._(
            "On the next roll, [the chance of a six is still 1 out of 6. A die has no memory.]"
        )
        return self._is_snip_right(claim, reason, when=when)


def _throws_to_circle(is_right: Callable[[Face, Face], bool]) -> PictureBlock:
    """Draw all 36 throws of two dice. The key circles those for which `is_right` holds."""
    box = Box(0, 0, 260 * len(FACES), 135 * len(FACES))
    dice: list[Node] = []
    rings: list[Node] = []
    for first, second in product(FACES, FACES):
        x = 260 * second - 130
        y = 135 * first - 67
        dice += [put(die(first), x - 45, y, 0.88), put(die(second), x + 45, y, 0.88)]
        if is_right(first, second):
            rings.append(stroke(rect(x - 114, y - 60, 228, 120, 45), width=11))
    return PictureBlock(Picture(group(*dice), box), 46, Picture(group(*dice, *rings), box), 2.2)


@dataclass(frozen=True)
class TreeDiagram(Block):
    """A tree with a branch for each die. Goblins with a six go down, and the others go right."""

    start: int
    sixes: Sequence[int]
    translator: Translator

    def draw(self, width: float, style: Style) -> Drawn:
        _ = self.translator
        pitch = width / (len(self.sixes) + 0.72)
        size = 0.7 * pitch
        nodes: list[Node] = [written(self.start, size / 2, 14)]
        answers: list[Node] = []
        left = self.start
        for column, count in enumerate([*self.sixes, None]):
            x = column * pitch
            middle = x + size / 2
            nodes.insert(0, inked(rect(x, 6, size, 12, 2), WHITE, 0.4))
            above = _("no six") if column else _("goblins")
            nodes.append(Text(above, middle, 4, TEXT, anchor="middle"))
            if count is None:
                break
            across = f"M{x + size + 1} 12h{pitch - size - 2}m-2-1.6l2 1.6l-2 1.6"
            nodes.append(stroke(f"{across}M{middle} 19v9m-1.6-2l1.6 2l1.6-2", width=0.5))
            nodes.append(put(die(WALL_FACE), middle + 6, 23.5, 0.07))
            nodes.append(inked(rect(x, 29, size, 12, 2), WHITE, 0.4))
            below = _("Die {number}").format(number=column + 1)
            nodes.append(Text(below, middle, 46, TEXT, anchor="middle"))
            left -= count
            answers += [written(count, middle, 37), written(left, middle + pitch, 14)]
        return Drawn(group(*nodes, *(answers if style.solved else ())), 47)
