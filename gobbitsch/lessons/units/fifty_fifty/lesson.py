"""Lesson 2: two outcomes needn't be equally likely."""

from fractions import Fraction
from functools import cached_property

from gobbitsch import odds
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import cube_of, die
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import of_so_many
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Roll
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import (
    Computer,
    DieEvent,
    Explanation,
    Insight,
    LessonParts,
    Opening,
    RealDice,
)
from gobbitsch.lessons.questions import Answer, Question, against_half, quiz
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.chance_line import chance_line
from gobbitsch.lessons.units.fifty_fifty.scenes import Panel, panels, seven
from gobbitsch.odds import usable_faces

ROLLS = 18


class FiftyFifty(Lesson):
    ages = (6, 8)
    hour = Hour({"guess": 5, "dice": 13, "sort": 9, "why": 12})
    to_cut_out = N_("the word cards (and the picture cards, if you have no screen)")

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @cached_property
    def good(self) -> tuple[tuple[Face, ...], tuple[Face, ...]]:
        """The faces that get in, and those that hit."""
        attack = self._duel().play(Roll(self.board["b1"])).play(Attack("a1", "b1"))
        hits = tuple(face for face in FACES if "b1" not in attack.play(Roll(face)).north)
        return usable_faces(State.start(self.board, self.rules)), hits

    @property
    def chances(self) -> tuple[Fraction, Fraction]:
        return Fraction(len(self.good[0]), len(FACES)), odds.hit(self._duel())

    def question(self) -> str:
        return self._("Can I get in? Will I hit?")

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        entering, hitting = self.chances
        gets_in = (
            Outcome(_("gets in"), icons.advance(self.look, "south"), entering),
            Outcome(_("stays out"), icons.stay(self.look, "south"), 1 - entering),
        )
        hits = (
            Outcome(_("hits"), marks.burst(), hitting),
            Outcome(_("misses"), marks.cross(), 1 - hitting),
        )
        return (
            Experiment(_("Getting in"), ROLLS, gets_in, aid=props.judged_row(self.good[0])),
            Experiment(_("Hitting"), ROLLS, hits, aid=props.judged_row(self.good[1])),
        )

    def both_experiments(self, run: ComputerRun, *, with_chances: bool = False) -> Picture:

        def panel(part: int, experiment: Experiment) -> Panel:
            last = run.last[part] if run.last else None
            yes = run.counts[part]
            worked = last is None or last in self.good[part]
            picture = experiment.outcomes[not worked].picture
            if part and worked:
                picture = icons.attack(self.look, "south")
            note = of_so_many(self.chances[part], self._) if with_chances else ""
            good = self.good[part]
            return Panel(experiment.title, picture, good, last, yes, run.total - yes, note)

        return panels([panel(*each) for each in enumerate(self.experiments())], self._)

    def _duel(self) -> State:
        """A position in which Snip can attack the goblin beside him."""
        return one_each(self.board, self.rules, "a1", "b1")

    def position(self) -> State:
        """Put Snip beside the other team, if possible where his chance is not fifty-fifty."""
        board = self.board
        free = board.fields[:-1]  # The Squig waits on the last field.
        beside = ((a, b) for a in free for b in board.neighbours(a) if b in free and b > a)
        states = (one_each(board, self.rules, *fields) for fields in beside)
        uneven = (state for state in states if 2 * len(usable_faces(state)) != len(FACES))
        return next(uneven, self._duel())


class _Opening(Opening[FiftyFifty]):
    def story(self) -> str:
        text = self._(
            "Snip wants to get off his wall and into the game. To get in, he must roll {faces}. "
            "“Either it works or it doesn’t,” he says. “So it’s fifty-fifty!”"
        )
        return text.format(faces=self._any_of(self.lesson.good[0]))

    def cover(self) -> Picture:
        row = self.board.rows[-1]
        dice = props.dice_in_a_row(row, 298, 250, min(56, 200 / len(row)))
        return props.cover_of(self.look, "50:50?", dice)

    def guess_aid(self) -> Picture:
        return props.judged_row(self.lesson.good[0])

    def guess(self) -> Question:
        _ = self._
        chance = self.lesson.chances[0]
        text = _("Snip rolls lots of times. How often will he get in?")
        why = _("Count the numbers that work: {odds}.").format(odds=self._odds(chance))
        not_half = _(
            "Two things can happen, but they don’t have the same chance. Count the numbers for "
            "each."
        )
        return against_half(text, chance, why, not_half, _)


