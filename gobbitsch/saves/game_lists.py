"""Lists the saved games, and moves them into the bin and out of it."""

import json

from gobbitsch.base.files import FileError
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.saves.things import PAST_GAMES, UNFINISHED_GAMES, move_file


def games_in(store: Store, *folders: str) -> list[tuple[Key, float]]:
    """The games in these folders, with the times at which they were saved, newest first."""
    games = [
        (Key(each, name), time) for each in folders for name, time in store.names(each).items()
    ]
    return sorted(games, key=lambda game: -game[1])


def move_game(store: Store, key: Key, folder: str | None) -> Key | None:
    """Move a game, by default to the folder that fits it. Gives None if it is gone."""
    with store.locked():
        folder = folder or (PAST_GAMES if _is_finished(store, key) else UNFINISHED_GAMES)
        return move_file(store, key, folder)


def _is_finished(store: Store, key: Key) -> bool:
    try:
        content = json.loads(store.read(key) or b"")
        return bool(max(content["score"].values()) >= content["wins_needed"])
    except (FileError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False
