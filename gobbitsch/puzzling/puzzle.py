"""What a puzzle is made of, and its three levels."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.state import State
from gobbitsch.puzzling.trials import Goal, Trial

Word: TypeAlias = Literal["impossible", "possible", "certain"]
WORDS: tuple[Word, ...] = ("impossible", "possible", "certain")


class Level(IntEnum):
    PICTURES = 1
    ONE_ROLL = 2
    SEVERAL_TRIES = 3

    @property
    def margin(self) -> Fraction:
        """By how much the right answer's chance must differ from the others, to be seen clearly."""
        return Fraction(1, 30) if self is Level.SEVERAL_TRIES else Fraction(1, 6)

    def game(self, edition: Edition) -> Edition:
        """The edition with this level's die and tries. Puzzles never use the quick game's dice."""
        rules = edition.rules
        if self is Level.SEVERAL_TRIES:
            return with_rules(edition, quick=False, tries=1 if rules.quick else rules.tries)
        die = "colours" if self is Level.PICTURES else rules.die
        return with_rules(edition, quick=False, tries=1, squig_tries=1, die=die)


class Asks(Enum):
    """What a child picks as the answer."""

    ROLL = auto()
    FIELD = auto()  # A field that Snip moves to.
    SEAT = auto()  # A field that the Squig sits down on.
    WORD = auto()


class PuzzleAnswer(NamedTuple):
    """`name` is a face, a field or a word, as text. `trial` is the turn that it speaks of."""

    name: str
    trial: Trial
    is_right: bool


@dataclass(frozen=True)
class Puzzle:
    """`position` is what the board shows with the question. One of the `answers` is right."""

    edition: Edition
    level: Level
    asks: Asks
    position: State
    answers: tuple[PuzzleAnswer, ...]

    @property
    def right(self) -> PuzzleAnswer:
        return next(answer for answer in self.answers if answer.is_right)

    @property
    def goal(self) -> Goal:
        return self.right.trial.goal

    @property
    def is_on_the_board(self) -> bool:
        """Whether the answers are fields."""
        return self.asks in (Asks.FIELD, Asks.SEAT)

    @property
    def depends_on_special_fields(self) -> bool:
        """Whether some answer's chance would differ without the rocks, bushes and tunnels."""
        plain = Board(self.edition.board.rows)
        return any(
            Trial.of(trial.state.replace(board=plain), trial.goal).chance != trial.chance
            for trial in (answer.trial for answer in self.answers)
        )


def word_for(chance: Fraction) -> Word:
    return "impossible" if chance == 0 else "certain" if chance == 1 else "possible"
