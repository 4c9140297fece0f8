"""Lesson 2: two outcomes needn't be equally likely."""

from fractions import Fraction
from functools import cached_property

from gobbitsch import odds
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import cube_of, die
from gobbitsch.art.scene import Picture, put
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Roll
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.lesson import (
    Answer,
    Event,
    Experiment,
    Gap,
    Insight,
    Lesson,
    Outcome,
    Question,
    Run,
    quiz,
)
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.good_faces import Panel, chance_line, line_to_join, panels
from gobbitsch.odds import usable_faces

ROLLS = 18


class FiftyFifty(Lesson):
    number = 2
    ages = (6, 8)

    @cached_property
    def _good(self) -> tuple[tuple[Face, ...], tuple[Face, ...]]:
        """The faces that get in, and those that hit."""
        attack = self.position().play(Roll(self.board["b1"])).play(Attack("a1", "b1"))
        hits = tuple(face for face in FACES if "b1" not in attack.play(Roll(face)).north)
        return usable_faces(State.start(self.board, self.rules)), hits

    @property
    def _chances(self) -> tuple[Fraction, Fraction]:
        return Fraction(len(self._good[0]), len(FACES)), odds.hit(self.position())

    def question(self) -> str:
        _ = self._
        return _("Can I get in? Will I hit?")

    def story(self) -> str:
        _ = self._
        return _(
            "Snip wants to get off his wall and into the game. "
            "Then he wants to bop a goblin of the "
            "other team. “Either it works or it doesn’t,” he says. “So it’s fifty-fifty!”"
        )

    def cover(self) -> Picture:
        return props.cover_of(
            self.look, "50 : 50 ?", put(icons.attack(self.look, "south"), 305, 212, 1.3)
        )

    def guess(self) -> Question:
        _ = self._
        why = _("Count the faces that fit: {odds}.").format(odds=self._odds(self._chances[0]))
        not_half = _("There are two ways it can go, but they don’t have the same number of faces.")
        return self._against_half(
            _("Snip rolls once. How often does he get in?"), self._chances[0], why, not_half
        )

    def task(self) -> list[str]:
        _ = self._
        entering, hitting = (self._.any_of([str(f) for f in faces]) for faces in self._good)
        return [
            _("Roll {count} times. Snip gets in with {faces}.").format(count=ROLLS, faces=entering),
            _("Swap, and roll {count} times again. Snip hits with {faces}.").format(
                count=ROLLS, faces=hitting
            ),
            _("Make a mark after each roll. Count your marks."),
        ]

    def task_picture(self) -> Picture:
        return self.scene(Run())

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        entering, hitting = self._chances
        gets_in = (
            Outcome(_("gets in"), icons.advance(self.look, "south"), entering),
            Outcome(_("stays out"), icons.stay(self.look, "south"), 1 - entering),
        )
        hits = (
            Outcome(_("hits"), marks.burst(), hitting),
            Outcome(_("misses"), marks.cross(), 1 - hitting),
        )
        return Experiment(_("Getting in"), ROLLS, gets_in), Experiment(_("Hitting"), ROLLS, hits)

    def roll(self, run: Run, times: int) -> None:
        for _time in range(times):
            run.last = run.rng.choice(FACES), run.rng.choice(FACES)
            run.counts.update(
                part for part, face in enumerate(run.last) if face in self._good[part]
            )
        run.total += times

    def scene(self, run: Run, *, counted: bool = False) -> Picture:
        def panel(part: int, experiment: Experiment) -> Panel:
            last = run.last[part] if run.last else None
            yes = run.counts[part]
            worked = last is None or last in self._good[part]
            picture = experiment.outcomes[not worked].picture
            if part and worked:
                picture = icons.attack(self.look, "south")
            counts = ((count, self._count(count)) for count in (yes, run.total - yes))
            good, bad = counts
            note = self._odds(self._chances[part]) * counted
            return Panel(experiment.title, picture, self._good[part], last, good, bad, note)

        return panels([panel(*each) for each in enumerate(self.experiments())])

    def reading(self, run: Run) -> str:
        _ = self._
        if not run.total:
            return _("The good faces are lit. Will the green bar stop at the half?")
        text = _("Got in: {entered} of {total}. Hit: {hit} of {total}.")
        return text.format(
            entered=self._count(run.counts[0]),
            hit=self._count(run.counts[1]),
            total=self._count(run.total),
        )

    def events(self) -> list[Event]:
        _ = self._
        entering, hitting = self._good
        return [
            Event(_("Snip rolls a six"), die(WALL_FACE), (WALL_FACE,)),
            Event(_("Snip gets in"), icons.advance(self.look, "south"), entering),
            Event(_("Snip rolls a seven"), props.seven(), ()),
            Event(_("Snip hits"), marks.burst(), hitting),
            Event(_("The die shows pips"), cube_of(self.edition), FACES),
            Event(
                _("Snip misses"),
                marks.cross(),
                tuple(face for face in FACES if face not in hitting),
            ),
        ]

    def insights(self) -> list[Insight]:
        _ = self._
        entering, hitting = map(self._odds, self._chances)
        line = props.staged(chance_line(self.events(), _))
        first = _("Count the good faces. Getting in: {entering}. Hitting: {hitting}.")
        half = _("It is fifty-fifty only with {odds}.").format(odds=self._odds(Fraction(1, 2)))
        return [
            Insight(
                first.format(entering=entering, hitting=hitting), self.scene(Run(), counted=True)
            ),
            Insight(_("The more good faces, the closer it is to certain.") + f" {half}", line),
        ]

    def position(self) -> State:
        return one_each(self.board, self.rules, "a1", "b1")

    def in_the_game(self) -> str:
        _ = self._
        return _("Snip stands next to the other team. Before each roll, count the good faces.")

    def check(self) -> list[Question]:
        _ = self._
        hitting = self._chances[1]
        return [
            quiz(
                _("Snip attacks. How many faces hit?"),
                Answer(self._odds(hitting), _("Count the good faces.")),
                Answer(
                    self._odds(Fraction(1, 2)),
                    _("“Hit or miss” doesn’t mean half and half. Count the faces."),
                ),
                Answer(self._odds(1 - hitting), _("Those are the faces that miss.")),
            ),
            quiz(
                _("Snip needs a six. Either it comes or it doesn’t. What is true?"),
                Answer(_("It is possible, but not likely"), _("Only one face is good.")),
                Answer(
                    _("It is fifty-fifty"), _("Only one face is a six. All the others are not.")
                ),
                Answer(_("It is impossible"), _("One face is a six, so it can come.")),
            ),
        ]

    def puzzle(self) -> tuple[str, Picture]:
        _ = self._
        return _("How many faces are good? Join each card to its place on the line."), line_to_join(
            self.events(), _
        )

    def puzzle_answer(self) -> str:
        return "; ".join(f"{event.text}: {len(event.faces)}" for event in self.events())

    def gaps(self) -> list[Gap]:
        _ = self._
        entering, hitting = self._good
        return [
            Gap(_("Snip gets in with ___ of the faces."), str(len(entering))),
            Gap(_("He hits with ___ of the faces."), str(len(hitting))),
        ]

    def if_it_misleads(self) -> str:
        _ = self._
        return _(
            "A single pair can easily get half and half. Say: “That was your luck today. What did "
            "the whole class get?” Then lay six dice in a row, and sort them into "
            "good and bad faces."
        )
