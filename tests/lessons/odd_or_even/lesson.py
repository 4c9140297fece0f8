"""The smallest whole lesson. The tests add it as the seventh."""

from fractions import Fraction

from gobbitsch.art.figures.dice import die
from gobbitsch.base.errors import N_
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.experiment import Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, Opening, RealDice
from gobbitsch.lessons.questions import Answer, against_half, quiz
from gobbitsch.lessons.scenes import props

ODD = FACES[::2]
CHANCE = Fraction(len(ODD), len(FACES))


class OddOrEven(Lesson):
    ages = (7, 9)
    hour = Hour({"guess": 5, "dice": 12, "class": 8, "why": 14})

    def parts(self):
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    def question(self):
        return self._("Is odd as likely as even?")

    def experiments(self):
        _ = self._
        outcomes = Outcome(_("odd"), die(1), CHANCE), Outcome(_("even"), die(2), 1 - CHANCE)
        return (Experiment(_("Odd rolls"), 10, outcomes),)

    def position(self):
        return State.start(self.board, self.rules)


class _Opening(Opening):
    def story(self):
        return self._("Snip thinks that odd numbers like him.")

    def cover(self):
        return props.cover_of(self.look, "1 3 5")

    def guess(self):
        _ = self._
        return against_half(_("How often is a roll odd?"), CHANCE, _("Count the faces."), "", _)


class _RealDice(RealDice):
    def instructions(self):
        return [self._("Roll 10 times.")]

    def picture(self):
        return props.judged_row(ODD)


class _Computer(Computer):
    def roll(self, run, times):
        run.counts.update(face in ODD for face in run.rng.choices(FACES, k=times))
        run.total += times

    def scene(self, run):
        return props.staged(props.caption(run.counts[True], 450, 200))

    def summary(self, run):
        return self._("Odd: {count} of {total}.").format(count=run.counts[True], total=run.total)


class _Explanation(Explanation):
    game_prompt = N_("Wait for an odd roll.")

    def insights(self):
        text = self._("{odds} faces are odd.").format(odds=self._odds(CHANCE))
        return [Insight(text, props.judged_row(ODD))]

    def remember(self):
        return self._("Odd is as [likely] as even.")

    def check(self):
        _ = self._
        answers = Answer("3", _("One is left over.")), Answer("4", _("It halves."))
        return [quiz(_("Which is odd?"), *answers)]
