"""Whether Snip's board is fair, in words for a child. The runner plays for both walls."""

import math
from typing import NamedTuple

from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.by_compiled import play_range
from gobbitsch.computer.simulation.plan import MOST_GAMES, Plan
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, VICTORIES

_ROUNDS = 500  # more than any child would play
_DOUBT = 3  # standard errors, since a class looks again after each batch
# How far from half a wall's wins may be. Children would need hundreds of games to notice either.
_FAIR = 0.02
_NEARLY_FAIR = 0.05


class Score(NamedTuple):
    """Each wall's wins."""

    south: int
    north: int

    @property
    def games(self) -> int:
        return self.south + self.north

    @property
    def edge(self) -> float:
        return self.south / self.games - 0.5 if self.games else 0

    @property
    def tilt(self) -> float:
        """The edge, unless it is too small to matter."""
        return self.edge if abs(self.edge) > _FAIR else 0

    @property
    def of_100(self) -> int:
        return round(50 + 100 * self.edge)

    @property
    def is_fair(self) -> bool | None:
        """None while the games are too few to tell."""
        doubt = _DOUBT * 0.5 / math.sqrt(self.games) if self.games else 1
        if abs(self.edge) - doubt > _NEARLY_FAIR:
            return False
        return None if doubt > _FAIR else abs(self.edge) <= _NEARLY_FAIR


def play(edition: Edition, seed: int, start: int, stop: int) -> Score:
    runner = PLAYERS["runner"]
    plan = Plan(edition, runner, runner, MOST_GAMES, seed, "alternate", _ROUNDS)
    endings = play_range(plan, start, stop).endings
    return Score(*(sum(endings[team, by] for by in VICTORIES) for team in TEAMS))


def verdict(score: Score, _: Translator) -> str:
    if not score.games:
        return _("No game has come to an end, so nobody can tell.")
    if score.is_fair is None:
        return _("That is too few games to tell if the board is fair.")
    if not score.is_fair:
        word = _("The board is not fair.")
    elif score.tilt:
        word = _("The board is nearly fair.")
    else:
        word = _("The board is fair.")
    return _("Snip’s wall wins about {count} of 100.").format(count=score.of_100) + f" {word}"
