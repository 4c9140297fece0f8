"""The computer players by name."""

import random
from collections.abc import Callable
from typing import TypeAlias

from gobbitsch.base.errors import one_of
from gobbitsch.computer.champion import champion
from gobbitsch.computer.compiled.heuristics import HEURISTICS
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step

Player: TypeAlias = Callable[[State, random.Random], Step | str]

CHILD = "child"
OWN = "own: "
PLAYERS: dict[str, Player] = {name: SimplePlayer(name) for name in HEURISTICS} | {
    "champion": champion
}


def as_player(player: str | Player, key: str) -> Player:
    if callable(player):
        return player
    one_of(key, player, PLAYERS)
    return PLAYERS[player]


def name_of(player: str | Player) -> str:
    if isinstance(player, str | SimplePlayer):
        return player if isinstance(player, str) else player.name
    return str(getattr(player, "__name__", type(player).__name__))


def saved_name(player: Player | None) -> str:
    """The name under which a player is written into a saved game. None stands for a child."""
    if player is None:
        return CHILD
    return name_of(player) if player in PLAYERS.values() else OWN + name_of(player)


def choice_of(player: Player, state: State, rng: random.Random) -> Step:
    """Ask a player for its step. If that is illegal, the error names the player and position."""
    answer = player(state, rng)
    try:
        return state.option(answer)
    except IllegalStepError as error:
        raise error.at(key=f"{name_of(player)} ({state.position()})") from None
