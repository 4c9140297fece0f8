"""Lesson 1: every face is as likely as any other."""

import random
from fractions import Fraction

from gobbitsch.art.figures.dice import die
from gobbitsch.art.scene import Picture, put
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import times_in
from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, LessonParts, Opening, RealDice
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.hard_six.scenes import towers, two_towers

ROLLS = 30
_MANY = 6000
_LOAD = 1.6  # One face of the trick die is so many times as likely. Ten rolls can't show that.


class HardSix(Lesson):
    ages = (5, 7)
    hour = Hour({"guess": 6, "dice": 13, "class": 8, "why": 12})

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @property
    def chance(self) -> Fraction:
        return State.start(self.board, self.rules).chances()[Roll(WALL_FACE)]

    def question(self) -> str:
        return self._("Is a six harder to roll?")

    def experiments(self) -> tuple[Experiment, ...]:
        outcomes = tuple(Outcome(str(face), die(face), self.chance) for face in FACES)
        return (Experiment(self._("Sixes"), ROLLS, outcomes, FACES.index(WALL_FACE)),)

    def position(self) -> State:
        return self._ready_to_jump(self.rules)


class _Opening(Opening[HardSix]):
    def story(self) -> str:
        return self._(
            "Snip the goblin has the Göffel. All he needs now is a six to jump onto the wall. He "
            "rolls and rolls, but he doesn’t get one. “That six is hiding from me!” he shouts."
        )

    def cover(self) -> Picture:
        six = put(die(WALL_FACE), 321, 228, 0.56)
        return props.cover_of(self.look, "?!", props.wall(236, 190, 170, 76), six, pose="carrying")

    def guess(self) -> Question:
        _ = self._
        answers = (
            Answer(
                _("Yes, it is harder"),
                _("We are waiting for a six, so we notice when it doesn’t come up."),
            ),
            Answer(
                _("No, all have the same chance"),
                _("Each number is on exactly one face of the die."),
                True,
            ),
            Answer(_("No, it is easier"), _("More spots don’t make a face come up more often.")),
        )
        return Question(_("Is a six harder to roll than the other numbers?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        return two_towers(1), two_towers(3), two_towers(5)


class _RealDice(RealDice[HardSix]):
    tablet_prompt = N_("Roll, and tap your number.")

    def instructions(self) -> list[str]:
        _ = self._
        return [
            _("Roll the die {count} times. Take turns.").format(count=ROLLS),
            _("After each roll, make a tally mark next to that number."),
            _("Count your tally marks."),
        ]

    def picture(self) -> Picture:
        return props.banner(props.dice_in_a_row(FACES, 450, 80, 125), height=160)


class _Computer(Computer[HardSix]):
    def settings(self) -> dict[str, str]:
        _ = self._
        return {"": _("Our die"), "a": _("Goblin die A"), "b": _("Goblin die B")}

    def secret(self, run: ComputerRun) -> str:
        which, face = _loaded(run)
        text = self._(
            "{die} is the trick die: it lands on {face} too often. It takes lots of rolls to spot "
            "that."
        )
        return text.format(die=self.settings()[which], face=face)

    def roll(self, run: ComputerRun, times: int) -> None:
        loaded = _loaded(run)
        weights = [_LOAD if (run.setting, face) == loaded else 1 for face in FACES]
        faces = run.rng.choices(FACES, weights, k=times)
        run.counts.update(faces)
        run.total += times
        run.last = tuple(faces[-1:]) or run.last

    def scene(self, run: ComputerRun) -> Picture:
        return towers(self.look, {face: run.counts[face] for face in FACES}, self._, *run.last)

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total and run.setting:
            return _("One of the two goblin dice is a trick die. Can you tell which?")
        if not run.total:
            return _("Each roll adds a brick. Which tower will be the tallest?")
        text = _("Sixes: {count} out of {total}. Are the towers about the same height?")
        return text.format(count=self._count(run.counts[WALL_FACE]), total=self._count(run.total))


class _Explanation(Explanation[HardSix]):
    table_shows_chances = False  # Their numbers are too large for this age.
    game_prompt = N_("Snip needs a six to jump. It comes up as often as any other number. Try it!")

    def insights(self) -> list[Insight]:
        _ = self._
        each = int(_MANY * self.lesson.chance)
        few = ComputerRun(seed=3)
        self.lesson.computer.roll(few, 10)
        first = _("A die has {faces} faces. Each number is on just one of them.")
        many = _("In {total} rolls, each number comes up about {count} times.")
        last = _(
            "So a six is as likely as any other number: {odds}. It only feels rare because we are "
            "waiting for it."
        )
        even = towers(self.look, dict.fromkeys(FACES, each), _)
        return [
            Insight(first.format(faces=len(FACES)), self.lesson.dice.picture()),
            Insight(
                _("After a few rolls, the towers look very different. That is just luck."),
                self.lesson.computer.scene(few),
            ),
            Insight(many.format(total=self._count(_MANY), count=self._count(each)), even),
            Insight(last.format(odds=times_in(self.lesson.chance, _)), even),
        ]

    def remember(self) -> str:
        return self._("Every number has the [same] chance.")

    def check(self) -> list[Question]:
        _ = self._
        usual = round(ROLLS * self.lesson.chance)
        chances = binomial(ROLLS, float(self.lesson.chance))
        exactly = _(
            "That happens only about {count} times in 100. You usually get a few more or a few "
            "less."
        )
        return [
            quiz(
                _("Snip needs a one. His sister needs a six. Who has the better chance?"),
                Answer(
                    _("They have the same chance"),
                    _("The one and the six are each on one face of the die."),
                ),
                Answer(_("Snip"), _("The one is on just one face, like the six.")),
                Answer(
                    _("His sister"), _("The six has more spots, but it is still just one face.")
                ),
            ),
            quiz(
                _("You roll {count} times. How many sixes will you get?").format(count=ROLLS),
                Answer(
                    _("About {count}").format(count=usual),
                    _("All the numbers come up about as often as each other."),
                ),
                Answer(
                    _("Always exactly {count}").format(count=usual),
                    exactly.format(count=round(100 * chances[usual])),
                ),
                Answer(_("None at all"), _("That can happen, but it is very rare.")),
            ),
        ]


def _loaded(run: ComputerRun) -> tuple[str, Face]:
    """Which goblin die is loaded, and towards which face."""
    rng = random.Random(run.secret)
    return rng.choice("ab"), rng.choice(FACES)
