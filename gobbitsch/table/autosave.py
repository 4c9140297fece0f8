"""Keeps every table's game in the store, under a name that no other table writes to."""

import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import FileError, PathLike, read_text
from gobbitsch.base.store import Shelf
from gobbitsch.computer.roster import Player
from gobbitsch.game.terms import Team
from gobbitsch.table.game_file import FORMAT, LARGEST_GAME_FILE, LoadedGame, read_game, write_game
from gobbitsch.table.moments import Moment
from gobbitsch.table.referee import Referee

UNFINISHED = Shelf("games", FORMAT)
PAST = Shelf("past-games", FORMAT)
MOST_KEPT = 100  # on each shelf; a class on one server fits several times over


def load_game(path: PathLike, own: Mapping[Team, Player] | None = None) -> LoadedGame:
    try:
        loaded = read_game(read_text(path, LARGEST_GAME_FILE), own)
    except GobbitschError as error:
        raise error.at(file=str(path)) from None
    if loaded.fault:
        loaded.fault.at(file=str(path))
    return loaded


def as_download(referee: Referee) -> bytes:
    return UNFINISHED.written(write_game(referee))


def claim(name: str) -> str | None:
    """Give an unfinished game a new name and return it, or None if the disk doesn't allow that.

    Should its old table still be open, that one's next step makes a file of its own again.
    """
    with suppress(FileError):
        UNFINISHED.take(UNFINISHED.path(name), new := _new_name())
        return new
    return None


def put_away(name: str) -> None:
    if UNFINISHED.path(name).exists():
        PAST.take(UNFINISHED.path(name), name)
        with suppress(OSError):
            PAST.path(name).touch()  # or it might be the first to be pruned
        PAST.prune(MOST_KEPT)


class Autosave:
    def __init__(self, referee: Referee, claimed: str | None = None) -> None:
        self._referee = referee
        self._name = claimed or _new_name()
        self._opening = referee.moments[0]
        self._saved: Moment | None = None if len(referee.moments) > 1 else referee.now

    def save(self) -> None:
        """If there is anything new. After a `FileError`, the next call tries again."""
        referee = self._referee
        if referee.moments[0] is not self._opening:  # a new match, whose first step is to come
            self._opening = self._saved = referee.moments[0]
            self._name = _new_name()
        if referee.now is self._saved:
            return
        shelf, other = (PAST, UNFINISHED) if referee.now.match.winner else (UNFINISHED, PAST)
        is_new = not os.path.exists(shelf.path(self._name))  # noqa: PTH110 (Path's can raise)
        shelf.save(self._name, write_game(referee))
        self._saved = referee.now
        if is_new:
            other.remove(self._name)
            shelf.prune(MOST_KEPT)


def _new_name() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}"
