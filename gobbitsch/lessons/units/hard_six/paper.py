"""Lesson 1 on paper."""

from collections.abc import Sequence
from typing import ClassVar

from gobbitsch.art.figures.dice import die
from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.paper.answers import Gaps, ReasonLines, Ticks
from gobbitsch.lessons.paper.diagrams import Bars, ChartRow
from gobbitsch.lessons.paper.lesson_paper import LessonPaper, Skill
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.scenes.guesses import equal_sign
from gobbitsch.lessons.units.hard_six.last_place import comes_last
from gobbitsch.lessons.units.hard_six.lesson import ROLLS, HardSix

_BRICKS = 12  # Only one pair in 500 rolls some face more often than this.
_SNIPS = (4, 3, 6, 5, 4, 8)  # Snip rolled each face so often.
_SISTERS = (5, 2, 4, 9, 4, 6)
_OWN_CHART = N_("Turn your tally into a bar chart. Colour one square for each roll.")


def _chart(counts: Sequence[int], *, given: bool, answer: Face | None = None) -> Bars:
    rolled = zip(FACES, counts, strict=True)
    bars = [ChartRow(die(face), count, face == answer) for face, count in rolled]
    return Bars(bars, _BRICKS, given, row=5.2 if given else 6)


class HardSixPaper(LessonPaper[HardSix]):
    goal = N_(
        "To understand that all numbers on a die are equally likely, even when the tallies differ."
    )
    skills = Skill.COLLECT | Skill.READ | Skill.JUDGE
    script: ClassVar = {
        "class": N_(
            "Ask each pair which number came up most. Add up the totals for the class. Did the "
            "six come last?"
        ),
        "why": N_("Ask the children to look all round a die and count the sixes."),
    }

    def if_it_misleads(self) -> str:
        text = self._(
            "In {count} out of 100 classes of this size, the six really does come last. Say: “One "
            "of the numbers has to be last. Was it the six for every pair? Would it be the six "
            "again tomorrow?” Then roll some more."
        )
        return text.format(count=round(100 * comes_last(ROLLS * self.lesson.pairs, len(FACES))))

    def short_story(self) -> str:
        return self._("Snip needs a six, but he can’t get one!")

    def short_task(self) -> str:
        return self._("Roll {count} times. Keep a tally.").format(count=ROLLS)

    def easy(self) -> list[Task]:
        _ = self._
        most = _("Circle the number that Snip rolled most often.")
        chart = _chart(_SNIPS, given=True, answer=FACES[_SNIPS.index(max(_SNIPS))])
        return [
            self._circle_and_count(_("Circle every six."), [WALL_FACE]),
            Task(Do.CIRCLE, most, chart, when=When.SPARE_TIME),
            self._own_chart(_("Look at your tally. Colour one square for each roll.")),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        answers = _("a one"), _("a six"), _("Both are equally likely.")
        text = _("Snip rolled {count} times too. Read the chart.").format(count=ROLLS)
        return [
            self._faces(),
            Task(Do.TICK, _("Which is more likely?"), Ticks(answers, 2, _)),
            self._reading(text, _SNIPS, When.SPARE_TIME),
            self._own_chart(_(_OWN_CHART)),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        reason = _(
            "Dear Snip, a six is [just as likely as any other number. Each number is on one face.]"
        )
        hiding = _("Is the six really hiding? Explain to Snip, using the word “likely”.")
        challenge = _("Challenge: How many sixes do you expect?")
        more = _("In {count} rolls, I expect about ___ sixes.")
        gaps = (Gaps(more.format(count=rolls), rolls // len(FACES)) for rolls in (60, 600))
        return [
            self._faces(),
            Task(Do.WRITE, hiding, ReasonLines(reason)),
            Task(Do.WRITE, challenge, *gaps, when=When.SPARE_TIME),
            self._own_chart(_(_OWN_CHART)),
        ]

    def ticket(self) -> Task:
        return self._one_or_six(self._("Which number is harder to roll?"), 1)

    def test(self) -> tuple[Task, Task]:
        _ = self._
        text = _("Snip’s sister rolled {count} times. Read the chart.").format(count=ROLLS)
        again = _("She rolls once more. Which number has the better chance?")
        return self._reading(text, _SISTERS), self._one_or_six(again, 2)

    def _one_or_six(self, text: str, other: int) -> Task:
        pictures = die(other), die(WALL_FACE), equal_sign()
        return Task(Do.TICK, text, Ticks(("", "", self._("same chance")), 2, self._, pictures))

    def _own_chart(self, text: str) -> Task:
        return Task(Do.COLOUR, text, _chart(self.example(), given=False), when=When.HOME)

    def _reading(self, text: str, counts: Sequence[int], when: When = When.CORE) -> Task:
        sentences = self._("The six came up ___ times. The number ___ came up least often.")
        rarest = FACES[counts.index(min(counts))]
        gaps = Gaps(sentences, counts[-1], rarest)
        return Task(Do.WRITE, text, _chart(counts, given=True), gaps, when=when, points=2)

    def _faces(self) -> Task:
        _ = self._
        gaps = Gaps(_("It has ___ faces. The six is on ___ of them."), len(FACES), 1)
        return Task(Do.WRITE, _("Look closely at your die."), gaps)
