"""A match: games in a row, until one team has won enough of them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from gobbitsch.game.terms import TEAMS, Team, enemy_of

WINS_FOR_A_MATCH = 2


@dataclass(frozen=True)
class Match:
    """A match, with the winners of its games so far. With `wins_needed=1` it is a single game."""

    first: Team = "south"
    wins_needed: int = WINS_FOR_A_MATCH
    winners: tuple[Team, ...] = ()

    def wins(self, team: Team) -> int:
        return self.winners.count(team)

    @property
    def winner(self) -> Team | None:
        return next((team for team in TEAMS if self.wins(team) >= self.wins_needed), None)

    @property
    def starter(self) -> Team:
        """Who starts the next game: the loser of the last."""
        return enemy_of(self.winners[-1]) if self.winners else self.first

    def after(self, winner: Team) -> Match:
        return replace(self, winners=(*self.winners, winner))
