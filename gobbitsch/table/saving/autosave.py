"""Keeps a game after every step: in the store, or for a practice game in the page's address."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import FileError
from gobbitsch.base.keys import Key
from gobbitsch.game.state import State
from gobbitsch.saves.games import find_game, new_key
from gobbitsch.saves.things import PAST_GAMES, UNFINISHED_GAMES
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.saving.recording import as_file, replay_turns
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import UrlState


class Autosave:
    """Saves a game to the store from its first step on. `stored` is the file that it came from."""

    def __init__(
        self,
        referee: Referee,
        services: Services,
        choices: UrlState[TableChoices],
        stored: tuple[Key, bytes] | None = None,
    ) -> None:
        self._referee = referee
        self._services = services
        self._choices = choices
        self._stored = stored
        self._first_game = referee.games[0]
        has_steps = len(referee.games) > 1 or referee.now.step is not None
        self._saved: Moment | None = None if has_steps and not stored else referee.now

    @property
    def key(self) -> Key | None:
        return self._stored[0] if self._stored else None

    def wait_for_a_step(self) -> None:
        """Save nothing until the game has gone on from where it is now."""
        self._saved = self._referee.now

    def save(self) -> None:
        referee = self._referee
        store = self._services.store
        if referee.games[0] is not self._first_game:  # A new match gets a file at its first step.
            self._first_game = referee.games[0]
            self._saved = self._first_game.moments[0]
            self._stored = None
            self._choices.set(again=True)
        if referee.now is self._saved:
            return
        data = as_file(referee)
        with store.locked():
            key = self._own_file(data) or new_key(self._services.clock.now())
            try:
                store.write(key, data)
            except FileError as error:  # A pupil's tablet has no room left. Play goes on.
                self._services.notice = error.reason(self._services.translator)
                return
            folder = PAST_GAMES if referee.now.match.winner else UNFINISHED_GAMES
            if key.folder != folder:
                with suppress(FileError):  # The game is saved even so, only in the wrong list.
                    key = store.move(key, folder)
        self._stored = key, data
        self._saved = referee.now
        self._choices.set(game=key.name, again=False)

    def _own_file(self, data: bytes) -> Key | None:
        """The key of this game's file, or None if it has none or another table has changed it."""
        if not self._stored:
            return None
        _ = self._services.translator
        store = self._services.store
        key, known = self._stored
        try:
            if store.read(key) is None:  # Another page may have moved it to another list.
                key = find_game(store, key.name) or key
            if store.read(key) in (None, known, data):
                return key
        except FileError:  # The store looks for another table's change once it can read the file.
            return key
        self._services.notice = _("Another table went on with this game, too. Both are saved.")
        return None


@dataclass(frozen=True)
class PracticeSteps:
    steps: str = ""


class PracticeSave:
    """Keeps a guided game or a lesson's game in the address, so that it won't crowd My games."""

    key = None

    def __init__(
        self, referee: Referee, choices: UrlState[PracticeSteps], on_step: Callable[[State], None]
    ) -> None:
        self._on_step = on_step
        self._referee = referee
        self._choices = choices
        with suppress(GobbitschError):  # Anyone can type an address, so a step may be bad.
            for _step in replay_turns(referee, (choices.now.steps,)):
                pass

    def save(self) -> None:
        steps = ",".join(self._referee.games[-1].turn_texts).replace(", ", ",")
        self._choices.set(steps=steps)
        self._on_step(self._referee.now.state)
