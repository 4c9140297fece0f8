"""The computer players by name."""

import random
from collections.abc import Callable
from typing import TypeAlias

from gobbitsch.base.checks import one_of
from gobbitsch.computer.champion import champion
from gobbitsch.computer.compiled.heuristics import HEURISTICS
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step

Player: TypeAlias = Callable[[State, random.Random], Step | str]

CHILD = "child"
OWN = "own: "  # In a saved game, this stands before the name of a player that a user wrote.
PLAYERS: dict[str, Player] = {name: SimplePlayer(name) for name in HEURISTICS}
PLAYERS["champion"] = champion


def as_player(player: str | Player, key: str) -> Player:
    return player if callable(player) else PLAYERS[one_of(key, player, PLAYERS)]


def name_of(player: str | Player) -> str:
    if isinstance(player, str):
        return player
    if isinstance(player, SimplePlayer):
        return player.name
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
