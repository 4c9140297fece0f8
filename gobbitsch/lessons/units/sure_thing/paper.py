"""Lesson 3 on paper."""

from fractions import Fraction

from gobbitsch.base.errors import N_
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.paper.answers import Blank, Gaps, Lines, Ticks
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.units.sure_thing.lesson import TURNS, SureThing
from gobbitsch.lessons.units.sure_thing.scenes import faces_in_frames, framed_heads
from gobbitsch.printing.flow import Beside, Block, PictureBlock, Say, Stack, table

_MOST_DRAWN = 36


class SureThingPaper(LessonPaper[SureThing]):
    goal = N_("The children follow a crowd through several tries, and tell likely from certain.")

    def if_it_misleads(self) -> str:
        text = self._(
            "About {count} of 100 pairs never see a goblin stay out. Say: "
            "“It didn’t happen to you. "
            "Did it happen to anyone? Could it?” A single case is enough to show "
            "that it isn’t certain."
        )
        return text.format(count=round(100 * self.lesson.within[-1] ** TURNS))

    def short_story(self) -> str:
        text = self._.ngettext(
            "Snip has {count} try to get in.", "Snip has {count} tries to get in.", self.rules.tries
        )
        return text.format(count=self.rules.tries)

    def short_task(self) -> str:
        return self._("Play {count} turns. Mark the try that worked.").format(count=TURNS)

    def easy(self) -> list[Task]:
        text = self._("Ring {count} in each frame. They get in.").format(count=self._each.numerator)
        return [*self._sharing_out(), self._frames(text), self._word()]

    def usual(self) -> list[Task]:
        _ = self._
        lesson = self.lesson
        text = _(
            "{total} goblins wait. At each try, ring {count} in each frame: they get in. The "
            "others try again."
        )
        told = text.format(total=lesson.crowd, count=self._each.numerator)
        inside = sum(lesson.inside(lesson.crowd))
        gaps = _("In all, ___ of {total} get in. Still on the wall: ___.").format(
            total=lesson.crowd
        )
        return [
            *self._sharing_out(),
            self._frames(told),
            Task(Skill.JUDGE, _("Add up the tries."), Gaps(gaps, inside, lesson.crowd - inside)),
            self._word(),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        each = self._each
        crowd = self.lesson.crowd * each.denominator
        left = int(crowd * (1 - each) ** (self.rules.tries + 1))
        more = _("Go further: {total} goblins get one try more than Snip. How many stay out?")
        reason = _("No. Each try can fail, so all of them can fail too.")
        if each == 1:
            reason = _("Yes. Every face fits, so no try can fail.")
        return [
            *self._sharing_out(),
            self._table(),
            self._word(),
            Task(Skill.JUDGE, _("Would ten tries be a sure thing? Why?"), Lines(reason)),
            Task(Skill.COUNT, more.format(total=crowd), Gaps(_("Still on the wall: ___."), left)),
        ]

    def ticket(self) -> Task:
        _ = self._
        text = _("Snip has five tries to roll an even number. Will it work?")
        answers = _("That is certain"), _("That is likely"), _("That is unlikely")
        return Task(Skill.WORDS, text, Ticks(answers, 1))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        crowd = 16
        text = _("{total} goblins wait on the wall. At each try, half of them get in.")
        gaps = _(
            "Still waiting after the first try: ___. After the second: ___. After the third: ___."
        )
        reason = _("No. Each try can fail, so all of them can fail too.")
        return (
            Task(
                Skill.COUNT,
                text.format(total=crowd),
                Gaps(gaps, crowd // 2, crowd // 4, crowd // 8),
                points=3,
            ),
            Task(
                Skill.JUDGE,
                _("Snip says: “With three tries, a 1, 2 or 3 is certain.” Is he right? Why?"),
                Lines(reason),
                points=2,
            ),
        )

    @property
    def _each(self) -> Fraction:
        return self.lesson.within[1]

    def _sharing_out(self) -> list[Task]:
        """A task that leads from "4 of 6" to "2 of every 3", unless those are the same."""
        _ = self._
        each = self._each
        if each.denominator in (1, len(FACES)):
            return []
        frames = faces_in_frames(self.lesson.good, len(FACES) // each.denominator)
        gaps = Gaps(
            _("___ of 6 faces fit. In each frame, ___ of {group} fit.").format(
                group=each.denominator
            ),
            len(self.lesson.good),
            each.numerator,
        )
        return [Task(Skill.JUDGE, _("Count the good faces."), PictureBlock(frames, 24), gaps)]

    def _frames(self, text: str) -> Task:
        """Ask to ring the goblins who get in. If they are too many to draw, ask for a table."""
        if self.lesson.crowd > _MOST_DRAWN:
            return self._table()
        _ = self._
        lesson = self.lesson
        each = self._each
        rows: list[Block] = []
        waiting = lesson.crowd
        for number, inside in enumerate(lesson.inside(waiting), 1):
            if waiting:
                heads, ringed = (
                    framed_heads(lesson.look, waiting, each.denominator, count)
                    for count in (0, each.numerator)
                )
                name = Say(_("Try {number}").format(number=number), bold=True)
                words = Stack(name, Gaps(_("___ get in"), inside), gap=0)
                rows.append(Beside(words, PictureBlock(heads, 42, ringed), widths=[45]))
            waiting -= inside
        return Task(Skill.COUNT, text, Stack(*rows, gap=4))

    def _table(self) -> Task:
        _ = self._
        crowd = self.lesson.crowd
        rows: list[list[Block | str]] = []
        waiting = crowd
        for number, inside in enumerate(self.lesson.inside(crowd), 1):
            start = Blank(waiting) if rows else Say(str(crowd), anchor="middle")
            waiting -= inside
            rows.append(
                [_("Try {number}").format(number=number), start, Blank(inside), Blank(waiting)]
            )
        text = _("At each try, {count} of every {group} get in. Fill in the table.")
        told = text.format(count=self._each.numerator, group=self._each.denominator)
        return Task(Skill.COUNT, told, table(("", _("Waiting"), _("Get in"), _("Left")), rows))

    def _word(self) -> Task:
        _ = self._
        chance = self.lesson.within[-1]
        words = _("certain"), _("likely"), _("fifty-fifty"), _("unlikely")
        right = [chance == 1, 2 * chance > 1, 2 * chance == 1, True].index(True)
        return Task(Skill.WORDS, _("Snip gets in during his turn. That is …"), Ticks(words, right))
