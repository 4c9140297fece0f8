"""The built-in players, and the win chance. A player is `(state, rng) -> step`."""

from gobbitsch.base.checks import instance_of, one_of
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.win_chance import chance_of, win_chances
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Team

__all__ = ["camper", "champion", "random", "runner", "win_chance"]

random = PLAYERS["random"]
runner = PLAYERS["runner"]
camper = PLAYERS["camper"]
champion = PLAYERS["champion"]


def win_chance(state: State, team: Team) -> float:
    """An estimate from 0 to 1, if both teams go on like the champion."""
    instance_of("state", state, State)
    one_of("team", team, TEAMS)
    return chance_of(team, win_chances(state).now)
