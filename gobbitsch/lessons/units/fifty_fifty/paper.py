"""Lesson 2 on paper."""

from typing import ClassVar

from gobbitsch.art.figures.dice import cube_of, die
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.paper.answers import Gaps, KeyNote, Ticks
from gobbitsch.lessons.paper.diagrams import Bars, ChartRow, faces_to_circle
from gobbitsch.lessons.paper.lesson_paper import LessonPaper, Skill
from gobbitsch.lessons.paper.page_parts import foot
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.parts import DieEvent
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.fifty_fifty.joining import JoinToLine, JoinToWords
from gobbitsch.lessons.units.fifty_fifty.lesson import ROLLS, FiftyFifty
from gobbitsch.lessons.units.fifty_fifty.scenes import seven
from gobbitsch.printing.flow import Beside, Framed, PictureBlock, Say, Stack, flow


class FiftyFiftyPaper(LessonPaper[FiftyFifty]):
    goal = N_(
        "To count the numbers that work, and use the words “impossible”, “possible” and “certain”."
    )
    skills = Skill.COLLECT | Skill.WORDS | Skill.JUDGE
    script: ClassVar = {
        "dice": N_(
            "Model one roll and its tally mark. Then the children work in pairs. At the end, ask: "
            "“Who got in more than half the time?”"
        ),
        "sort": N_(
            "Pin up the word cards, from impossible to certain. For each picture card, count the "
            "numbers that work and find its place."
        ),
        "why": N_("Ask: “Was Snip right?”"),
    }

    def if_it_misleads(self) -> str:
        return self._(
            "One pair can easily get half and half. Say: “That can happen by chance. What did the "
            "others get?” Then set out six dice showing 1 to 6, and sort them into those that "
            "work and those that don’t."
        )

    def short_story(self) -> str:
        faces = self._any_of(self.lesson.good[0])
        return self._("Snip gets in with {faces}. “Fifty-fifty!” he says.").format(faces=faces)

    def short_task(self) -> str:
        return self._("Roll {count} times for each tally chart.").format(count=ROLLS)

    def easy(self) -> list[Task]:
        _ = self._
        entering, hitting = self.lesson.good
        six, gets_in, seven, _hits, below_seven, _misses = self.lesson.explanation.events()
        cards = JoinToWords([six, below_seven, seven, gets_in], _)
        return [
            self._circle_and_count(_("Circle the numbers that get Snip in."), entering),
            Task(Do.JOIN, _("Join each card to the right word."), cards),
            self._circle_and_count(
                _("Look at task 2. Circle the numbers that hit."), hitting, When.HOME
            ),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        entering = self.lesson.good[0]
        text = _("Circle the numbers that get Snip in.")
        sentences = _("That is ___ out of 6. Fifty-fifty would be ___ out of 6.")
        gaps = Gaps(sentences, len(entering), len(FACES) // 2)
        return [Task(Do.CIRCLE, text, faces_to_circle(entering), gaps), self._join(), self._chart()]

    def hard(self) -> list[Task]:
        _ = self._
        claim = _("I get a six or I don’t, so it’s fifty-fifty.")
        reason = _("It is only fifty-fifty if [3 of the 6 numbers work. Here only one works.]")
        invent = _(
            "Challenge: Snip gets in if he rolls a number in his first row. Make up a row of four "
            "fields that gives him a fifty-fifty chance."
        )
        row = Gaps(_("My fields show ___, ___, ___ and ___."), 1, 2, 3, 3)
        any_three = KeyNote(_("Any row with exactly three different numbers is right."))
        return [
            self._join(),
            self._is_snip_right(claim, reason),
            Task(Do.WRITE, invent, row, any_three, when=When.SPARE_TIME),
            self._chart(),
        ]

    def ticket(self) -> Task:
        _ = self._
        words = _("impossible"), _("possible"), _("certain")
        text = _("Snip wins with a 5 or a 6. Circle those numbers. Winning is …")
        return Task(Do.CIRCLE, text, faces_to_circle([5, 6], 12), Ticks(words, 1, _))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        events = [
            DieEvent(_("Snip doesn’t roll a six"), props.crossed(WALL_FACE), FACES[:-1]),
            DieEvent(_("Snip rolls a seven"), seven(), ()),
            DieEvent(_("Snip rolls less than 7"), cube_of(self.lesson.edition), FACES),
            DieEvent(_("Snip rolls a two"), die(2), (2,)),
        ]
        better = _(
            "Snip wins with a 5 or a 6. Circle numbers that give his sister a better chance."
        )
        cards = JoinToWords(events, _)
        enough = KeyNote(_("Any three or more numbers are right."))
        return (
            Task(Do.JOIN, _("Join each card to the right word."), cards, points=len(events)),
            Task(Do.CIRCLE, better, faces_to_circle(FACES[:3], 12), enough),
        )

    def cut_outs(self) -> list[Picture]:
        cards = []
        for event in self.lesson.explanation.events():
            words = Say(event.text, bold=True, size=6.3, anchor="middle")
            cards.append(Framed(Stack(PictureBlock(event.picture, 36), words)))
        rows = map(Beside, cards[::2], cards[1::2])
        note = self._("Picture cards for lesson {number}").format(number=self.lesson.number)
        return flow(rows, foot(note), gap=3, fill=True)

    def _chart(self) -> Task:
        experiments = enumerate(self.lesson.experiments())
        bars = [ChartRow(each.title, self.example(part)[0]) for part, each in experiments]
        text = self._("Use your tallies. Colour one square for each roll that worked.")
        return Task(Do.COLOUR, text, Bars(bars, ROLLS), when=When.HOME)

    def _join(self) -> Task:
        _ = self._
        text = _("How many numbers work? Join each card to its place on the line.")
        return Task(Do.JOIN, text, JoinToLine(self.lesson.explanation.events(), _))
