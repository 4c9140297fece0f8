"""What a simulation found."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gobbitsch.base.checks import one_of
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.games import Game
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation import report
from gobbitsch.computer.simulation.kept import GameRow, KeptGames
from gobbitsch.computer.simulation.plan import Counts, First, Plan
from gobbitsch.computer.simulation.share import Share
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, VICTORIES, Field, Team, Victory

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Results:
    """The results of a simulation.

    `lengths` counts the games by their number of rounds, and `eaten` the Squig's meals by field.
    """

    edition: Edition
    south: str
    north: str
    first: First
    seed: int
    games: int
    south_by_goeffel: int
    south_by_last_goblin: int
    north_by_goeffel: int
    north_by_last_goblin: int
    unfinished: int
    lengths: dict[int, int]
    eaten: dict[Field, int]
    steps: int
    seconds: float = field(compare=False)
    _translator: Translator = field(compare=False)
    _starters_wins: Counter[Victory]
    _kept: KeptGames | None = field(compare=False)

    @classmethod
    def of(cls, plan: Plan, counts: Counts, seconds: float, translator: Translator) -> Results:
        endings = counts.endings
        return cls(
            plan.edition,
            name_of(plan.south),
            name_of(plan.north),
            plan.first,
            plan.seed,
            games=counts.games,
            south_by_goeffel=endings["south", "goeffel"],
            south_by_last_goblin=endings["south", "last goblin"],
            north_by_goeffel=endings["north", "goeffel"],
            north_by_last_goblin=endings["north", "last goblin"],
            unfinished=endings[None],
            lengths=dict(sorted(counts.lengths.items())),
            eaten={field: counts.eaten[field] for field in plan.edition.board.fields},
            steps=counts.steps,
            seconds=seconds,
            _translator=translator,
            _starters_wins=+counts.starters_wins,
            _kept=KeptGames(plan, counts) if plan.kept else None,
        )

    def wins(self, team: Team | Literal["starter"], by: Victory | None = None) -> Share:
        """A share of all games: won in any way, or only by "goeffel" or "last goblin"."""
        one_of("team", team, (*TEAMS, "starter"))
        if by is None:
            count = sum(self.wins(team, kind).count for kind in VICTORIES)
        else:
            one_of("by", by, VICTORIES)
            key = f"{team}_by_{by.replace(' ', '_')}"
            count = self._starters_wins[by] if team == "starter" else getattr(self, key)
        return Share(count, self.games, self._translator)

    @property
    def mean_rounds(self) -> float:
        """The mean length of a game. A begun round counts, and an unfinished game has the limit."""
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.games

    @property
    def rows(self) -> tuple[GameRow, ...]:
        """A row for each game, which says who won and how, and what became of the goblins."""
        return self._kept_games().rows

    def to_frame(self) -> DataFrame:
        """The `rows` as a pandas table."""
        return self._kept_games().to_frame()

    def game(self, number: int) -> Game:
        """The game with this number, which is its place in `rows`. The first is 0."""
        return self._kept_games().game(number)

    def _kept_games(self) -> KeptGames:
        if not self._kept:
            raise GobbitschError(N_("The games were only counted. Simulate with keep=True."))
        return self._kept

    def plot(self) -> Figure:
        """The wins, the games' lengths and the Squig's meals, drawn with matplotlib."""
        from gobbitsch.computer.simulation.plots import plot_results

        return plot_results(self, self._translator)

    def __repr__(self) -> str:
        return report.as_text(self, self._translator)

    def _repr_html_(self) -> str:
        return report.as_html(self, self._translator)
