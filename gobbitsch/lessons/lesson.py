"""What every lesson has. Its arc: guess, real dice, the class's counts, the computer, why, game."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar, NamedTuple

from gobbitsch.art.scene import Box, Picture
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal, of_so_many
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.experiment import ComputerRun, Experiment
from gobbitsch.lessons.paper.timing import Minutes
from gobbitsch.lessons.questions import Answer, Question
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.guesses import pie

MINUTES = 45


class Insight(NamedTuple):
    text: str
    picture: Picture


class Event(NamedTuple):
    """Something to place on the line from impossible to certain."""

    text: str
    picture: Picture
    faces: tuple[Face, ...]


class Lesson(ABC):
    """No number in a lesson's words is typed: each comes from the engine, for this edition."""

    number: ClassVar[int]
    ages: ClassVar[tuple[int, int]]
    table_shows_chances: ClassVar = True
    plan: ClassVar = Minutes()
    batches: ClassVar = (1, 10, 100, 10_000)

    def __init__(self, edition: Edition, translator: Translator, pairs: int = USUAL_PAIRS) -> None:
        # Classes have usual dice, and only one lesson is about the quick game.
        self.edition = with_rules(
            edition, die="numbers", faces=FACES, quick=False, separate_jump=False
        )
        self.board = edition.board
        self.rules = self.edition.rules
        self.look = edition.look
        self._ = translator
        self.translator = translator
        self.pairs = pairs
        self.names = Names(self.edition, translator)

    def __reduce__(self) -> tuple[type["Lesson"], tuple[Edition, Translator, int]]:
        """A worker gets it without the pictures that it has drawn."""
        return type(self), (self.edition, self._, self.pairs)

    def for_pairs(self, pairs: int) -> "Lesson":
        return type(self)(self.edition, self._, pairs)

    # Before the dice

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def story(self) -> str: ...

    @abstractmethod
    def cover(self) -> Picture: ...

    @abstractmethod
    def guess(self) -> Question: ...

    def guess_pictures(self) -> tuple[Picture, ...]:
        """One for each answer."""
        return pie(0.25), pie(0.5), pie(0.75)

    def guess_aid(self) -> Picture | None:
        """What one must see to guess without the story."""
        return None

    # Real dice

    @abstractmethod
    def task(self) -> list[str]: ...

    @abstractmethod
    def task_picture(self) -> Picture: ...

    @abstractmethod
    def experiments(self) -> tuple[Experiment, ...]: ...

    def materials(self) -> str:
        return self._("one die and a pencil")

    def report_prompt(self) -> str:
        """On a pair's tablet."""
        return self._("Roll, and tap what happened.")

    def expectation(self, experiment: Experiment, trials: int) -> str:
        star = experiment.outcomes[experiment.star]
        low, high = usual_range(trials, star.chance)
        text = self._("Chance usually gives {low} to {high} of {total}.")
        return text.format(low=low, high=high, total=trials)

    # The computer

    def verb(self) -> str:
        """On the buttons that set the computer going."""
        return self._("Roll {count} ×")

    def settings(self) -> dict[str, str]:
        """What the rolls can be made with, by label. Changing it starts them again."""
        return {"": ""}

    def spots(self) -> dict[str, Box]:
        """Where in the scene a tap chooses a setting."""
        return {}

    def secret(self, run: ComputerRun) -> str:
        """The words that unmask what the class is to find out, if there is such a thing."""
        return ""

    @abstractmethod
    def roll(self, run: ComputerRun, times: int) -> None: ...

    @abstractmethod
    def scene(self, run: ComputerRun) -> Picture: ...

    @abstractmethod
    def reading(self, run: ComputerRun) -> str:
        """What the rolls so far show, and before the first, what to do."""

    # Afterwards

    def events(self) -> list[Event]:
        return []

    @abstractmethod
    def insights(self) -> list[Insight]: ...

    @abstractmethod
    def position(self) -> State: ...

    @abstractmethod
    def in_the_game(self) -> str: ...

    @abstractmethod
    def check(self) -> list[Question]: ...

    # For the teacher

    @abstractmethod
    def goal(self) -> str: ...

    @abstractmethod
    def if_it_misleads(self) -> str:
        """What to say when the class's counts seem to confirm the misconception."""

    def _odds(self, chance: Fraction) -> str:
        return of_so_many(chance, self._)

    def _count(self, number: int) -> str:
        return decimal(number, self._, 0)

    def _against_half(self, text: str, chance: Fraction, why: str, why_not_half: str) -> Question:
        _ = self._
        half = Fraction(1, 2)
        answers = (
            Answer(_("Less than half of the time"), why, chance < half),
            Answer(_("Half of the time"), why if chance == half else why_not_half, chance == half),
            Answer(_("More than half of the time"), why, chance > half),
        )
        return Question(text, answers)
