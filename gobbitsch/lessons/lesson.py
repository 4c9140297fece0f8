"""A lesson for one edition and one class size. `units` has a subclass for each lesson."""

from abc import ABC, abstractmethod
from typing import ClassVar

from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.parts import Parts
from gobbitsch.lessons.plain_game import plain_game

MINUTES = 45


class Lesson(ABC):
    """A lesson's question, and the numbers that its parts and its paper share.

    Every number is worked out by the engine for the edition, and none is typed into a text.
    """

    ages: ClassVar[tuple[int, int]]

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

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def question(self) -> str:
        """The question that is the lesson's title."""

    @abstractmethod
    def experiments(self) -> tuple[Experiment, ...]:
        """What each pair counts. Their outcomes are the columns of the class's tally."""

    @abstractmethod
    def position(self) -> State:
        """A position in which the question comes up. The class plays on from it."""
