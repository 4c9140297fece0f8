"""Lesson 5 on paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from gobbitsch.art.figures.dice import die
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, Text, group, inked, put, stroke
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.paper.answers import Gaps, Lines, Ticks, written
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.units.six_is_due.lesson import CROWD, THROWS, SixIsDue
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock

_PAIRS = len(FACES) ** 2
_WITH_A_SIX = _PAIRS - (len(FACES) - 1) ** 2


def _has_a_six(first: Face, second: Face) -> bool:
    return WALL_FACE in (first, second)


class SixIsDuePaper(LessonPaper[SixIsDue]):
    goal = N_("The children count the throws of several dice, and know that a die has no memory.")

    def if_it_misleads(self) -> str:
        throws = THROWS * self.lesson.pairs
        text = self._(
            "About {count} of 100 classes of this size get half or more. Say: "
            "“If chances added up, six "
            "dice would always show a six. "
            "Do they?” Try that a few times, and then go through the worksheet’s boxes."
        )
        return text.format(
            count=round(100 * sum(binomial(throws, float(self.lesson.jump))[throws // 2 :]))
        )

    def short_story(self) -> str:
        return self._("Snip throws three dice. He needs one six.")

    def short_task(self) -> str:
        return self._("Throw three dice {count} times. Make marks.").format(count=THROWS)

    def easy(self) -> list[Task]:
        _ = self._
        return [
            Task(
                Skill.COUNT,
                _("Two dice: ring every throw with a six."),
                two_dice(_has_a_six, 92),
                Gaps(_("That is ___ of ___."), _WITH_A_SIX, _PAIRS),
            ),
            self._ring_and_count(
                _("Snip has had no six. Ring every six on his next die."), [WALL_FACE]
            ),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        return [self._two_dice(76), self._tree(), self._memory()]

    def hard(self) -> list[Task]:
        _ = self._
        reason = _("A throw with several sixes would count several times. Six dice can all miss.")
        crowd = CROWD * len(FACES)
        without = (len(FACES) - 1) ** 4
        more = _("___ of {total} get no six, so ___ get one.").format(total=crowd)
        return [
            self._two_dice(56),
            self._tree(),
            Task(
                Skill.JUDGE | Skill.WORDS,
                _("Snip says: “With six dice, a six is certain.” Why can’t he just add up?"),
                Lines(reason),
            ),
            Task(
                Skill.COUNT,
                _("Go further: {total} goblins throw four dice.").format(total=crowd),
                Gaps(more, without, crowd - without),
            ),
        ]

    def ticket(self) -> Task:
        _ = self._
        answers = (
            _("More likely: it is due"),
            _("As likely as always"),
            _("Less likely: he is unlucky"),
        )
        text = _("Snip has rolled ten times without a six. How likely is a six now?")
        return Task(Skill.JUDGE, text, Ticks(answers, 1))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        reason = _("No. A die has no memory. The six is still one face of six.")
        return (
            Task(
                Skill.COUNT,
                _("Two dice: ring every throw in which both show the same."),
                two_dice(lambda first, second: first == second, 62),
                Gaps(_("That is ___ of ___."), len(FACES), _PAIRS),
                points=3,
            ),
            Task(
                Skill.JUDGE,
                _("Snip says: “No six for ages. Now it must come.” Is he right? Why?"),
                Lines(reason),
                points=2,
            ),
        )

    def _two_dice(self, height: float) -> Task:
        _ = self._
        gaps = _("Of ___ throws, ___ have a six. Adding 6 + 6 would give {count}.")
        return Task(
            Skill.COUNT,
            _("These are all the throws of two dice. Ring each one that has a six."),
            two_dice(_has_a_six, height),
            Gaps(gaps.format(count=2 * len(FACES)), _PAIRS, _WITH_A_SIX),
        )

    def _tree(self) -> Task:
        _ = self._
        firsts = self.lesson.firsts
        return Task(
            Skill.COUNT,
            _(
                "Now three dice. With each die, every sixth goblin gets a six. Only the others go "
                "on."
            ),
            TreeDiagram(CROWD, firsts, _),
            Gaps(_("In all, ___ of {total} get a six.").format(total=CROWD), sum(firsts)),
        )

    def _memory(self) -> Task:
        _ = self._
        reason = _("No. A die has no memory. The six is still one face of six.")
        text = _("Snip has had no six. Is it more likely with the next die? Why?")
        return Task(Skill.JUDGE | Skill.WORDS, text, Lines(reason))


def two_dice(is_right: Callable[[Face, Face], bool], height: float = 66) -> PictureBlock:
    """Draw all 36 throws of two dice. The key rings those for which `is_right` holds."""
    box = Box(0, 0, 260 * len(FACES), 135 * len(FACES))
    dice: list[Node] = []
    rings: list[Node] = []
    for first, second in product(FACES, FACES):
        x = 260 * second - 130
        y = 135 * first - 67
        dice += [put(die(first), x - 45, y, 0.88), put(die(second), x + 45, y, 0.88)]
        if is_right(first, second):
            rings.append(stroke(rect(x - 114, y - 60, 228, 120, 45), width=11))
    return PictureBlock(Picture(group(*dice), box), height, Picture(group(*dice, *rings), box))


@dataclass(frozen=True)
class TreeDiagram(Block):
    """A tree with a branch for each die. Goblins with a six go down, and the others go right."""

    start: int
    sixes: Sequence[int]
    translator: Translator

    def draw(self, width: float, solved: bool) -> Drawn:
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
            nodes.append(
                Text(_("no six") if column else _("goblins"), middle, 4, TEXT, anchor="middle")
            )
            if count is None:
                break
            across = f"M{x + size + 1} 12h{pitch - size - 2}m-2-1.6l2 1.6l-2 1.6"
            nodes.append(stroke(f"{across}M{middle} 19v9m-1.6-2l1.6 2l1.6-2", width=0.5))
            nodes.append(put(die(WALL_FACE), middle + 6, 23.5, 0.07))
            nodes.append(inked(rect(x, 29, size, 12, 2), WHITE, 0.4))
            nodes.append(
                Text(_("Die {number}").format(number=column + 1), middle, 46, TEXT, anchor="middle")
            )
            left -= count
            answers += [written(count, middle, 37), written(left, middle + pitch, 14)]
        return Drawn(group(*nodes, *(answers if solved else ())), 47)
