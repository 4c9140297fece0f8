"""Which list a saved game is in. Finished and put-away games share a folder."""

import json
from collections.abc import Iterator
from typing import Literal, TypeAlias

from gobbitsch.base.files import FileError
from gobbitsch.base.store import Key, Store
from gobbitsch.saves.games import DELETED, PAST, UNFINISHED, find_game

GameList: TypeAlias = Literal["unfinished", "finished", "put-away", "deleted"]

_FOLDERS = {"unfinished": UNFINISHED, "finished": PAST, "put-away": PAST, "deleted": DELETED}


def games_in(store: Store, wanted: GameList) -> Iterator[tuple[Key, float]]:
    """With the times at which they were saved, newest first."""
    folder = _FOLDERS[wanted]
    for name, time in store.names(folder).items():
        key = Key(folder, name)
        if folder != PAST or _is_finished(store, key) == (wanted == "finished"):
            yield key, time


def move_game(store: Store, key: Key, folder: str | None) -> Key | None:
    """Without a `folder`, to where it belongs. None if another page has moved it first."""
    with store.locked():
        if store.read(key) is None:
            return None
        folder = folder or (PAST if _is_finished(store, key) else UNFINISHED)
        name = key.name
        # A table that was left open may have gone on with a deleted game.
        while store.read(Key(folder, name)) or (key.folder == DELETED and find_game(store, name)):
            name += "-2"
        return store.move(key, folder, name)


def _is_finished(store: Store, key: Key) -> bool:
    try:
        content = json.loads(store.read(key) or b"")
        return bool(max(content["score"].values()) >= content["wins_needed"])
    except (FileError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False
