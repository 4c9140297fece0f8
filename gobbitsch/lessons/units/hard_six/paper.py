"""Lesson 1 on paper."""

from gobbitsch.art.figures.dice import die
from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.paper.answers import Gaps, Lines, Ticks
from gobbitsch.lessons.paper.diagrams import Bar, Bars
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.scenes.guesses import equal_sign
from gobbitsch.lessons.units.hard_six.last_place import comes_last
from gobbitsch.lessons.units.hard_six.lesson import ROLLS, HardSix

_BRICKS = 12  # Only one pair in 500 rolls some face more often than this.
_SNIPS = (4, 3, 6, 5, 4, 8)
_SISTERS = (5, 2, 4, 9, 4, 6)


def _bars(counts: tuple[int, ...] | list[int]) -> list[Bar]:
    return [Bar(die(face), count) for face, count in zip(FACES, counts, strict=True)]


class HardSixPaper(LessonPaper[HardSix]):
    goal = N_("The children know that every face is equally likely, however a few rolls look.")

    def if_it_misleads(self) -> str:
        text = self._(
            "In {count} of 100 classes of this size, the six really comes last. Say: "
            "“Some number has "
            "to be last. Was it the six for every pair? Would it be the six again "
            "tomorrow?” Then roll more."
        )
        return text.format(count=round(100 * comes_last(ROLLS * self.lesson.pairs, len(FACES))))

    def short_story(self) -> str:
        return self._("Snip needs a six. It doesn’t come!")

    def short_task(self) -> str:
        return self._("Roll {count} times. Make marks.").format(count=ROLLS)

    def easy(self) -> list[Task]:
        _ = self._
        return [
            Task(Skill.COLLECT, _("Colour a box for each mark."), self._own_bars(10)),
            Task(
                Skill.READ,
                _("Snip’s rolls: ring the die with the longest bar."),
                Bars(_bars(_SNIPS), _BRICKS, given=True, row=9),
            ),
            self._ring_and_count(_("Ring every six."), [WALL_FACE], 16),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        return [
            self._draw(),
            Task(
                Skill.READ,
                _("Snip has rolled {count} times, too.").format(count=ROLLS),
                Bars(_bars(_SNIPS), _BRICKS, given=True, row=7),
                self._read(_SNIPS),
            ),
            self._faces(),
            Task(
                Skill.WORDS,
                _("Which is more likely?"),
                Ticks([_("A one"), _("A six"), _("Both are equally likely")], 2),
            ),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        reason = _("The six is on one face, like every number. So it is just as likely.")
        more = _("In {few} rolls, about ___ are sixes. In {many} rolls, about ___ are.")
        return [
            self._draw(),
            self._faces(),
            Task(
                Skill.JUDGE | Skill.WORDS,
                _("Is the six really hiding? Tell Snip why, with the word “likely”."),
                Lines(reason, 3),
            ),
            Task(
                Skill.JUDGE,
                _("Go further: how many sixes do you expect?"),
                Gaps(more.format(few=60, many=600), 60 // len(FACES), 600 // len(FACES)),
            ),
        ]

    def ticket(self) -> Task:
        _ = self._
        texts = _("The one"), _("The six"), _("All are the same")
        pictures = die(1), die(WALL_FACE), equal_sign()
        return Task(
            Skill.JUDGE, _("Which number is the hardest to roll?"), Ticks(texts, 2, pictures)
        )

    def test(self) -> tuple[Task, Task]:
        _ = self._
        pictures = die(2), die(WALL_FACE), equal_sign()
        return (
            Task(
                Skill.READ,
                _("Snip’s sister has rolled {count} times.").format(count=ROLLS),
                Bars(_bars(_SISTERS), _BRICKS, given=True, row=6.5),
                self._read(_SISTERS),
                points=2,
            ),
            Task(
                Skill.JUDGE,
                _("She rolls once more. Which number has the better chance?"),
                Ticks(("", "", ""), 2, pictures),
            ),
        )

    def _own_bars(self, row: float) -> Bars:
        return Bars(_bars(self.example(self.lesson.experiments()[0])), _BRICKS, row=row)

    def _draw(self) -> Task:
        text = self._("Colour a box for each of your rolls. Compare with another pair.")
        return Task(Skill.COLLECT, text, self._own_bars(8))

    def _read(self, counts: tuple[int, ...]) -> Gaps:
        _ = self._
        rarest = FACES[counts.index(min(counts))]
        return Gaps(_("The six came ___ times. The rarest number was the ___."), counts[-1], rarest)

    def _faces(self) -> Task:
        _ = self._
        gaps = Gaps(_("It has ___ faces. The six is on ___ of them."), len(FACES), 1)
        return Task(Skill.JUDGE, _("Look at your die."), gaps)
