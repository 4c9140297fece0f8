"""What a simulation found."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gobbitsch.base.errors import one_of
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation import report
from gobbitsch.computer.simulation.plan import Counts, First, Plan
from gobbitsch.computer.simulation.share import Share
from gobbitsch.game.edition import Edition
from gobbitsch.game.terms import TEAMS, VICTORIES, Field, Team, Victory

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Results:
    """`lengths` counts games by their rounds, and `eaten` the Squig's meals by field."""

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

    @classmethod
    def of(cls, plan: Plan, counts: Counts, seconds: float, translator: Translator) -> Results:
        endings = counts.endings
        return cls(
            plan.edition,
            name_of(plan.south),
            name_of(plan.north),
            plan.first,
            plan.seed,
            games=endings.total(),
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
        )

    def wins(self, team: Team, by: Victory | None = None) -> Share:
        """A team's share of all games: in any way, or only by "goeffel" or "last goblin"."""
        one_of("team", team, TEAMS)
        if by is None:
            return Share(sum(self.wins(team, kind).count for kind in VICTORIES), self.games)
        one_of("by", by, VICTORIES)
        return Share(getattr(self, f"{team}_by_{by.replace(' ', '_')}"), self.games)

    @property
    def mean_rounds(self) -> float:
        """The last, begun round counts. An unfinished game counts with the limit."""
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.games

    def plot(self) -> Figure:
        """The wins, the games' lengths and the Squig's meals, drawn with matplotlib."""
        from gobbitsch.computer.simulation.plots import plot_results

        return plot_results(self, self._translator)

    def __repr__(self) -> str:
        return report.as_text(self, self._translator)

    def _repr_html_(self) -> str:
        return report.as_html(self, self._translator)
