"""The table: it shows the start panel, a game, the look back or the saved games."""

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.saves.games import SavedGame
from gobbitsch.table.actions import (
    AnswerDamage,
    Begin,
    GoOn,
    Learn,
    LookBackOn,
    OpenGame,
    Tap,
    TryAgain,
)
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.options import TableOptions
from gobbitsch.table.play.screen import GameScreen
from gobbitsch.table.review.look_back import LookBackScreen
from gobbitsch.table.saving.autosave import PracticeSave, PracticeSteps
from gobbitsch.table.saving.game_finding import GUIDE, NEW, GameFinder
from gobbitsch.table.saving.my_games import MyGamesScreen
from gobbitsch.table.saving.recording import as_record
from gobbitsch.table.start.form import StartForm
from gobbitsch.table.start.last_settings import LastSettings
from gobbitsch.table.start.screen import StartScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.parts.edition_form import EditionForm
from gobbitsch.ui.screen import Screen, Services, SwitchingScreen, View, WaitingScreen
from gobbitsch.ui.url_state import UrlPart


class TableScreen(SwitchingScreen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        edition: Edition,
        options: TableOptions | None = None,
        form: EditionForm | None = None,
    ) -> None:
        super().__init__(services, url)
        self._options = options = options or TableOptions()
        self._choices = url.state(TableChoices())
        self._form = StartForm(form or EditionForm(services, url, edition), options.players, url)
        self._finder = GameFinder(services, url, edition, options, self._form, self.open_inner)
        self._last_settings = None
        if not url.prefix:  # A table inside another screen has no settings of its own.
            self._last_settings = LastSettings(services.store, self._form, edition, options.players)
            if self._choices.now.game not in (NEW, GUIDE):
                self._last_settings.recall()
        try:
            self._finder.find_by_address()
        except GobbitschError as error:
            services.notice = error.describe(self._)
        if not self.inner_name:
            self.open_inner()

    @property
    def state(self) -> State | None:
        game = self._finder.game
        return game.referee.now.state if game else None

    @property
    def record(self) -> SavedGame | None:
        game = self._finder.game
        return as_record(game.referee) if game else None

    @property
    def title(self) -> str:
        return self._("Play")

    def shows(self, key: Key) -> bool:
        game = self._finder.game
        return super().shows(key) or (game is not None and key == game.keeper.key)

    def view(self) -> View:
        return self.inner.view()

    def handle(self, action: Action) -> None:
        finder = self._finder
        match action:
            case Begin():
                self._form.edition_form.check()
                finder.start(NEW)
            case Learn():
                finder.start(GUIDE)
            case GoOn(name):
                finder.open_saved(name)
            case LookBackOn(name):
                finder.open_saved(name, view="look-back")
            case TryAgain() if finder.game and isinstance(self.inner, LookBackScreen):
                finder.branch(finder.game, self.inner.moment)
            case OpenGame():
                finder.open_file(action)
            case AnswerDamage(play_on):
                finder.answer_damage(play_on=play_on)
            case Tap("again") if finder.game and isinstance(finder.game.keeper, PracticeSave):
                self._choices.set(view="start")
                self.open_inner()
            case _:
                super().handle(action)
        if self._last_settings:
            self._last_settings.note_changes()

    def play_from_code(self, step: Step | str) -> None:
        """Play a step in the game on the table. If there is none, begin one."""
        if not self._finder.game:
            self.handle(Begin())
        elif not isinstance(self.inner, GameScreen):
            self._choices.set(view="game")
            self.open_inner()
        if not isinstance(self.inner, GameScreen):
            raise GobbitschError(N_("The table is still opening a game. Try again in a moment."))
        self.inner.play_from_code(step)

    def forget_the_game(self) -> None:
        """Take the game out of the address. Choices such as face to face and brisk play stay."""
        self.leave()
        self._choices.reset()
        self.url.state(PracticeSteps()).reset()

    def wanted_inner(self) -> str:
        game = self._finder.game
        wanted = self._choices.now.view
        if self._is_loading or wanted == "games":
            return wanted
        if not game:
            return "start"
        if wanted == "look-back" and not game.referee.games[0].can_look_back:
            return "game"
        return wanted

    def make_inner(self, name: str) -> Screen:
        services = self.services
        finder = self._finder
        game = finder.game
        if self._is_loading:
            return WaitingScreen(services, self.url)
        if name == "games":
            return MyGamesScreen(services, self.url)
        if name == "start" or not game:
            fault = finder.loading.loaded.fault if finder.loading else None
            return StartScreen(services, self.url, self._form, fault, has_game=game is not None)
        finder.loading = None  # The question about a damaged game has gone unanswered.
        if name == "look-back":
            return LookBackScreen(services, self.url, game.referee)
        return GameScreen(
            services,
            self.url,
            game.referee,
            game.keeper,
            self._form.seats.portraits(game.referee.players),
            shows_chances=self._options.shows_chances,
            leads_to_lesson=self._options.has_lessons and self._options.position is None,
        )

    @property
    def _is_loading(self) -> bool:
        loading = self._finder.loading
        return loading is not None and not loading.is_done
