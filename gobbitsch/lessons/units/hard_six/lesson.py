"""Lesson 1: every face is as likely as any other."""

import random
from fractions import Fraction

from gobbitsch.art.figures.dice import die
from gobbitsch.art.scene import Picture, put
from gobbitsch.base.wording import times_in
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Insight, Lesson
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.hard_six.last_place import comes_last
from gobbitsch.lessons.units.hard_six.scenes import towers, two_towers

ROLLS = 30
_MANY = 6000
_LOAD = 1.6  # how much likelier the loaded face is: too little to tell from ten rolls


class HardSix(Lesson):
    number = 1
    ages = (5, 7)
    table_shows_chances = False  # their numbers are too large for this age

    @property
    def _chance(self) -> Fraction:
        return State.start(self.board, self.rules).chances()[Roll(WALL_FACE)]

    def question(self) -> str:
        return self._("Is a six harder to roll?")

    def story(self) -> str:
        return self._(
            "Snip the goblin has the Göffel. He only needs a six to jump onto the wall. "
            "He rolls and rolls, but no six comes. “That six is hiding from me!” he shouts."
        )

    def cover(self) -> Picture:
        return props.cover_of(
            self.look,
            "?!",
            props.wall(236, 190, 170, 76),
            put(die(WALL_FACE), 321, 228, 0.56),
            pose="carrying",
        )

    def guess(self) -> Question:
        _ = self._
        answers = (
            Answer(
                _("Yes, it is harder"), _("We wait for the six, so we notice when it stays away.")
            ),
            Answer(
                _("No, all have the same chance"),
                _("Each number is on just one face of the die."),
                True,
            ),
            Answer(_("No, it is easier"), _("More pips don’t make a face come more often.")),
        )
        return Question(_("Is the six harder to roll than the other numbers?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        return two_towers(1), two_towers(3), two_towers(5)

    def report_prompt(self) -> str:
        return self._("Roll, and tap your number.")

    def task(self) -> list[str]:
        _ = self._
        return [
            _("Roll the die {count} times. Take turns.").format(count=ROLLS),
            _("After each roll, make a mark for that number."),
            _("Count your marks."),
        ]

    def task_picture(self) -> Picture:
        return props.staged(
            props.dice_in_a_row(FACES, 450, 80, 125), box=props.STAGE._replace(height=160)
        )

    def experiments(self) -> tuple[Experiment, ...]:
        outcomes = tuple(Outcome(str(face), die(face), self._chance) for face in FACES)
        return (Experiment(self._("Sixes"), ROLLS, outcomes, FACES.index(WALL_FACE)),)

    def settings(self) -> dict[str, str]:
        _ = self._
        return {"": _("Our die"), "a": _("Goblin die A"), "b": _("Goblin die B")}

    def secret(self, run: ComputerRun) -> str:
        which, face = _loaded(run)
        text = self._("{die} is loaded: it likes the {face}. Only many rolls give it away.")
        return text.format(die=self.settings()[which], face=face)

    def roll(self, run: ComputerRun, times: int) -> None:
        loaded = _loaded(run)
        weights = [_LOAD if (run.setting, face) == loaded else 1 for face in FACES]
        faces = run.rng.choices(FACES, weights, k=times)
        run.counts.update(faces)
        run.total += times
        run.last = tuple(faces[-1:]) or run.last

    def scene(self, run: ComputerRun) -> Picture:
        return self._towers({face: run.counts[face] for face in FACES}, *run.last)

    def reading(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            hunt = _("One of the two goblin dice is loaded. Can you tell which?")
            return (
                hunt
                if run.setting
                else _("Each roll adds a brick. Which tower will be the highest?")
            )
        text = _("Sixes: {count} of {total}. Are the towers about equally high?")
        return text.format(count=self._count(run.counts[WALL_FACE]), total=self._count(run.total))

    def insights(self) -> list[Insight]:
        _ = self._
        each = int(_MANY * self._chance)
        few = ComputerRun(seed=3)
        self.roll(few, 10)
        first = _("A die has {faces} faces. Each number is on just one of them.")
        many = _("In {total} rolls, each number comes about {count} times.")
        last = _(
            "So the six is as likely as any number: {odds}. It only feels rare because we wait "
            "for it."
        )
        even = self._towers(dict.fromkeys(FACES, each))
        return [
            Insight(first.format(faces=len(FACES)), self.task_picture()),
            Insight(
                _("After a few rolls, the towers look very different. That is just luck."),
                self.scene(few),
            ),
            Insight(many.format(total=self._count(_MANY), count=self._count(each)), even),
            Insight(last.format(odds=times_in(self._chance, _)), even),
        ]

    def position(self) -> State:
        field = self.board.wall_neighbours("north")[0]
        return one_each(
            self.board,
            self.rules,
            field,
            squig=self.board.wall_neighbours("south")[-1],
            goeffel=field,
        )

    def in_the_game(self) -> str:
        return self._("Snip needs a six to jump. It comes as often as any other number. Try it!")

    def check(self) -> list[Question]:
        _ = self._
        usual = round(ROLLS * self._chance)
        chances = binomial(ROLLS, float(self._chance))
        exactly = _(
            "That happens only about {count} times in 100. Luck makes it a few more or a few less."
        )
        return [
            quiz(
                _("Snip needs a one. His sister needs a six. Who has the better chance?"),
                Answer(_("Both have the same"), _("Each of them has one face of the die.")),
                Answer(_("Snip"), _("The one is on just one face, like the six.")),
                Answer(_("His sister"), _("The six has more pips, but it is still just one face.")),
            ),
            quiz(
                _("You roll {count} times. How many sixes will you get?").format(count=ROLLS),
                Answer(
                    _("About {count}").format(count=usual),
                    _("Each number gets about the same share."),
                ),
                Answer(
                    _("Always exactly {count}").format(count=usual),
                    exactly.format(count=round(100 * chances[usual])),
                ),
                Answer(_("None at all"), _("That can happen, but it is very rare.")),
            ),
        ]

    def goal(self) -> str:
        _ = self._
        return _("The children know that every face is equally likely, however a few rolls look.")

    def if_it_misleads(self) -> str:
        text = self._(
            "In {count} of 100 classes of this size, the six really comes last. Say: "
            "“Some number has "
            "to be last. Was it the six for every pair? Would it be the six again "
            "tomorrow?” Then roll more."
        )
        return text.format(count=round(100 * comes_last(ROLLS * self.pairs, len(FACES))))

    def _towers(self, counts: dict[Face, int], last: Face | None = None) -> Picture:
        return towers(self.look, counts, {face: self._count(n) for face, n in counts.items()}, last)


def _loaded(run: ComputerRun) -> tuple[str, Face]:
    """Which goblin die is loaded, and towards which face."""
    rng = random.Random(run.secret)
    return rng.choice("ab"), rng.choice(FACES)
