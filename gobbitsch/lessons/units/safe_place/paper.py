"""Lesson 4 on paper."""

from collections.abc import Callable
from fractions import Fraction
from typing import ClassVar

from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Picture, group, stroke
from gobbitsch.base.errors import N_
from gobbitsch.game.terms import Field, column_and_row
from gobbitsch.lessons.paper.answers import Blank, Gaps, ReasonLines, Ticks
from gobbitsch.lessons.paper.diagrams import faces_to_circle
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.units.safe_place.lesson import BED, CORNER, INSIDE, PLACES, TURNS, SafePlace
from gobbitsch.lessons.units.safe_place.scenes import CLOSE_UP, cell, danger_map
from gobbitsch.printing.flow import (
    Beside,
    Block,
    Illustrated,
    PictureBlock,
    Say,
    Space,
    Stack,
    table,
)


class SafePlacePaper(LessonPaper[SafePlace]):
    goal = N_("To compare two chances, and explain the difference by counting neighbouring fields.")
    script: ClassVar = {
        "dice": N_("Model one turn for the Squig. Then the children work in pairs."),
        "class": N_(
            "Add up the pairs’ totals. Ask: “For which picture did you roll again more often?”"
        ),
        "why": N_("Let the children find the reason on their sheet before you explain it."),
    }

    def if_it_misleads(self) -> str:
        return self._(
            "One pair’s totals are often equal, or the wrong way round. Say: “We can’t tell from "
            "one pair. Let’s add up everyone’s results.”"
        )

    def short_story(self) -> str:
        return self._("If the Squig hops onto Snip, he is caught.")

    def short_task(self) -> str:
        text = self._.ngettext(
            "Take {turns} turns for each picture. The Squig has {count} try.",
            "Take {turns} turns for each picture. No neighbour matches? Roll again: {count} tries "
            "in all.",
            self.rules.squig_tries,
        )
        return text.format(turns=TURNS, count=self.rules.squig_tries)

    def easy(self) -> list[Task]:
        _ = self._
        guess = self.lesson.opening.guess()
        answers = _("Corner"), _("No difference"), _("Inside")
        where = Ticks(answers, guess.answers.index(guess.solution), _)
        return [
            self._neighbours(_("Circle the Squig’s neighbours: the fields it can hop to.")),
            self._idle(_("Circle the numbers that don’t match a neighbour.")),
            Task(Do.TICK, _("Where is the Squig more dangerous?"), where),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        return [
            self._neighbours(_("Circle the fields that the Squig can hop to, and count them.")),
            self._idle(_("Circle the numbers that don’t match any of the Squig’s neighbours.")),
            self._reason(),
            self._edge(_("Now the Squig is at the edge. Circle its neighbours."), When.SPARE_TIME),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        further = _("Challenge: The Squig is at the edge. Circle its neighbours.")
        return [
            self._idle(_("Look at task 2. Circle the numbers that don’t match a neighbour.")),
            self._table(),
            self._reason(),
            self._edge(further, When.SPARE_TIME),
        ]

    def ticket(self) -> Task:
        text = self._("Circle the fields where the Squig could catch a goblin on its next turn.")
        return Task(Do.CIRCLE, text, self._reach("a2", 30))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        text = _(
            "Snip is next to the Squig. In the corner, 4 numbers let the Squig roll again. On an "
            "inside field, only 2 do. When is Snip in more danger?"
        )
        answers = [answer.text for answer in self.lesson.opening.guess().answers]
        circling = _("Circle the fields that the Squig can hop to, and count them.")
        return self._edge(circling, When.CORE), Task(Do.TICK, text, Ticks(answers, 0, _))

    def _reach(self, field: Field, height: float, sleeper: Field | None = None) -> PictureBlock:
        """A map on which the key circles the Squig's neighbours. Colouring would hide the spots."""
        board = self.board
        plain = danger_map(self.lesson.edition, field, {}, sleeper)
        near = (f for f in board.squig_neighbours(field) if max(column_and_row(f)) < CLOSE_UP)
        rings = (stroke(oval(*cell(board, each).centre, 46), width=7) for each in near)
        return PictureBlock(plain, height, Picture(group(plain, *rings), plain.box), most_zoom=2)

    def _for_both_places(self, block_for: Callable[[Field], Block]) -> Beside:
        titles = (Say(each.title, anchor="middle") for each in self.lesson.experiments())
        return Beside(*map(Stack, titles, map(block_for, PLACES)), ruled=True)

    def _how_many(self, field: Field) -> Gaps:
        return Gaps(self._("Neighbours: ___"), self.lesson.neighbours(field))

    def _neighbours(self, text: str) -> Task:
        def counting(field: Field) -> Block:
            centred = Beside(Space(0), self._how_many(field), Space(0), widths=[0, 47])
            return Stack(self._reach(field, 32, BED), centred, gap=0)

        return Task(Do.CIRCLE, text, self._for_both_places(counting))

    def _idle(self, text: str) -> Task:
        dice = self._for_both_places(lambda at: faces_to_circle(self.lesson.idle_faces(at), 12))
        return Task(Do.CIRCLE, text, dice)

    def _edge(self, text: str, when: When) -> Task:
        question = self._("How many numbers on the die match none of them? ___")
        idle = Gaps(question, len(self.lesson.idle_faces(BED)))
        counts = Illustrated(self._reach(BED, 25), Stack(self._how_many(BED), idle, gap=0))
        return Task(Do.CIRCLE, text, counts, when=when, points=3)

    def _table(self) -> Task:
        _ = self._
        lesson = self.lesson
        first = lesson.tries(CORNER)[0]
        text = _(
            "Imagine {total} turns. If its roll doesn’t match a neighbour, the Squig rolls again."
        )
        told = text.format(total=lesson.turns)
        if first.caught == lesson.tries(INSIDE)[0].caught:
            odds = self._odds(Fraction(first.caught, first.rolls))
            told += " " + _("On each try, {odds} rolls will catch Snip.").format(odds=odds)
        rows: list[list[Block | str]] = []
        for number, both in enumerate(zip(*map(lesson.tries, PLACES), strict=True), 1):
            rows.append([_("Try {number}").format(number=number)])
            for each in both:
                rolls = Blank(each.rolls) if number > 1 else Say(str(each.rolls), anchor="middle")
                rows[-1] += [rolls, Blank(each.caught)]
        corner, inside = (Blank(f"{lesson.caught(field)}/{lesson.turns}") for field in PLACES)
        rows.append([_("Chance, as a fraction"), "", corner, "", inside])
        head = "", _("Corner: rolls"), _("caught"), _("Inside: rolls"), _("caught")
        return Task(Do.WRITE, told, table(head, rows, [30]))

    def _reason(self) -> Task:
        _ = self._
        reason = _("I found out that [it depends on the numbers on the Squig’s neighbours.]")
        if self.lesson.corner_rolls_again:
            reason = _(
                "The Squig is more dangerous [in the corner. It has fewer neighbours there, so it "
                "gets more extra rolls.]"
            )
        text = _("Is the Squig more dangerous in the corner or inside? Explain.")
        return Task(Do.WRITE, text, ReasonLines(reason), when=When.HOME)
