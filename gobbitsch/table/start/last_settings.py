"""Remembers the start panel's last choices, in a file that docs/formats.md describes."""

import hashlib
from collections.abc import Mapping

from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
from gobbitsch.computer.roster import Player, saved_name
from gobbitsch.game.editions.edition import Edition, write_edition
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.table.start.form import StartForm

FORMAT = 1


class LastSettings:
    """Each edition and set of players has its own file, so another's choices never replace them."""

    def __init__(
        self, store: Store, form: StartForm, edition: Edition, players: Mapping[Team, Player]
    ) -> None:
        seated = [saved_name(players.get(team)) for team in TEAMS]
        digest = hashlib.sha256(f"{write_edition(edition)} {seated}".encode()).hexdigest()
        self._key = Key("settings", f"table-{digest[:8]}")
        self._store = store
        self._form = form
        self._known = self._chosen()

    def recall(self) -> None:
        """Put the stored choices into the address, unless that has choices of its own."""
        if not self._known:
            texts = self._store.load(self._key, FORMAT, _parse) or {}
            for state in self._form.states:
                state.put(texts)
            self._known = self._chosen()

    def note_changes(self) -> None:
        if self._chosen() != self._known:
            self._known = self._chosen()
            self._store.write(self._key, as_file(FORMAT, {"choices": self._known}))

    def _chosen(self) -> dict[str, str]:
        texts = (each for state in self._form.states for each in state.texts().items())
        return {name: text for name, text in texts if text}


def _parse(content: Content) -> dict[str, str]:
    return {name: str(text) for name, text in dict(content["choices"]).items()}
