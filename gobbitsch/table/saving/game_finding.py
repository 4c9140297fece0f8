"""Finds the game that is to be played: a new one, a guided one, a given one or a saved one."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.table.actions import OpenGame
from gobbitsch.table.choices import TableChoices, TableView
from gobbitsch.table.options import TableOptions
from gobbitsch.table.saving.autosave import Autosave, PracticeSave, PracticeSteps
from gobbitsch.table.saving.game_loading import GameLoading
from gobbitsch.table.saving.recording import LoadedGame
from gobbitsch.table.session.guide import Guide
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.start.form import StartForm
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import UrlPart

# These words stand in the address in place of a saved game's name.
NEW = "new"
GUIDE = "guide"
_PRACTICE = "practice"
_GIVEN = "given"


class OpenedGame(NamedTuple):
    referee: Referee
    keeper: Autosave | PracticeSave


class GameFinder:
    """Holds the table's `game`, and the `loading` of a saved one until that is accepted.

    It calls `on_change` when the game is replaced, and when loading begins or meets a fault.
    """

    def __init__(
        self,
        services: Services,
        url: UrlPart,
        edition: Edition,
        options: TableOptions,
        form: StartForm,
        on_change: Callable[[], None],
    ) -> None:
        self.game: OpenedGame | None = None
        self.loading: GameLoading | None = None
        self._services = services
        self._url = url
        self._choices = url.state(TableChoices())
        self._edition = edition
        self._options = options
        self._form = form
        self._on_change = on_change

    def find_by_address(self) -> None:
        options = self._options
        usual = _PRACTICE if options.position else _GIVEN if options.saved else ""
        name = self._choices.now.game
        self._find(usual if name is None else name)

    def start(self, name: str) -> None:
        """Start the `NEW` game or the `GUIDE`."""
        self._leave_game()
        self._find(name)

    def open_saved(self, name: str, view: TableView = "game") -> None:
        loading = GameLoading.from_store(self._services.store, name, self._options.players)
        self._leave_game(view)
        self._load(loading)

    def open_file(self, file: OpenGame) -> None:
        loading = GameLoading(LoadedGame(file.text, file.file_name, self._options.players))
        self._leave_game()
        self._load(loading)

    def branch(self, game: OpenedGame, moment: Moment) -> None:
        """Start a new game at a moment of this one."""
        referee = game.referee.branch(moment, self._seed())
        self._leave_game()
        self._begin(_PRACTICE if isinstance(game.keeper, PracticeSave) else NEW, referee)

    def answer_damage(self, *, play_on: bool) -> None:
        loading = self.loading
        self.loading = None
        if loading and play_on:
            loading.set_file_aside(self._services)
            self._choices.set(view="game")
            self._accept(loading)
        else:
            self._on_change()

    def _leave_game(self, view: TableView = "game") -> None:
        """Called once the next game is found, so that a refused one leaves the address alone."""
        self._url.state(PracticeSteps()).reset()
        self._choices.set(view=view, again=False)

    def _find(self, name: str) -> None:
        options = self._options
        if name == NEW:
            self._begin(name, self._form.referee(self._seed()))
        elif name == GUIDE:
            self._begin(name, Guide(self._form.edition_form.edition()))
        elif name == _PRACTICE and options.position:
            referee = Referee(self._edition, Match(wins_needed=1), self._seed(), options.players)
            referee.start_at(options.position)
            self._begin(name, referee)
        elif name == _GIVEN and options.saved:
            loaded = LoadedGame(options.saved, seats=options.players)
            self._accept(GameLoading(loaded.whole()), _GIVEN)
        elif name:
            self._load(GameLoading.from_store(self._services.store, name, options.players))

    def _seed(self) -> int:
        return secrets.randbits(48) if self._options.seed is None else self._options.seed

    def _load(self, loading: GameLoading) -> None:
        self.loading = loading
        self._on_change()
        self._replay_a_slice(loading)

    def _replay_a_slice(self, loading: GameLoading) -> None:
        loading.replay_a_slice()
        if not loading.is_done:
            self._services.tasks.later("loading", 0, lambda: self._replay_a_slice(loading))
        elif loading.loaded.fault:
            self._choices.set(view="start")
            self._on_change()
        else:
            self._accept(loading)

    def _accept(self, loading: GameLoading, name: str = NEW) -> None:
        """Put a loaded game on the table. The address has `name` while the game has no file."""
        _ = self._services.translator
        referee = loading.loaded.referee
        keeper = Autosave(referee, self._services, self._choices, loading.stored)
        if name == _GIVEN:  # Otherwise each run of a notebook's cell would save another copy.
            keeper.wait_for_a_step()
        if missing := loading.loaded.missing:
            text = _("The player {name} isn’t at this table, so you play its team.")
            self._services.notice = text.format(name=_.all_of(missing))
        if self._choices.now.again and referee.now.match.winner:
            referee.open_next_game()
        self._put_on_table(keeper.key.name if keeper.key else name, referee, keeper)

    def _begin(self, name: str, referee: Referee) -> None:
        if name == NEW:
            self._put_on_table(name, referee, Autosave(referee, self._services, self._choices))
        else:
            steps = self._url.state(PracticeSteps())
            self._put_on_table(name, referee, PracticeSave(referee, steps, self._options.on_step))

    def _put_on_table(self, name: str, referee: Referee, keeper: Autosave | PracticeSave) -> None:
        referee.catch_up()
        self.game = OpenedGame(referee, keeper)
        self.loading = None
        self._choices.set(game=name)
        self._on_change()
