"""Lesson 5: chances don't add up, and dice have no memory."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from gobbitsch import odds
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.scene import Node, Picture, put
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import percent, times_in
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, LessonParts, Opening, RealDice
from gobbitsch.lessons.questions import Answer, Question, against_half, quiz
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.six_is_due.scenes import after_a_miss, legend, seated_goblins

THROWS = 18
CROWD = len(FACES) ** QUICK_DICE  # With so many goblins, every count in the explanation is whole.


class SixIsDue(Lesson):
    ages = (10, 12)
    hour = Hour({"guess": 4, "dice": 8, "computer": 7, "why": 20})

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @cached_property
    def six_chance(self) -> Fraction:
        return self.position().chances()[Roll(WALL_FACE)]

    @cached_property
    def jump_chance(self) -> Fraction:
        return odds.jump(self.position())

    @cached_property
    def first_sixes(self) -> list[int]:
        """For each die, how many goblins of the crowd get their first six with it."""
        return [
            int(CROWD * (1 - self.six_chance) ** earlier * self.six_chance)
            for earlier in range(QUICK_DICE)
        ]

    def question(self) -> str:
        return self._("Is the six due?")

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        outcomes = (
            Outcome(_("at least one six"), die(WALL_FACE), self.jump_chance),
            Outcome(_("no six"), props.crossed(WALL_FACE), 1 - self.jump_chance),
        )
        return (Experiment(_("Throws with a six"), THROWS, outcomes),)

    def position(self) -> State:
        return self._ready_to_jump(replace(self.rules, quick=True))


class _Opening(Opening[SixIsDue]):
    def story(self) -> str:
        return self._(
            "In the quick game, Snip throws three dice and needs just one six. “Three dice, so "
            "three chances out of six,” he thinks. He doesn’t get one. “Good!” he says. “Now a "
            "six is due.”"
        )

    def cover(self) -> Picture:
        dice = props.dice_in_a_row((2, 5, 3), 310, 238, 58)
        return props.cover_of(self.look, f"{WALL_FACE}!", dice, pose="carrying")

    def guess(self) -> Question:
        _ = self._
        why = _("The chance is {odds}.").format(odds=self._odds(self.lesson.jump_chance))
        not_half = _(
            "You can’t just add the chances. A throw with two sixes would be counted twice."
        )
        text = _("How often will three dice show at least one six?")
        return against_half(text, self.lesson.jump_chance, why, not_half, _)


class _RealDice(RealDice[SixIsDue]):
    tablet_prompt = N_("Throw three dice. Is there a six?")
    materials = N_("three dice and a pencil")

    def instructions(self) -> list[str]:
        _ = self._
        return [
            _("Throw three dice at once, or one die three times."),
            _("Is there at least one six? Make a tally mark after each throw."),
            _("Do this {count} times. Then count your tally marks.").format(count=THROWS),
        ]

    def picture(self) -> Picture:
        parts: list[Node] = []
        for x, faces in ((150, (2, 6, 3)), (450, (6, 1, 6)), (750, (4, 5, 1))):
            verdict = marks.tick() if WALL_FACE in faces else marks.cross()
            parts += [props.dice_in_a_row(faces, x, 60, 76), put(verdict, x, 150, 0.7)]
        return props.banner(*parts, height=200)


class _Computer(Computer[SixIsDue]):
    def roll(self, run: ComputerRun, times: int) -> None:
        """Count throws by the die of their first six, and the faces that follow a throw without."""
        for _time in range(times):
            faces = tuple(run.rng.choices(FACES, k=QUICK_DICE))
            if run.last and WALL_FACE not in run.last:
                run.counts["next", faces[0]] += 1
            run.counts[faces.index(WALL_FACE) if WALL_FACE in faces else QUICK_DICE] += 1
            run.last = faces
        run.total += times

    def scene(self, run: ComputerRun) -> Picture:
        groups = [run.counts[index] for index in range(QUICK_DICE + 1)]
        return props.staged(
            seated_goblins(self.look, props.scaled_down(groups, CROWD), CROWD),
            props.dice_in_a_row(run.last, 739, 34, 54),
            legend(groups, self._, 92, 34),
            after_a_miss({face: run.counts["next", face] for face in FACES}, self._),
        )

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _(
                "Each goblin throws three dice. If it gets a six, its box turns gold. Will the "
                "gold reach the middle?"
            )
        text = _(
            "Throws with a six: {count} out of {total}. After a throw with no six, the next die "
            "was a six {sixes} times out of {nexts}."
        )
        return text.format(
            count=self._count(run.total - run.counts[QUICK_DICE]),
            total=self._count(run.total),
            sixes=self._count(run.counts["next", WALL_FACE]),
            nexts=self._count(sum(run.counts["next", face] for face in FACES)),
        )


class _Explanation(Explanation[SixIsDue]):
    game_prompt = N_(
        "In the quick game, Snip needs one six. If he doesn’t get it, is his chance better next "
        "turn?"
    )

    def insights(self) -> list[Insight]:
        _ = self._
        first_sixes = self.lesson.first_sixes

        def after(dice: int) -> Picture:
            groups = [*first_sixes[:dice], CROWD - sum(first_sixes[:dice])]
            return props.staged(
                seated_goblins(self.look, groups, CROWD), legend(groups, _, 110, 60, 34)
            )

        first = _("Imagine {count} goblins. They roll their dice one after another.")
        steps = [Insight(first.format(count=CROWD), after(0))]
        for number, count in enumerate(first_sixes, 1):
            text = _(
                "Die {number}: {total} goblins still need a six. One sixth of them get it, which "
                "is {count}."
            )
            waiting = CROWD - sum(first_sixes[: number - 1])
            told = text.format(number=number, total=waiting, count=count)
            steps.append(Insight(told, after(number)))
        total = _(
            "{sum} = {count}, out of {total}. That is {fraction}, or about {percent}, which is "
            "less than half."
        )
        told = total.format(
            sum=" + ".join(map(str, first_sixes)),
            count=sum(first_sixes),
            total=CROWD,
            fraction=self.lesson.jump_chance,
            percent=percent(self.lesson.jump_chance, _),
        )
        memory = _(
            "Is a six due after a throw without one? No: a die has no memory. It still shows a "
            "six {odds}."
        )
        memory = memory.format(odds=times_in(self.lesson.six_chance, _))
        end = after(QUICK_DICE)
        return [*steps, Insight(told, end), Insight(memory, end)]

    def remember(self) -> str:
        return self._("A die has no [memory].")

    def check(self) -> list[Question]:
        _ = self._
        crowd = len(FACES) ** 2
        first = int(crowd * self.lesson.six_chance)
        second = int((crowd - first) * self.lesson.six_chance)
        two = _(
            "{total} goblins throw two dice each. {count} get a six with the first die. About how "
            "many get at least one six altogether?"
        )
        right = _("{left} still need a six, and one sixth of them get it: {first} + {second}.")
        return [
            quiz(
                _("Snip hasn’t rolled a six for ages. How likely is a six now?"),
                Answer(
                    _("As likely as always"),
                    _("The chance is {odds}.").format(odds=self._odds(self.lesson.six_chance)),
                ),
                Answer(
                    _("More likely: it is due"), _("The die doesn’t know what it showed before.")
                ),
                Answer(
                    _("Less likely: he is unlucky"),
                    _("Bad luck doesn’t stick to a die. It still has the same faces."),
                ),
            ),
            quiz(
                two.format(total=crowd, count=first),
                Answer(
                    str(first + second),
                    right.format(left=crowd - first, first=first, second=second),
                ),
                Answer(str(2 * first), _("That counts the goblin with two sixes twice.")),
                Answer(str(first), _("More goblins get a six with the second die.")),
            ),
        ]
