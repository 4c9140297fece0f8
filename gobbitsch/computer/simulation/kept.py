"""The games of a simulation that were kept, each as one number."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

from gobbitsch.base.checks import whole_number
from gobbitsch.computer.compiled.records import ENDINGS, unpacked
from gobbitsch.computer.frames import as_frame
from gobbitsch.computer.games import Game, game_of
from gobbitsch.computer.simulation.by_compiled import replay
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.terms import TEAMS, Team, Victory

if TYPE_CHECKING:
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


class KeptGames:
    def __init__(self, plan: Plan, counts: Counts) -> None:
        self._plan = plan
        self._outcomes = counts.rows
        self._steps = counts.kept_steps

    def game(self, number: int) -> Game:
        number = whole_number("game", number, range(len(self._outcomes)))
        steps = self._steps[number] if self._steps else replay(self._plan, number)
        return game_of(self._plan, number, steps)

    @cached_property
    def rows(self) -> tuple[GameRow, ...]:
        """Games that went alike share one row, so that millions of rows need little memory."""
        starters = cycle(map(self._plan.starter, range(len(TEAMS))))
        return tuple(map(cache(self._row), self._outcomes, starters))

    def _row(self, number: int, starter: Team) -> GameRow:
        ending, south_left, north_left, hit, rounds = unpacked(number)
        winner, won_by = ENDINGS[ending] or (None, None)
        eaten = self._plan.goblins - south_left - north_left - hit
        return GameRow(starter, winner, won_by, rounds, south_left, north_left, hit, eaten)

    def to_frame(self) -> DataFrame:
        """Converting only the distinct rows, and then repeating them, is many times faster."""
        places = {row: place for place, row in enumerate(dict.fromkeys(self.rows))}
        different = as_frame(list(places), GameRow._fields)
        frame = different.take([places[row] for row in self.rows])
        return frame.reset_index(drop=True).rename_axis("game")
