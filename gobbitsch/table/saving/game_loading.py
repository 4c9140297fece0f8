"""Loads a saved game in slices, so that a long one keeps no other page waiting."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import decode
from gobbitsch.base.keys import Key
from gobbitsch.base.store import DAMAGED, Store
from gobbitsch.computer.roster import Player
from gobbitsch.game.terms import Team
from gobbitsch.saves.games import LARGEST_GAME_FILE, find_game
from gobbitsch.table.saving.recording import LoadedGame, as_file
from gobbitsch.ui.screen import Services

_STEPS_A_SLICE = 150


@dataclass
class GameLoading:
    """`stored` is the key and the content of the game's file, if the game comes from the store."""

    loaded: LoadedGame
    stored: tuple[Key, bytes] | None = None
    is_done: bool = False

    @classmethod
    def from_store(cls, store: Store, name: str, own: Mapping[Team, Player]) -> "GameLoading":
        key = find_game(store, name)
        data = store.read(key) if key else None
        if key is None or data is None:
            raise GobbitschError(N_("This game isn’t here any more."))
        file = store.place(key)
        try:
            text = decode(data, LARGEST_GAME_FILE)
        except GobbitschError as error:
            raise error.at(file=file) from None
        return cls(LoadedGame(text, file, own), (key, data))

    def replay_a_slice(self) -> None:
        replayed = list(islice(self.loaded.remaining, _STEPS_A_SLICE))
        self.is_done = len(replayed) < _STEPS_A_SLICE

    def set_file_aside(self, services: Services) -> None:
        """Keep the damaged file under another name, and save its good steps under the old one."""
        if not self.stored:
            return
        key, _data = self.stored
        services.store.set_aside(key, DAMAGED)
        if note := services.store.set_aside_notes.pop(key, None):
            services.notice = note.reason(services.translator)
        self.stored = key, as_file(self.loaded.referee)
        services.store.write(*self.stored)