class _RealDice(RealDice[FiftyFifty]):
    def instructions(self) -> list[str]:
        _ = self._
        entering, hitting = map(self._any_of, self.lesson.good)
        attack = _("Now Snip attacks a goblin. He hits with {faces}. Roll {count} more times.")
        return [
            _("Roll {count} times. Snip gets in with {faces}.").format(count=ROLLS, faces=entering),
            attack.format(count=ROLLS, faces=hitting),
            _("Make a tally mark after each roll. Then write the totals."),
        ]

    def picture(self) -> Picture:
        return self.lesson.both_experiments(ComputerRun())


class _Computer(Computer[FiftyFifty]):
    def roll(self, run: ComputerRun, times: int) -> None:
        good = self.lesson.good
        for _time in range(times):
            run.last = run.rng.choice(FACES), run.rng.choice(FACES)
            run.counts.update(part for part, face in enumerate(run.last) if face in good[part])
        run.total += times

    def scene(self, run: ComputerRun) -> Picture:
        return self.lesson.both_experiments(run)

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _("The numbers that work are lit up. Will the green bar stop halfway?")
        text = _("Got in: {entered} out of {total}. Hit: {hit} out of {total}.")
        entered, hit = (self._count(run.counts[part]) for part in (0, 1))
        return text.format(entered=entered, hit=hit, total=self._count(run.total))


class _Explanation(Explanation[FiftyFifty]):
    table_shows_chances = False  # They would give away the count that the class is asked for.
    game_prompt = N_(
        "Snip is next to the other team. Before each roll, count how many numbers would work."
    )

    def events(self) -> list[DieEvent]:
        _ = self._
        entering, hitting = self.lesson.good
        missing = tuple(face for face in FACES if face not in hitting)
        return [
            DieEvent(_("Snip rolls a six"), die(WALL_FACE), (WALL_FACE,)),
            DieEvent(_("Snip gets in"), icons.advance(self.look, "south"), entering),
            DieEvent(_("Snip rolls a seven"), seven(), ()),
            DieEvent(_("Snip hits"), marks.burst(), hitting),
            DieEvent(_("Snip rolls less than 7"), cube_of(self.lesson.edition), FACES),
            DieEvent(_("Snip misses"), marks.cross(), missing),
        ]

    def insights(self) -> list[Insight]:
        _ = self._
        entering, hitting = map(self._odds, self.lesson.chances)
        line = props.staged(chance_line(self.events(), _))
        first = _("Count the numbers that work. Getting in: {entering}. Hitting: {hitting}.")
        half = _("It is only fifty-fifty if {odds} work.").format(odds=self._odds(Fraction(1, 2)))
        likely = _(
            "If only a few numbers work, it is unlikely. If most of them work, it is likely."
        )
        counted = self.lesson.both_experiments(ComputerRun(), with_chances=True)
        return [
            Insight(first.format(entering=entering, hitting=hitting), counted),
            Insight(f"{likely} {half}", line),
        ]

    def remember(self) -> str:
        return self._("The [more] numbers that work, the better the chance.")

    def check(self) -> list[Question]:
        _ = self._
        hitting = self.lesson.chances[1]
        return [
            quiz(
                _("Snip attacks. How many numbers hit?"),
                Answer(self._odds(hitting), _("Count the numbers that work.")),
                Answer(
                    self._odds(Fraction(1, 2)),
                    _("“Hit or miss” doesn’t mean half and half. Count the numbers."),
                ),
                Answer(self._odds(1 - hitting), _("Those are the numbers that miss.")),
            ),
            quiz(
                _("Snip needs a six. Either he gets one or he doesn’t. Which of these is true?"),
                Answer(_("It is possible, but not likely"), _("Only one number works.")),
                Answer(
                    _("It is fifty-fifty"), _("Only one face is a six. The other five are not.")
                ),
                Answer(_("It is impossible"), _("One face is a six, so it can come up.")),
            ),
        ]
