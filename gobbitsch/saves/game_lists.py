"""Which list a saved game is in. Finished and put-away games share a folder."""

import json
from collections.abc import Iterator
from typing import Literal, TypeAlias

from gobbitsch.base.files import FileError
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.saves.games import find_game
from gobbitsch.saves.things import DELETED_GAMES, PAST_GAMES, UNFINISHED_GAMES

GameList: TypeAlias = Literal["unfinished", "finished", "put-away", "deleted"]

_FOLDERS = {
    "unfinished": UNFINISHED_GAMES,
    "finished": PAST_GAMES,
    "put-away": PAST_GAMES,
    "deleted": DELETED_GAMES,
}


def games_in(store: Store, wanted: GameList) -> Iterator[tuple[Key, float]]:
    """The games in a list, with the times at which they were saved, newest first."""
    folder = _FOLDERS[wanted]
    for name, time in store.names(folder).items():
        key = Key(folder, name)
        if folder != PAST_GAMES or _is_finished(store, key) == (wanted == "finished"):
            yield key, time


def move_game(store: Store, key: Key, folder: str | None) -> Key | None:
    """Move a game, by default to the list that fits it. Gives None if it has been moved already."""
    with store.locked():
        if store.read(key) is None:
            return None
        folder = folder or (PAST_GAMES if _is_finished(store, key) else UNFINISHED_GAMES)
        name = key.name
        # A table that was left open may have gone on with a deleted game.
        while store.read(Key(folder, name)) or (
            key.folder == DELETED_GAMES and find_game(store, name)
        ):
            name += "-2"
        return store.move(key, folder, name)


def _is_finished(store: Store, key: Key) -> bool:
    try:
        content = json.loads(store.read(key) or b"")
        return bool(max(content["score"].values()) >= content["wins_needed"])
    except (FileError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False
