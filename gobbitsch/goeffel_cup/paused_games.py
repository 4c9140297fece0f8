"""Keeps the games that a team has left unfinished, so that they go on the next day."""

from collections.abc import Mapping

from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file

FORMAT = 1


def paused_key(team: str) -> Key:
    return Key("settings", f"cup-{team}")


def paused_game(store: Store, team: str, stop: str) -> dict[str, str]:
    """The paused game's part of the address, which is empty if no game is paused at this stop."""
    return _games(store, team).get(stop, {})


def pause_game(store: Store, team: str, stop: str, choices: Mapping[str, str]) -> None:
    """Store a game's part of the address. Empty `choices` remove the paused game."""
    with store.locked():
        games = _games(store, team)
        if games.get(stop, {}) != choices:
            kept = {name: game for name, game in {**games, stop: choices}.items() if game}
            store.write(paused_key(team), as_file(FORMAT, {"games": kept}))


def _games(store: Store, team: str) -> dict[str, dict[str, str]]:
    return store.load(paused_key(team), FORMAT, _parse) or {}


def _parse(content: Content) -> dict[str, dict[str, str]]:
    return {
        stop: {name: str(text) for name, text in {**game}.items()}
        for stop, game in {**content["games"]}.items()
    }
