"""Lesson 3 on paper."""

from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.paper.answers import Blank, Gaps, Ticks
from gobbitsch.lessons.paper.lesson_paper import LessonPaper, Skill
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.units.sure_thing.lesson import TURNS, SureThing
from gobbitsch.lessons.units.sure_thing.scenes import faces_in_frames, rolling_goblins
from gobbitsch.printing.flow import Beside, Block, ByWidth, PictureBlock, Say, Stack, table

_MOST_DRAWN = 36


class SureThingPaper(LessonPaper[SureThing]):
    goal = N_(
        "To work out what happens over several tries, and know that “likely” is not “certain”."
    )
    skills = Skill.COLLECT | Skill.WORDS | Skill.JUDGE
    script: ClassVar = {
        "dice": N_("Model one whole turn. Then the children work in pairs."),
        "class": N_("Add up the pairs’ totals. Ask: “Did anyone’s goblin stay out?”"),
        "why": N_("Work through the first try together. The children do the rest."),
    }

    def if_it_misleads(self) -> str:
        text = self._(
            "About {count} out of 100 pairs never see a goblin stay out. Say: “It didn’t happen "
            "to you. Did it happen to anyone? Could it?” One example is enough to show that "
            "getting in isn’t certain."
        )
        return text.format(count=round(100 * self.lesson.within[-1] ** TURNS))

    def short_story(self) -> str:
        text = self._.ngettext(
            "Snip has {count} try to get in.", "Snip has {count} tries to get in.", self.rules.tries
        )
        return text.format(count=self.rules.tries)

    def short_task(self) -> str:
        return self._("Take {count} turns. Tally the try that works.").format(count=TURNS)

    def easy(self) -> list[Task]:
        _ = self._
        text = _("Circle the goblins who rolled {faces}.").format(faces=self._good)
        left = Gaps(_("Still on the wall: ___."), self._waiting[-1])
        again = _("Roll until you get {faces}. Count your tries.").format(faces=self._good)
        needed = Gaps(_("My tries: ___"), 2)
        homework = Task(Do.ROLL, again, needed, when=When.HOME)
        return [self._circling(text, left), self._word(), homework]

    def usual(self) -> list[Task]:
        _ = self._
        crowd, *_between, left = self._waiting
        text = _(
            "{total} goblins roll. Circle those who get in with {faces}. The others try again."
        )
        in_all = _("Altogether, ___ out of {total} get in. Still on the wall: ___.")
        gaps = Gaps(in_all.format(total=crowd), crowd - left, left)
        circling = self._circling(text.format(total=crowd, faces=self._good), gaps)
        return [circling, self._word(), self._ten_tries()]

    def hard(self) -> list[Task]:
        _ = self._
        each = self._each
        crowd = self.lesson.crowd * each.denominator
        left = int(crowd * (1 - each) ** (self.rules.tries + 1))
        more = _("Challenge: {total} goblins get one more try than Snip. About how many stay out?")
        gaps = Gaps(_("Still on the wall: ___."), left)
        return [
            *self._sharing_out(),
            self._table(),
            self._ten_tries(),
            Task(Do.WRITE, more.format(total=crowd), gaps, when=When.SPARE_TIME),
        ]

    def ticket(self) -> Task:
        _ = self._
        text = _("Snip has five tries. How likely is he to roll an even number at least once?")
        return Task(Do.TICK, text, Ticks((_("certain"), _("likely"), _("unlikely")), 1, _))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        crowd = 16
        text = _(
            "{total} goblins are waiting. On each try, half of those waiting get in. How many are "
            "left?"
        )
        after = _("After try {number}: ___")
        waiting = (Gaps(after.format(number=n), crowd // 2**n) for n in (1, 2, 3))
        claim = _("With three tries, I’m certain to roll a 1, 2 or 3.")
        reason = _("I know this because [any try can fail, so they could all fail.]")
        return (
            Task(Do.WRITE, text.format(total=crowd), *waiting, points=3),
            self._is_snip_right(claim, reason),
        )

    @property
    def _each(self) -> Fraction:
        """The chance that one try works."""
        return self.lesson.within[1]

    @property
    def _good(self) -> str:
        return self._any_of(self.lesson.good)

    @property
    def _waiting(self) -> list[int]:
        return self.lesson.waiting(self.lesson.crowd)

    def _sharing_out(self) -> list[Task]:
        """A task that leads from "4 of 6" to "2 of every 3", unless those are the same."""
        _ = self._
        each = self._each
        if each.denominator in (1, len(FACES)):
            return []
        frames = faces_in_frames(self.lesson.good, len(FACES) // each.denominator)
        text = _("___ out of 6 numbers work. That is ___ out of every {group}.")
        gaps = Gaps(text.format(group=each.denominator), len(self.lesson.good), each.numerator)
        return [Task(Do.WRITE, _("How many numbers get Snip in?"), PictureBlock(frames, 17), gaps)]

    def _circling(self, text: str, below: Block) -> Task:
        """Ask to circle the goblins who get in. If they are too many to draw, ask for a table."""
        if self.lesson.crowd > _MOST_DRAWN:
            return self._table()
        _ = self._
        rows: list[Block] = []
        for number, (waiting, left) in enumerate(pairwise(self._waiting), 1):
            if waiting:
                plain, circled = rolling_goblins(
                    self.look, self.lesson.good, waiting, self._each.denominator
                )
                name = Say(_("Try {number}").format(number=number), bold=True)
                count = Gaps(_("Get in: ___"), waiting - left)
                picture = PictureBlock(plain, plain.box.height / 8, circled)
                wide = Beside(Stack(name, count, gap=0), picture, widths=[39])
                rows.append(ByWidth(wide, Stack(Beside(name, count), picture, gap=1)))
        return Task(Do.CIRCLE, text, Stack(*rows, gap=4), below)

    def _table(self) -> Task:
        _ = self._
        crowd = self.lesson.crowd
        rows: list[list[Block | str]] = []
        for number, (waiting, left) in enumerate(pairwise(self._waiting), 1):
            name = _("Try {number}").format(number=number)
            start = Blank(waiting) if rows else Say(str(crowd), anchor="middle")
            rows.append([name, start, Blank(waiting - left), Blank(left)])
        text = _("{total} goblins need {faces}. About how many get in on each try?")
        told = text.format(total=crowd, faces=self._good)
        return Task(Do.WRITE, told, table(("", _("Waiting"), _("Get in"), _("Left")), rows))

    def _word(self) -> Task:
        _ = self._
        chance = self.lesson.within[-1]
        words = _("certain"), _("likely"), _("fifty-fifty") if 2 * chance == 1 else _("unlikely")
        right = 0 if chance == 1 else 1 if 2 * chance > 1 else 2
        text = _("How likely is Snip to get in before his tries run out?")
        return Task(Do.TICK, text, Ticks(words, right, _))

    def _ten_tries(self) -> Task:
        _ = self._
        claim = _("With ten tries, I’m certain to get in.")
        reason = _("I know this because [any try can fail, so they could all fail.]")
        if self._each == 1:
            reason = _("I know this because [every number works, so no try can fail.]")
        return self._is_snip_right(claim, reason, is_right=self._each == 1, when=When.HOME)
