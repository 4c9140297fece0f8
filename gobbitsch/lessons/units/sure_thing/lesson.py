"""Lesson 3: more tries make a thing likely, not certain."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from gobbitsch import odds
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.scene import Picture, fit, put
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import times_in
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, LessonParts, Opening, RealDice
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.guesses import pie
from gobbitsch.lessons.units.sure_thing.scenes import crowd_on_wall, faces_in_frames, tries_marked
from gobbitsch.odds import usable_faces

TURNS = 18
_NEARLY_ALWAYS = Fraction(4, 5)


class SureThing(Lesson):
    ages = (8, 10)
    hour = Hour({"guess": 5, "dice": 11, "class": 6, "why": 17})

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @cached_property
    def good(self) -> tuple[Face, ...]:
        return usable_faces(self.position())

    @cached_property
    def within(self) -> list[Fraction]:
        """The chance that a goblin has left the wall after no try, one try, and so on."""
        tries = range(1, self.rules.tries + 1)
        return [Fraction(0), *(odds.usable_roll(replace(self.position(), tries=n)) for n in tries)]

    @property
    def crowd(self) -> int:
        """The smallest number of goblins that keeps every count in the explanation whole."""
        return self.within[-1].denominator if self.within[-1] < 1 else len(FACES)

    def entering(self, crowd: int) -> list[int]:
        """How many of so many goblins get in on each try."""
        return [int(crowd * (after - before)) for before, after in pairwise(self.within)]

    def waiting(self, crowd: int) -> list[int]:
        """How many of so many goblins are on the wall after no try, one try, and so on."""
        return [int(crowd * (1 - chance)) for chance in self.within]

    def question(self) -> str:
        tries = self.rules.tries
        text = self._.ngettext(
            "Is {count} try a sure thing?", "Are {count} tries a sure thing?", tries
        )
        return text.format(count=tries)

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        tries = []
        for misses, (before, after) in enumerate(pairwise(self.within)):
            name = _("Try {number}").format(number=misses + 1)
            tries.append(Outcome(name, tries_marked(misses, then_hits=True), after - before))
        all_missed = tries_marked(self.rules.tries, then_hits=False)
        out = Outcome(_("stays out"), all_missed, 1 - self.within[-1])
        aid = props.judged_row(self.good)
        return (Experiment(_("Stayed out"), TURNS, (*tries, out), self.rules.tries, aid),)

    def position(self) -> State:
        return State.start(self.board, self.rules)


class _Opening(Opening[SureThing]):
    def story(self) -> str:
        text = self._.ngettext(
            "Snip wants to get off his wall and into the game. {odds} numbers work, and he has "
            "{count} try. “Easy!” he grins. “I can’t fail.”",
            "Snip wants to get off his wall and into the game. {odds} numbers work, and he has "
            "{count} tries. “Easy!” he grins. “I can’t fail.”",
            self.rules.tries,
        )
        return text.format(odds=self._odds(self.lesson.within[1]), count=self.rules.tries)

    def cover(self) -> Picture:
        tries = self.rules.tries
        room = max(3, tries)
        places = (300 + (n - (tries - 1) / 2) * 190 / room for n in range(tries))
        dice = (put(cube_of(self.lesson.edition), x, 228, 1.9 / room) for x in places)
        return props.cover_of(self.look, " ".join("!" * tries), *dice, pose="cheering")

    def guess(self) -> Question:
        _ = self._
        chance = self.lesson.within[-1]
        why = _("He gets in {odds}.").format(odds=times_in(chance, _))
        always = why if chance == 1 else _("Any try can fail, so they could all fail.")
        answers = (
            Answer(_("Always"), always, chance == 1),
            Answer(_("Nearly always"), why, _NEARLY_ALWAYS <= chance < 1),
            Answer(_("Only sometimes"), why, chance < _NEARLY_ALWAYS),
        )
        return Question(_("How often will Snip get in before his tries run out?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        return pie(1), pie(0.9), pie(0.4)

    def guess_aid(self) -> Picture:
        return props.judged_row(self.lesson.good)


class _RealDice(RealDice[SureThing]):
    tablet_prompt = N_("Take a turn, and tap the try that worked.")

    def instructions(self) -> list[str]:
        _ = self._
        text = _.ngettext(
            "Take a turn: you have {count} try to roll {faces}.",
            "Take a turn: you have up to {count} tries to roll {faces}.",
            self.rules.tries,
        )
        return [
            text.format(faces=self._any_of(self.lesson.good), count=self.rules.tries),
            _("Make a tally mark next to the try that worked. If none did, mark “stays out”."),
            _("Take {count} turns. Then count your tally marks.").format(count=TURNS),
        ]

    def picture(self) -> Picture:
        return props.banner(props.judged_faces(self.lesson.good, 450, 80, 115), height=210)

    def expectation(self, experiment: Experiment, trials: int) -> str:
        low, high = usual_range(trials, self.lesson.within[-1])
        text = self._("So {low} to {high} get in.").format(low=low, high=high)
        return f"{super().expectation(experiment, trials)} {text}"


class _Computer(Computer[SureThing]):
    def roll(self, run: ComputerRun, times: int) -> None:
        for _time in range(times):
            face = run.play_turn(self.lesson.good, self.rules.tries)
            run.counts[len(run.last) if face in self.lesson.good else None] += 1
        run.total += times

    def scene(self, run: ComputerRun) -> Picture:
        tries = self.rules.tries
        entering = [run.counts[n + 1] for n in range(tries)]
        heads = max(self.lesson.crowd, 27)
        return crowd_on_wall(self.look, entering, run.total, tries, heads, self._, run.last)

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _("Each goblin takes one turn. Will any be left on the wall?")
        text = _("Got in: {count} out of {total}. Still on the wall: {left}.")
        left = run.counts[None]
        return text.format(
            count=self._count(run.total - left),
            total=self._count(run.total),
            left=self._count(left),
        )


class _Explanation(Explanation[SureThing]):
    game_prompt = N_("Each roll has the same chance. But what if only one try is left?")

    def insights(self) -> list[Insight]:
        _ = self._
        crowd = self.lesson.crowd
        entering = self.lesson.entering(crowd)

        def after(tries: int) -> Picture:
            return crowd_on_wall(self.look, entering[:tries], crowd, self.rules.tries, crowd, _)

        each = self.lesson.within[1]
        steps = []
        if 1 < each.denominator < len(FACES):
            same = _("{odds} numbers work. That is the same as {count} out of every {group}.")
            told = same.format(odds=self._odds(each), count=each.numerator, group=each.denominator)
            frames = faces_in_frames(self.lesson.good, len(FACES) // each.denominator)
            steps.append(Insight(told, props.staged(fit(frames, props.STAGE.inset(20)))))
        first = _(
            "Imagine {total} goblins on the wall. On each try, {count} out of every {group} get in."
        )
        told = first.format(total=crowd, count=each.numerator, group=each.denominator)
        steps.append(Insight(told, after(0)))
        for number, (total, left) in enumerate(pairwise(self.lesson.waiting(crowd)), 1):
            text = _("Try {number}: {count} of the {total} get in. Still waiting: {left}.")
            told = text.format(number=number, count=total - left, total=total, left=left)
            steps.append(Insight(told, after(number)))
        told = _("Altogether, {count} out of {total} goblins get in.")
        told = told.format(count=sum(entering), total=crowd)
        if _NEARLY_ALWAYS <= self.lesson.within[-1] < 1:
            told += " " + _("So getting in is very likely, but not certain.")
        return [*steps, Insight(told, after(len(entering)))]

    def remember(self) -> str:
        return self._("If something is [likely], it happens often, but not always.")

    def check(self) -> list[Question]:
        _ = self._
        crowd = 2 * self.lesson.crowd
        waiting = self.lesson.waiting(crowd)
        how_many = _("{count} goblins take one turn each. About how many stay out?")
        same = _("The die doesn’t know that he failed. It has the same faces as before.")
        return [
            quiz(
                how_many.format(count=crowd),
                Answer(str(waiting[-1]), _("Twice as many goblins, so twice as many stay out.")),
                Answer("0", _("Each try makes the crowd smaller, but a few are usually unlucky.")),
                Answer(
                    str(waiting[1]),
                    _("That many fail on the first try. But they get to roll again."),
                ),
            ),
            quiz(
                _("Snip’s first try didn’t work. How good is his chance on the next try?"),
                Answer(
                    _("The same as before"),
                    _("Again, {odds} numbers work.").format(odds=self._odds(self.lesson.within[1])),
                ),
                Answer(_("Better than before"), same),
                Answer(
                    _("Worse than before"),
                    _("Bad luck doesn’t stick to a die. It still has the same faces."),
                ),
            ),
        ]
