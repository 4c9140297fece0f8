"""Whether a board is fair: the runner plays both sides, and each wall starts equally often."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.by_compiled import compiled_games
from gobbitsch.computer.simulation.plan import ROUND_LIMIT, Counts, Plan
from gobbitsch.computer.simulation.simulator import all_cores
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, VICTORIES, Field, Team, enemy_of

TOLERANCE = 0.01  # a fair board's walls win within this of half the games
# Standard errors. Three and not two, because a designer looks at reading after reading.
_DOUBT = 3
_FIRST_GAMES = 400
_MOST_GAMES = 1_000_000
_MOST_STEPS = 150_000_000


class Edge(NamedTuple):
    """By how much a share of the games exceeds a half, and how far luck may have moved that."""

    size: float
    doubt: float

    @property
    def is_clear(self) -> bool:
        return abs(self.size) > self.doubt

    @property
    def is_surely_small(self) -> bool:
        return abs(self.size) + self.doubt <= TOLERANCE


@dataclass(frozen=True)
class Balance:
    """`counts` are by the team that started."""

    counts: dict[Team, Counts]

    @classmethod
    def of_no_games(cls) -> "Balance":
        return cls({team: Counts() for team in TEAMS})

    def __add__(self, other: "Balance") -> "Balance":
        total = Balance.of_no_games()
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
    def south(self) -> Edge:
        """What the board gives south's wall."""
        return self._edge(lambda _starter: "south")

    @property
    def starter(self) -> Edge:
        return self._edge(lambda starter: starter)

    @property
    def rounds(self) -> float:
        lengths = (item for counts in self.counts.values() for item in counts.lengths.items())
        return sum(rounds * games for rounds, games in lengths) / self.games

    @property
    def by_goeffel(self) -> float:
        jumps = (c.endings[team, "goeffel"] for c in self.counts.values() for team in TEAMS)
        return sum(jumps) / self.games

    def meals(self, field: Field) -> float:
        """This field's share of all the goblins that the Squig gets."""
        here = sum(counts.eaten[field] for counts in self.counts.values())
        return here / max(1, sum(counts.eaten.total() for counts in self.counts.values()))

    def _edge(self, whose: Callable[[Team], Team]) -> Edge:
        def wins(starter: Team, team: Team) -> int:
            return sum(self.counts[starter].endings[team, by] for by in VICTORIES)

        lead = sum(wins(s, whose(s)) - wins(s, enemy_of(whose(s))) for s in TEAMS)
        finished = max(1, self.games - self.unfinished)
        return Edge(lead / finished / 2, min(0.5, _DOUBT * 0.5 / math.sqrt(finished)))


def _plan(edition: Edition, games: int, seed: int, first: Team) -> Plan:
    return Plan(edition, PLAYERS["runner"], PLAYERS["runner"], games, seed, first, ROUND_LIMIT)


def measure(edition: Edition, games: int, seed: int, *, cores: int | None = None) -> Balance:
    counts = {team: Counts() for team in TEAMS}
    for index, team in enumerate(TEAMS):
        plan = _plan(edition, max(1, games // 2), 2 * seed + index, team)
        for batch in compiled_games(plan, cores or all_cores()):
            counts[team].add(batch)
    return Balance(counts)


def readings(edition: Edition, seed: int = 0) -> Iterator[Balance]:
    """Ever sharper, each after a short piece of work on one core."""
    total = Balance.of_no_games()
    games = _FIRST_GAMES
    while total.games < _MOST_GAMES and total.steps < _MOST_STEPS:
        total += measure(edition, games, seed * _MOST_GAMES + total.games, cores=1)
        yield total
        games = min(
            4 * total.games,
            _MOST_GAMES - total.games,
            _MOST_STEPS // 8 * total.games // total.steps,
        )
