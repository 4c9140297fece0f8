"""Lesson 3: more tries make a thing likely, not certain."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from gobbitsch import odds
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.scene import Picture, put
from gobbitsch.base.wording import percent, times_in
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.lesson import (
    Answer,
    Experiment,
    Gap,
    Insight,
    Lesson,
    Outcome,
    Question,
    Run,
    quiz,
)
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.waiting import crowd_to_cross_out, waiting
from gobbitsch.odds import usable_faces

TURNS = 18
_NEARLY_ALWAYS = Fraction(4, 5)


class SureThing(Lesson):
    number = 3
    ages = (8, 10)

    @cached_property
    def _good(self) -> tuple[Face, ...]:
        return usable_faces(self.position())

    @cached_property
    def _within(self) -> list[Fraction]:
        """The chance to be in after no try, one try, and so on."""
        tries = range(1, self.rules.tries + 1)
        return [Fraction(0), *(odds.usable_roll(replace(self.position(), tries=n)) for n in tries)]

    @property
    def _crowd(self) -> int:
        """The fewest goblins that divide into whole ones at every try."""
        return self._within[-1].denominator if self._within[-1] < 1 else len(FACES)

    def _inside(self, crowd: int) -> list[int]:
        return [int(crowd * (after - before)) for before, after in pairwise(self._within)]

    def question(self) -> str:
        _ = self._
        tries = self.rules.tries
        return _.ngettext(
            "Is {count} try a sure thing?", "Are {count} tries a sure thing?", tries
        ).format(count=tries)

    def story(self) -> str:
        _ = self._
        text = _.ngettext(
            "Snip wants to get off his wall. {odds} faces fit, and he has {count} try. "
            "“Easy!” he grins. “I can’t fail.”",
            "Snip wants to get off his wall. {odds} faces fit, and he has {count} tries. "
            "“Easy!” he grins. “I can’t fail.”",
            self.rules.tries,
        )
        return text.format(odds=self._odds(self._within[1]), count=self.rules.tries)

    def cover(self) -> Picture:
        tries = self.rules.tries
        dice = (
            put(
                cube_of(self.edition),
                300 + (n - (tries - 1) / 2) * 190 / max(3, tries),
                228,
                1.9 / max(3, tries),
            )
            for n in range(tries)
        )
        return props.cover_of(self.look, " ".join("!" * tries), *dice, pose="cheering")

    def guess(self) -> Question:
        _ = self._
        chance = self._within[-1]
        why = _("He gets in {odds}.").format(odds=times_in(chance, _))
        always = why if chance == 1 else _("Each try can fail, so all of them can fail too.")
        answers = (
            Answer(_("Always"), always, chance == 1),
            Answer(_("Nearly always"), why, _NEARLY_ALWAYS <= chance < 1),
            Answer(_("Only sometimes"), why, chance < _NEARLY_ALWAYS),
        )
        return Question(_("How often does Snip get in during his turn?"), answers)

    def task(self) -> list[str]:
        _ = self._
        text = _("Play a turn: roll until you get {faces}. Rolls in a turn: {count} at most.")
        return [
            text.format(faces=_.any_of([str(face) for face in self._good]), count=self.rules.tries),
            _("Make a mark for the try that worked, or for “stays out”."),
            _("Play {count} turns. Count your marks.").format(count=TURNS),
        ]

    def task_picture(self) -> Picture:
        return props.staged(
            props.judged_faces(self._good, 450, 80, 115), box=props.STAGE._replace(height=210)
        )

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        steps = enumerate(pairwise(self._within), 1)
        tries = (
            Outcome(
                _("Try {number}").format(number=n),
                icons.advance(self.look, "south"),
                after - before,
            )
            for n, (before, after) in steps
        )
        out = Outcome(_("stays out"), icons.pass_turn(self.look, "south"), 1 - self._within[-1])
        return (Experiment(_("Stayed out"), TURNS, (*tries, out), self.rules.tries),)

    def expectation(self, experiment: Experiment, trials: int) -> str:
        _ = self._
        low, high = usual_range(trials, self._within[-1])
        text = _("So {low} to {high} get in.").format(low=low, high=high)
        return f"{super().expectation(experiment, trials)} {text}"

    def roll(self, run: Run, times: int) -> None:
        for _time in range(times):
            faces: list[Face] = []
            while len(faces) < self.rules.tries and not (faces and faces[-1] in self._good):
                faces.append(run.rng.choice(FACES))
            run.counts[len(faces) if faces[-1] in self._good else None] += 1
            run.last = tuple(faces)
        run.total += times

    def scene(self, run: Run) -> Picture:
        inside = [run.counts[n + 1] for n in range(self.rules.tries)]
        return waiting(
            self.look, inside, run.total, self.rules.tries, max(self._crowd, 27), self._, run.last
        )

    def reading(self, run: Run) -> str:
        _ = self._
        if not run.total:
            return _("Each goblin plays one turn. Will any be left on the wall?")
        text = _("Got in: {count} of {total}. Still on the wall: {left}.")
        left = run.counts[None]
        return text.format(
            count=self._count(run.total - left),
            total=self._count(run.total),
            left=self._count(left),
        )

    def insights(self) -> list[Insight]:
        _ = self._
        crowd = self._crowd
        inside = self._inside(self._crowd)

        def after(tries: int) -> Picture:
            return waiting(self.look, inside[:tries], crowd, self.rules.tries, crowd, _)

        first = _("Imagine {count} goblins on the wall. At each try, {odds} get in.")
        steps = [Insight(first.format(count=crowd, odds=self._odds(self._within[1])), after(0))]
        for number, count in enumerate(inside, 1):
            text = _("Try {number}: {count} of the {total} get in. Still waiting: {left}.")
            left = crowd - sum(inside[:number])
            steps.append(
                Insight(
                    text.format(number=number, count=count, total=left + count, left=left),
                    after(number),
                )
            )
        last = _(
            "In all, {count} of {total} get in. "
            "As a fraction that is {fraction}, or about {percent}."
        )
        told = last.format(
            count=sum(inside),
            total=crowd,
            fraction=self._within[-1],
            percent=percent(self._within[-1], _),
        )
        return [*steps, Insight(told, after(len(inside)))]

    def position(self) -> State:
        return State.start(self.board, self.rules)

    def in_the_game(self) -> str:
        _ = self._
        return _("Each roll has the same chance. But what if only one try is left?")

    def check(self) -> list[Question]:
        _ = self._
        crowd = 2 * self._crowd
        inside = self._inside(crowd)
        same = _("The die doesn’t know that he failed. It has the same faces as before.")
        return [
            quiz(
                _("{count} goblins play a turn each. About how many stay out?").format(count=crowd),
                Answer(
                    str(crowd - sum(inside)), _("Twice as many goblins, so twice as many stay out.")
                ),
                Answer("0", _("Each try makes the crowd smaller, but some are always unlucky.")),
                Answer(
                    str(crowd - inside[0]),
                    _("So many fail the first try. But they may roll again."),
                ),
            ),
            quiz(
                _("Snip’s roll didn’t fit. How good is his next roll?"),
                Answer(
                    _("Just as good"),
                    _("Again {odds} faces fit.").format(odds=self._odds(self._within[1])),
                ),
                Answer(_("Better than before"), same),
                Answer(
                    _("Worse than before"),
                    _("Bad luck doesn’t stick to a die. The same faces still fit."),
                ),
            ),
        ]

    def puzzle(self) -> tuple[str, Picture]:
        _ = self._
        crowd = self._crowd
        good = self._within[1]
        if crowd > 2 * props.MOST_HEADS // 5:
            return _("Work out the numbers below for {count} goblins.").format(
                count=crowd
            ), self.task_picture()
        text = _(
            "{total} goblins wait. "
            "At each try {odds} get in, so cross out {count} of every {group} left."
        )
        return text.format(
            total=crowd, count=good.numerator, group=good.denominator, odds=self._odds(good)
        ), crowd_to_cross_out(self.look, crowd)

    def gaps(self) -> list[Gap]:
        _ = self._
        crowd = self._crowd
        inside = self._inside(self._crowd)
        left = [crowd - sum(inside[:tries]) for tries in range(1, len(inside) + 1)]
        blanks = ", ".join(["___"] * len(left))
        return [
            Gap(
                _("Still waiting after each try: {blanks}").format(blanks=blanks),
                ", ".join(map(str, left)),
            ),
            Gap(_("So ___ of {total} get in.").format(total=crowd), str(sum(inside))),
        ]

    def if_it_misleads(self) -> str:
        _ = self._
        text = _(
            "About {count} of 100 pairs never see a goblin stay out. Say: "
            "“It didn’t happen to you. "
            "Did it happen to anyone? Could it?” A single case is enough to show "
            "that it isn’t certain."
        )
        return text.format(count=round(100 * self._within[-1] ** TURNS))
