"""Tracks which goblin stands where. The rules don't tell goblins apart, but children do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Spot, Team

BENCH: Final = "bench"
GOAL: Final = "goal"  # This is the enemy's wall, where the carrier stands after the jump.


class Goblin(NamedTuple):
    team: Team
    number: int


@dataclass(frozen=True)
class Lineup:
    """A goblin's place is a field, its `WALL`, the `BENCH` or the `GOAL`."""

    places: Mapping[Goblin, Spot]
    squig: Spot
    goeffel: Spot | Goblin
    winner: Team | None = None

    @classmethod
    def of(cls, state: State) -> Lineup:
        places = {}
        for team in TEAMS:
            spots = state.goblins(team)
            for number in range(state.rules.team_size(team)):
                places[Goblin(team, number)] = spots[number] if number < len(spots) else BENCH
        carrier = next((goblin for goblin, spot in places.items() if spot == state.goeffel), None)
        if carrier and state.won_by == "goeffel":
            places[carrier] = GOAL
        return cls(places, state.squig, carrier or state.goeffel, state.winner)

    def on(self, spot: Spot, team: Team) -> list[Goblin]:
        return [g for g, place in self.places.items() if place == spot and g.team == team]
