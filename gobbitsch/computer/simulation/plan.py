"""What is to be simulated, and the counts that come of it."""

import secrets
from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from gobbitsch.base.checks import one_of, plain, whole_number
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike
from gobbitsch.computer.roster import Player, as_player
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, VICTORIES, Field, Team, Victory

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
    """The games to play. Each follows from the seed and its number, which counts from 0."""

    edition: Edition
    south: Player
    north: Player
    games: int
    seed: int
    first: First = "alternate"
    max_rounds: int = ROUND_LIMIT
    kept: int = 0  # So many of the first games are kept one by one, and not only counted.
    opening: State | None = None  # Without one, each game is played from its start.

    def __post_init__(self) -> None:
        for key, most in (("games", MOST_GAMES), ("max_rounds", MOST_ROUNDS)):
            object.__setattr__(self, key, whole_number(key, getattr(self, key), range(1, most + 1)))
        object.__setattr__(self, "first", plain(one_of("first", self.first, FIRSTS)))

    @cached_property
    def goblins(self) -> int:
        """How many goblins both teams together have when a game begins."""
        start = self.start(0)
        return len(start.south + start.north)

    def starter(self, number: int) -> Team:
        return TEAMS[number % 2] if self.first == "alternate" else self.first

    def start(self, number: int) -> State:
        edition = self.edition
        return self.opening or State.start(edition.board, edition.rules, first=self.starter(number))


def plan_for(
    source: Edition | Board | State | PathLike | None,
    *,
    south: str | Player,
    north: str | Player,
    games: int,
    seed: int | None,
    first: First | None,
    rules: Rules | None,
    max_rounds: int,
    kept: int = 0,
) -> Plan:
    """Check the arguments of `simulate` or `Game.play`, and make a plan of them."""
    players = as_player(south, "south"), as_player(north, "north")
    opening = None
    if isinstance(source, State):
        for key, given in (("first", first), ("rules", rules)):
            if given is not None:
                cause = N_("Leave this out: a State already has its rules and its starter.")
                raise GobbitschError(cause).at(key=key)
        opening = source
        first = opening.first
        source = Edition(opening.board, opening.rules)
    edition = as_edition(source, rules)
    first = "south" if first is None else first
    return Plan(edition, *players, games, seed_or_new(seed), first, max_rounds, kept, opening)


@dataclass
class Counts:
    """What was counted in some games. A game that was cut off has the ending None."""

    endings: Counter[tuple[Team, Victory] | None] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    eaten: Counter[Field] = field(default_factory=Counter)
    steps: int = 0
    starters_wins: Counter[Victory] = field(default_factory=Counter)
    rows: "array[int]" = field(default_factory=lambda: array("q"))  # one for each kept game
    kept_steps: list[list[Step]] = field(default_factory=list)  # Only the engine keeps these.

    @classmethod
    def sum_of(cls, parts: Iterable["Counts"]) -> "Counts":
        total = cls()
        for part in parts:
            total.add(part)
        return total

    @property
    def games(self) -> int:
        return self.endings.total()

    def wins(self, team: Team) -> int:
        return sum(self.endings[team, by] for by in VICTORIES)

    def add(self, other: "Counts") -> None:
        self.endings.update(other.endings)
        self.lengths.update(other.lengths)
        self.eaten.update(other.eaten)
        self.steps += other.steps
        self.starters_wins.update(other.starters_wins)
        self.rows += other.rows
        self.kept_steps += other.kept_steps
