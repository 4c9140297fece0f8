"""The smallest whole lesson. The tests add it as the seventh."""

from fractions import Fraction

from gobbitsch.art.figures.dice import die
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
        return "Is odd as likely as even?"

    def experiments(self):
        outcomes = Outcome("odd", die(1), CHANCE), Outcome("even", die(2), 1 - CHANCE)
        return (Experiment("Odd rolls", 10, outcomes),)

    def position(self):
        return State.start(self.board, self.rules)


class _Opening(Opening):
    def story(self):
        return "Snip thinks that odd numbers like him."

    def cover(self):
        return props.cover_of(self.look, "1 3 5")

    def guess(self):
        return against_half("How often is a roll odd?", CHANCE, "Count the faces.", "", self._)


class _RealDice(RealDice):
    def instructions(self):
        return ["Roll 10 times."]

    def picture(self):
        return props.judged_row(ODD)


class _Computer(Computer):
    def roll(self, run, times):
        run.counts.update(face in ODD for face in run.rng.choices(FACES, k=times))
        run.total += times

    def scene(self, run):
        return props.staged(props.caption(run.counts[True], 450, 200))

    def summary(self, run):
        return f"Odd: {run.counts[True]} of {run.total}."


class _Explanation(Explanation):
    game_prompt = "Wait for an odd roll."

    def insights(self):
        return [Insight(f"{self._odds(CHANCE)} faces are odd.", props.judged_row(ODD))]

    def remember(self):
        return "Odd is as [likely] as even."

    def check(self):
        return [quiz("Which is odd?", Answer("3", "One is left over."), Answer("4", "It halves."))]
