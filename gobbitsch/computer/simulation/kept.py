"""The games of a simulation that were kept, each as one number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobbitsch.base.errors import whole_number
from gobbitsch.computer.compiled.records import ENDINGS
from gobbitsch.computer.games import Game, game_of
from gobbitsch.computer.simulation.by_compiled import replay
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.terms import TEAMS, Team

if TYPE_CHECKING:
    from pandas import DataFrame


class KeptGames:
    def __init__(self, plan: Plan, counts: Counts) -> None:
        self._plan = plan
        self._rows = counts.rows
        self._courses = counts.courses

    def game(self, number: int) -> Game:
        number = whole_number("game", number, range(len(self._rows)))
        steps = self._courses[number] if self._courses else replay(self._plan, number)
        return game_of(self._plan, number, steps)

    def first_won_by(self, team: Team) -> int | None:
        codes = {code for code, ending in enumerate(ENDINGS) if ending and ending[0] == team}
        return next((n for n, row in enumerate(self._rows) if row % len(ENDINGS) in codes), None)

    def to_frame(self) -> DataFrame:
        from pandas import DataFrame, Series

        rounds, endings = divmod(Series(memoryview(self._rows), dtype="int64"), len(ENDINGS))
        finished = {code: ending for code, ending in enumerate(ENDINGS) if ending}
        starters = {number: self._plan.starter(number) for number in range(len(TEAMS))}
        columns = {
            "starter": (endings.index % len(TEAMS)).map(starters),
            "winner": endings.map({code: team for code, (team, _by) in finished.items()}),
            "won_by": endings.map({code: by for code, (_team, by) in finished.items()}),
            "rounds": rounds,
        }
        return DataFrame(columns).rename_axis("game")
