"""What a simulation found."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import cycle
from typing import TYPE_CHECKING, Literal, NamedTuple

from gobbitsch.base.checks import one_of, whole_number
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.compiled.records import ENDINGS, unpacked
from gobbitsch.computer.frames import as_frame
from gobbitsch.computer.games import Game, game_of
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation import report
from gobbitsch.computer.simulation.by_compiled import replay
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.computer.simulation.share import Share
from gobbitsch.game.terms import TEAMS, VICTORIES, Team, Victory

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


class GameRow(NamedTuple):
    """How one game went. `hit` and `eaten` count the goblins that both teams lost in that way."""

    starter: Team
    winner: Team | None
    won_by: Victory | None
    rounds: int
    south_left: int
    north_left: int
    hit: int
    eaten: int


class Results:  # noqa: PLW1641 (it holds dicts, so it has no hash)
    """The results of a simulation. Two are equal if the same games were played.

    `lengths` counts the games by their number of rounds, and `eaten` the Squig's meals by field.
    A round counts once it has begun, and an unfinished game has as many as the limit allows.
    """

    def __init__(self, plan: Plan, counts: Counts, seconds: float, _: Translator) -> None:
        self.edition = plan.edition
        self.south = name_of(plan.south)
        self.north = name_of(plan.north)
        self.first = plan.first
        self.seed = plan.seed
        self.games = counts.games
        self.south_by_goeffel = counts.endings["south", "goeffel"]
        self.south_by_last_goblin = counts.endings["south", "last goblin"]
        self.north_by_goeffel = counts.endings["north", "goeffel"]
        self.north_by_last_goblin = counts.endings["north", "last goblin"]
        self.unfinished = counts.endings[None]
        self.lengths = dict(sorted(counts.lengths.items()))
        self.mean_rounds = counts.mean_rounds
        self.eaten = {field: counts.eaten[field] for field in plan.edition.board.fields}
        self.steps = counts.steps
        self.seconds = seconds
        self._translator = _
        self._counts = counts
        self._plan = plan if plan.kept else None  # Its players may not be fit to be pickled.

    def wins(self, team: Team | Literal["starter"], by: Victory | None = None) -> Share:
        """A share of all games: won in any way, or only by "goeffel" or "last goblin"."""
        one_of("team", team, (*TEAMS, "starter"))
        kinds = VICTORIES if by is None else [one_of("by", by, VICTORIES)]
        if team == "starter":
            count = sum(self._counts.starters_wins[kind] for kind in kinds)
        else:
            count = sum(self._counts.endings[team, kind] for kind in kinds)
        return Share(count, self.games, self._translator)

    @cached_property
    def rows(self) -> tuple[GameRow, ...]:
        """A row for each game, which says who won and how, and what became of the goblins."""
        plan = self._kept_plan()

        @cache  # Games that went alike share one row, so that millions need little memory.
        def row(outcome: int, starter: Team) -> GameRow:
            ending, south_left, north_left, hit, rounds = unpacked(outcome)
            winner, won_by = ENDINGS[ending] or (None, None)
            eaten = plan.goblins - south_left - north_left - hit
            return GameRow(starter, winner, won_by, rounds, south_left, north_left, hit, eaten)

        return tuple(map(row, self._counts.rows, cycle([plan.starter(0), plan.starter(1)])))

    def to_frame(self) -> DataFrame:
        """The `rows` as a pandas table."""
        # Converting only the distinct rows, and then repeating them, is many times faster.
        places = {row: place for place, row in enumerate(dict.fromkeys(self.rows))}
        distinct = as_frame(list(places), GameRow._fields)
        frame = distinct.take([places[row] for row in self.rows])
        return frame.reset_index(drop=True).rename_axis("game")

    def game(self, number: int) -> Game:
        """The game with this number, which is its place in `rows`. The first is 0."""
        plan = self._kept_plan()
        number = whole_number("game", number, range(len(self._counts.rows)))
        kept = self._counts.kept_steps
        return game_of(plan, number, kept[number] if kept else replay(plan, number))

    def _kept_plan(self) -> Plan:
        if not self._plan:
            raise GobbitschError(N_("The games were only counted. Simulate with keep=True."))
        return self._plan

    def plot(self) -> Figure:
        """The wins, the games' lengths and the Squig's meals, drawn with matplotlib."""
        from gobbitsch.computer.simulation.plots import plot_results

        return plot_results(self, self._translator)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Results) and self._identity() == other._identity()

    def _identity(self) -> tuple[object, ...]:
        setting = self.edition, self.south, self.north, self.first, self.seed
        return setting, self._counts.endings, self.lengths, self.eaten, self.steps

    def __repr__(self) -> str:
        return report.as_text(self, self._translator)

    def _repr_html_(self) -> str:
        return report.as_html(self, self._translator)
