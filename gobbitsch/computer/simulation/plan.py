"""What is to be simulated, and the counts that come of it."""

import secrets
from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gobbitsch.base.errors import one_of, plain, whole_number
from gobbitsch.computer.roster import Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Field, Team, Victory

First: TypeAlias = Literal["south", "north", "alternate"]
FIRSTS: tuple[First, ...] = (*TEAMS, "alternate")
ROUND_LIMIT = 5_000
MOST_GAMES = 10**12
MOST_KEPT = 10**7
MOST_ROUNDS = 10**6
MOST_CORES = 1024


def checked_seed(seed: int) -> int:
    """Any whole number is a seed. Like `random.Random`, this also takes True and False."""
    return whole_number("seed", int(seed) if isinstance(seed, bool) else seed)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else checked_seed(seed)


@dataclass(frozen=True)
class Plan:
    edition: Edition
    south: Player
    north: Player
    games: int
    seed: int
    first: First
    max_rounds: int
    kept: int = 0  # so many of the first games get a row

    def __post_init__(self) -> None:
        for key, most in (("games", MOST_GAMES), ("max_rounds", MOST_ROUNDS)):
            object.__setattr__(self, key, whole_number(key, getattr(self, key), range(1, most + 1)))
        object.__setattr__(self, "first", plain(one_of("first", self.first, FIRSTS)))

    def starter(self, number: int) -> Team:
        return TEAMS[number % 2] if self.first == "alternate" else self.first

    def start(self, number: int) -> State:
        return State.start(self.edition.board, self.edition.rules, first=self.starter(number))


@dataclass
class Counts:
    """What was counted in some games. A game that was cut off has the ending None."""

    endings: Counter[tuple[Team, Victory] | None] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    eaten: Counter[Field] = field(default_factory=Counter)
    steps: int = 0
    starters_wins: Counter[Victory] = field(default_factory=Counter)
    rows: "array[int]" = field(default_factory=lambda: array("i"))
    courses: list[list[Step]] = field(default_factory=list)  # the steps of kept engine games

    def add(self, other: "Counts") -> None:
        self.endings.update(other.endings)
        self.lengths.update(other.lengths)
        self.eaten.update(other.eaten)
        self.steps += other.steps
        self.starters_wins.update(other.starters_wins)
        self.rows += other.rows
        self.courses += other.courses
