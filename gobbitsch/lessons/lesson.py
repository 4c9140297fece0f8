"""A lesson for one edition and one class size. `units` has a subclass for each lesson."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.rules import Rules
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.parts import LessonParts
from gobbitsch.lessons.plain_game import plain_game

MINUTES = 45

Activity: TypeAlias = Literal["guess", "dice", "class", "computer", "sort", "why", "game", "check"]

# What a class can do in a lesson, in the usual order. Each has a tab of this name on the screen.
ACTIVITIES: dict[Activity, str] = {
    "guess": N_("Guess"),
    "dice": N_("Real dice"),
    "class": N_("Our class"),
    "computer": N_("Computer"),
    "sort": N_("Sort"),
    "why": N_("Why?"),
    "game": N_("The game"),
    "check": N_("Check"),
}


class Hour(NamedTuple):
    """How a lesson spends its minutes. `core` has up to four activities that every class does."""

    core: dict[Activity, int]
    handing_out: int = 3
    tidying_up: int = 3


class Lesson(ABC):
    """A lesson's question, and the numbers that its parts and its paper share.

    Every number is worked out by the engine for the edition, and none is typed into a text.
    """

    ages: ClassVar[tuple[int, int]]
    hour: ClassVar[Hour]
    to_cut_out: ClassVar[str] = ""  # This names what the teacher has to cut out beforehand.

    def __init__(self, number: int, edition: Edition, translator: Translator, pairs: int) -> None:
        self.number = number
        self.edition = plain_game(edition)
        self.board = self.edition.board
        self.rules = self.edition.rules
        self.look = edition.look
        self.translator = translator
        self._ = translator
        self.pairs = pairs
        self.opening, self.dice, self.computer, self.explanation = self.parts()

    @cached_property
    def extras(self) -> list[Activity]:
        """The activities outside the core, for when there is time."""
        offered = (each for each in ACTIVITIES if each != "sort" or self.explanation.events())
        return [each for each in offered if each not in self.hour.core]

    @abstractmethod
    def parts(self) -> LessonParts: ...

    @abstractmethod
    def question(self) -> str:
        """The question that is the lesson's title."""

    @abstractmethod
    def experiments(self) -> tuple[Experiment, ...]:
        """What each pair counts. Their outcomes are the columns of the class's tally."""

    @abstractmethod
    def position(self) -> State:
        """A position in which the question comes up. The class plays on from it."""

    def _ready_to_jump(self, rules: Rules) -> State:
        """Snip has the Göffel in front of the other wall, and the Squig is far away."""
        field = self.board.wall_neighbours("north")[0]
        far = self.board.wall_neighbours("south")[-1]
        return one_each(self.board, rules, field, squig=far, goeffel=field)
