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
from gobbitsch.computer.simulation.plan import ROUND_LIMIT, Counts, First, Plan
from gobbitsch.computer.simulation.simulator import all_cores
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.terms import TEAMS, VICTORIES, Field, Team

TOLERANCE = 0.01  # On a fair board, each wall's share of the wins is this close to a half.
# The doubt is three standard errors and not the usual two, because users look at many readings.
_STANDARD_ERRORS = 3
_FIRST_GAMES = 400
_FEWEST_TO_SETTLE = 10_000  # With these, the share is right to about one game in 100.
_MOST_GAMES = 1_000_000
_MOST_UNEQUAL_GAMES = 50_000
_MOST_STEPS = 150_000_000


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
    """What was counted in many games on one board. `counts` are kept by the team that started.

    If the edition's teams are unequal, a reading has the games with those as `unequal_teams`.
    """

    counts: dict[Team, Counts] = field(default_factory=lambda: {team: Counts() for team in TEAMS})
    unequal_teams: "Balance | None" = None

    def __add__(self, other: "Balance") -> "Balance":
        total = Balance()
        for team in TEAMS:
            total.counts[team].add(self.counts[team])
            total.counts[team].add(other.counts[team])
        return total

    @property
    def games(self) -> int:
        return sum(counts.endings.total() for counts in self.counts.values())

    @property
    def unfinished(self) -> int:
        return sum(counts.endings[None] for counts in self.counts.values())

    @property
    def steps(self) -> int:
        return sum(counts.steps for counts in self.counts.values())

    @property
    def south(self) -> Score:
        """The score of south's wall, which shows what advantage the board gives it."""
        wins = sum(_wins_of("south", counts) for counts in self.counts.values())
        return Score(wins, self.games - self.unfinished - wins)

    @property
    def starter(self) -> Score:
        wins = sum(_wins_of(team, counts) for team, counts in self.counts.items())
        return Score(wins, self.games - self.unfinished - wins)

    @property
    def verdict(self) -> Verdict:
        if 0 < self.south.games < self.unfinished:
            return Verdict.FEW_GAMES_ENDED
        return self.south.verdict

    def share_of(self, team: Team) -> float:
        """The share of all games that this team has won. Nobody wins an unfinished game."""
        return sum(_wins_of(team, counts) for counts in self.counts.values()) / self.games

    @property
    def rounds(self) -> float:
        lengths = (item for counts in self.counts.values() for item in counts.lengths.items())
        return sum(rounds * games for rounds, games in lengths) / self.games

    @property
    def by_goeffel(self) -> float:
        jumps = (c.endings[team, "goeffel"] for c in self.counts.values() for team in TEAMS)
        return sum(jumps) / self.games

    def meals(self, place: Field) -> float:
        """The share of the Squig's catches that it makes on this field."""
        here = sum(counts.eaten[place] for counts in self.counts.values())
        return here / max(1, sum(counts.eaten.total() for counts in self.counts.values()))


def _doubt_after(games: int) -> float:
    return min(0.5, _STANDARD_ERRORS * 0.5 / math.sqrt(max(1, games)))


def _wins_of(team: Team, counts: Counts) -> int:
    return sum(counts.endings[team, by] for by in VICTORIES)


def with_equal_teams(edition: Edition) -> Edition:
    """The edition by which its board is judged. North gets as many goblins as south."""
    return with_rules(edition, north_goblins=None)


def _plan(edition: Edition, games: int, seed: int, first: First) -> Plan:
    return Plan(edition, PLAYERS["runner"], PLAYERS["runner"], games, seed, first, ROUND_LIMIT)


def souths_score(edition: Edition, seed: int, start: int, stop: int) -> Score:
    """Play a stretch of a seed's endless series of games, in which the walls start in turn."""
    counts = play_range(_plan(with_equal_teams(edition), stop, seed, "alternate"), start, stop)
    return Score(_wins_of("south", counts), _wins_of("north", counts))


def measure(edition: Edition, games: int, seed: int, *, cores: int | None = None) -> Balance:
    balance = Balance()
    for index, team in enumerate(TEAMS):
        plan = _plan(edition, max(1, games // 2), 2 * seed + index, team)
        for batch in compiled_games(plan, cores or all_cores()):
            balance.counts[team].add(batch)
    return balance


def readings(edition: Edition, seed: int = 0) -> Iterator[Balance]:
    """Yield the balance of more and more games, each time after a short spell on one core."""
    total = Balance()
    unequal = None if edition.rules.has_equal_teams else Balance()
    games = _FIRST_GAMES
    while total.games < _MOST_GAMES and total.steps < _MOST_STEPS:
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
            _MOST_STEPS // 8 * total.games // total.steps,
        )


def last_reading(edition: Edition, seed: int = 0) -> Balance:
    [balance] = deque(readings(edition, seed), maxlen=1)
    return balance


def is_settled(balance: Balance) -> bool:
    """Whether a reading is so far from the tolerance that the last would judge the same."""
    score = balance.south
    leeway = score.doubt + _doubt_after(_MOST_GAMES)
    return score.games >= _FEWEST_TO_SETTLE and abs(abs(score.edge) - TOLERANCE) > leeway


def settled_reading(edition: Edition) -> Balance:
    """The first settled reading, for those who need only the verdict and can't wait for more."""
    for balance in readings(edition):
        if is_settled(balance):
            break
    return balance
