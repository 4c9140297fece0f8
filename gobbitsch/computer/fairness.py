"""Finds out whether a board is fair, for Design, the API, the command and lesson 6 alike.

The runner plays for both walls, and each wall starts equally often. A board is judged with
equal teams, since players who choose unequal ones mean to give one side an edge.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.by_compiled import compiled_games, play_range
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.computer.simulation.simulator import all_cores
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.terms import TEAMS, Field, Team

TOLERANCE = 0.01  # On a fair board, each wall's share of the wins is this close to a half.
# Luck is allowed three standard errors and not the usual two, because users see many readings.
_STANDARD_ERRORS = 3
_FIRST_GAMES = 400
_FEWEST_TO_SETTLE = 10_000  # With so many games, a share is right to about one in 100.
_MOST_GAMES = 1_000_000
_MOST_UNEQUAL_GAMES = 50_000
_MOST_STEPS = 150_000_000
_RUNNER = PLAYERS["runner"]


class Verdict(Enum):
    FAIR = auto()
    ALMOST_FAIR = auto()
    UNFAIR = auto()
    TOO_FEW_GAMES = auto()
    FEW_GAMES_ENDED = auto()
    NO_GAME_ENDED = auto()


class Score(NamedTuple):
    """How many finished games one side has won and lost. The side is a wall, or the starter."""

    wins: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.losses

    @property
    def edge(self) -> float:
        """By how much the side's share of the wins exceeds a half."""
        return (self.wins - self.losses) / max(1, self.games) / 2

    @property
    def share(self) -> float:
        return 0.5 + self.edge

    @property
    def doubt(self) -> float:
        """How far luck may have moved the share."""
        return _doubt_after(self.games)

    @property
    def is_clear(self) -> bool:
        """Whether the edge is too large for luck to explain."""
        return abs(self.edge) > self.doubt

    @property
    def verdict(self) -> Verdict:
        """What these games say about the board, if the side is one of its walls."""
        if not self.games:
            return Verdict.NO_GAME_ENDED
        if abs(self.edge) + self.doubt <= TOLERANCE:
            return Verdict.FAIR
        if not self.is_clear:
            return Verdict.TOO_FEW_GAMES
        return Verdict.UNFAIR if abs(self.edge) > TOLERANCE else Verdict.ALMOST_FAIR

    @property
    def tilt(self) -> float:
        """The edge as a pair of scales shows it. They are level unless one side is surely ahead."""
        return self.edge if self.verdict in (Verdict.UNFAIR, Verdict.ALMOST_FAIR) else 0


@dataclass(frozen=True)
class Balance:
    """What was counted in many games on one board.

    If the edition's teams are unequal, `unequal_teams` has the games that were played with those.
    """

    counts: Counts = field(default_factory=Counts)
    unequal_teams: "Balance | None" = None

    def __add__(self, other: "Balance") -> "Balance":
        return Balance(Counts.sum_of([self.counts, other.counts]))

    @property
    def games(self) -> int:
        return self.counts.games

    @property
    def unfinished(self) -> int:
        return self.counts.endings[None]

    @property
    def south(self) -> Score:
        """The score of south's wall, which shows what advantage the board gives it."""
        return Score(self.counts.wins("south"), self.counts.wins("north"))

    @property
    def starter(self) -> Score:
        wins = self.counts.starters_wins.total()
        return Score(wins, self.south.games - wins)

    @property
    def imbalance(self) -> float:
        """By how much the stronger wall's share of the wins exceeds a half."""
        return abs(self.south.edge)

    @property
    def verdict(self) -> Verdict:
        if 0 < self.south.games < self.unfinished:
            return Verdict.FEW_GAMES_ENDED
        return self.south.verdict

    @property
    def is_settled(self) -> bool:
        """Whether the imbalance is so far from the tolerance that more games won't matter."""
        leeway = self.south.doubt + _doubt_after(_MOST_GAMES)
        return self.south.games >= _FEWEST_TO_SETTLE and abs(self.imbalance - TOLERANCE) > leeway

    def share_of(self, team: Team) -> float:
        """The share of all games that this team has won. Nobody wins an unfinished game."""
        return self.counts.wins(team) / self.games

    @property
    def rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.counts.lengths.items()) / self.games

    @property
    def by_goeffel(self) -> float:
        return sum(self.counts.endings[team, "goeffel"] for team in TEAMS) / self.games

    def meals(self, place: Field) -> float:
        """The share of the Squig's catches that it makes on this field."""
        return self.counts.eaten[place] / max(1, self.counts.eaten.total())


def _doubt_after(games: int) -> float:
    return min(0.5, _STANDARD_ERRORS * 0.5 / math.sqrt(max(1, games)))


def with_equal_teams(edition: Edition) -> Edition:
    """The edition by which its board is judged. North gets as many goblins as south."""
    return with_rules(edition, north_goblins=None)


def souths_score(edition: Edition, seed: int, start: int, stop: int) -> Score:
    """Play the seed's games from number `start` up to `stop`. The walls start in turn."""
    plan = Plan(with_equal_teams(edition), _RUNNER, _RUNNER, stop, seed)
    return Balance(play_range(plan, start, stop)).south


def measure(edition: Edition, games: int, seed: int, *, cores: int | None = None) -> Balance:
    """Play so many games, of which each wall starts a half."""
    plans = (
        Plan(edition, _RUNNER, _RUNNER, max(1, games // 2), 2 * seed + index, first)
        for index, first in enumerate(TEAMS)
    )
    batches = (batch for plan in plans for batch in compiled_games(plan, cores or all_cores()))
    return Balance(Counts.sum_of(batches))


def readings(edition: Edition, seed: int = 0) -> Iterator[Balance]:
    """Yield the balance of more and more games. Each such reading takes one core a short time."""
    total = Balance()
    unequal = None if edition.rules.has_equal_teams else Balance()
    games = _FIRST_GAMES
    while total.games < _MOST_GAMES and total.counts.steps < _MOST_STEPS:
        next_seed = seed * _MOST_GAMES + total.games
        total += measure(with_equal_teams(edition), games, next_seed, cores=1)
        if unequal and unequal.games < _MOST_UNEQUAL_GAMES:
            unequal += measure(edition, games, next_seed, cores=1)
        yield replace(total, unequal_teams=unequal)
        if total.verdict is Verdict.NO_GAME_ENDED:
            return
        games = min(
            4 * total.games,
            _MOST_GAMES - total.games,
            _MOST_STEPS // 8 * total.games // total.counts.steps,
        )


def last_reading(edition: Edition, seed: int = 0) -> Balance:
    [balance] = deque(readings(edition, seed), maxlen=1)
    return balance


def settled_reading(edition: Edition) -> Balance:
    """The first settled reading, for those who need only the verdict and can't wait for more."""
    for balance in readings(edition):
        if balance.is_settled:
            break
    return balance
