"""Lesson 5 on paper."""

from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.paper.answers import Gaps, Lines, Ticks
from gobbitsch.lessons.paper.diagrams import faces_to_ring
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.units.six_is_due.diagrams import TreeDiagram, two_dice
from gobbitsch.lessons.units.six_is_due.lesson import CROWD, THROWS, SixIsDue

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
        share = _("That is ___ of ___.")
        return [
            Task(
                Skill.COUNT,
                _("Two dice: ring every throw with a six."),
                two_dice(_has_a_six, 92),
                Gaps(share, _WITH_A_SIX, _PAIRS),
            ),
            Task(
                Skill.JUDGE,
                _("Snip has had no six. Ring every six on his next die."),
                faces_to_ring([WALL_FACE], 24),
                Gaps(share, 1, len(FACES)),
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
