"""The four parts that each lesson fills in, in the order in which a class meets them.

The texts in class attributes are marked with `N_`, and are translated where they are shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from gobbitsch.art.scene import Box, Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import decimal, out_of_so_many
from gobbitsch.game.terms import Face
from gobbitsch.lessons.experiment import ComputerRun, Experiment
from gobbitsch.lessons.questions import Question, cloze
from gobbitsch.lessons.scenes.guesses import pie
from gobbitsch.lessons.scenes.props import remember_board

if TYPE_CHECKING:
    from gobbitsch.lessons.lesson import Lesson

L = TypeVar("L", bound="Lesson", covariant=True)


class Insight(NamedTuple):
    """A step of the explanation. `alt` tells a screen reader what only the picture says."""

    text: str
    picture: Picture
    alt: str = ""


class DieEvent(NamedTuple):
    """Something that happens on these faces, to be placed between impossible and certain."""

    text: str
    picture: Picture
    faces: tuple[Face, ...]


class LessonPart(ABC, Generic[L]):
    """What the four parts and the lesson's paper share: the lesson, and its ways to say numbers."""

    def __init__(self, lesson: L) -> None:
        self.lesson = lesson
        self.board = lesson.board
        self.rules = lesson.rules
        self.look = lesson.look
        self._ = lesson.translator

    def _odds(self, chance: Fraction) -> str:
        return out_of_so_many(chance, self._)

    def _count(self, number: int) -> str:
        return decimal(number, self._, 0)

    def _any_of(self, faces: Iterable[Face]) -> str:
        return self._.any_of([str(face) for face in faces])


class Opening(LessonPart[L]):
    """The story, and the guess that the class makes before any die is rolled."""

    @abstractmethod
    def story(self) -> str: ...

    @abstractmethod
    def cover(self) -> Picture: ...

    @abstractmethod
    def guess(self) -> Question: ...

    def guess_pictures(self) -> tuple[Picture, ...]:
        """A picture for each answer. The usual ones show less than half, half, and more."""
        return pie(0.25), pie(0.5), pie(0.75)

    def guess_aid(self) -> Picture | None:
        """What a tablet has to show, so that a pair can guess without the story."""
        return None


class RealDice(LessonPart[L]):
    """The instructions for the experiments that each pair makes."""

    materials: ClassVar[str] = N_("a die and a pencil")
    usual_counts: ClassVar[str] = N_("The usual result is {low} to {high} out of {total}.")
    tablet_prompt: ClassVar[str] = N_("Roll, and tap what happened.")

    @abstractmethod
    def instructions(self) -> list[str]: ...

    @abstractmethod
    def picture(self) -> Picture: ...

    def expectation(self, experiment: Experiment, trials: int) -> str:
        """Say in which range the count of the watched outcome usually falls."""
        low, high = experiment.usual_range(trials)
        return self._(self.usual_counts).format(low=low, high=high, total=trials)


class Computer(LessonPart[L]):
    """The computer repeats the experiment. It has a button for each size in `batches`."""

    batches: ClassVar[tuple[int, ...]] = (1, 10, 100, 10_000)
    button_label: ClassVar[str] = N_("Roll {count} ×")

    @abstractmethod
    def roll(self, run: ComputerRun, times: int) -> None: ...

    @abstractmethod
    def scene(self, run: ComputerRun) -> Picture: ...

    @abstractmethod
    def summary(self, run: ComputerRun) -> str:
        """Say what the rolls so far show. Before the first roll, say what to watch for."""

    def settings(self) -> dict[str, str]:
        """The dice or places that the class can choose from, each with its label."""
        return {"": ""}

    def tap_areas(self) -> dict[str, Box]:
        """For each setting that is chosen by tapping the scene, the area to tap."""
        return {}

    def secret(self, run: ComputerRun) -> str:
        """The answer to a riddle that the class can solve by rolling, if the lesson has one."""
        return ""


class Explanation(LessonPart[L]):
    """The reason for the answer, its use in the game, and the questions that check it."""

    game_prompt: ClassVar[str]
    table_shows_chances: ClassVar[bool] = True

    @abstractmethod
    def insights(self) -> list[Insight]:
        """The steps of the explanation, which the teacher reveals one by one."""

    @abstractmethod
    def remember(self) -> str:
        """The sentence to remember. The word that the children fill in is in [brackets]."""

    def further(self) -> list[Insight]:
        """Steps for a class that wants more. They come after the sentence to remember."""
        return []

    def steps(self) -> list[Insight]:
        """Everything that the teacher reveals, from the question on."""
        _ = self._
        guess = self.lesson.opening.guess()
        sentence = cloze(self.remember()).whole
        board = remember_board(self.look, _("Remember"), sentence)
        further = (
            step._replace(text=_("Challenge: {text}").format(text=step.text))
            for step in self.further()
        )
        return [
            Insight(guess.text, self.lesson.opening.cover()),
            *self.insights(),
            Insight(f"{guess.text} {guess.solution.text}!", board, sentence),
            *further,
        ]

    @abstractmethod
    def check(self) -> list[Question]: ...

    def events(self) -> list[DieEvent]:
        """The events that the class sorts by their chance. Without any, there is no Sort tab."""
        return []


LessonParts: TypeAlias = tuple[
    Opening["Lesson"], RealDice["Lesson"], Computer["Lesson"], Explanation["Lesson"]
]
