"""The table: finds the game that the address names, and shows its start, play or look back."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.computer.roster import Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team
from gobbitsch.saves.games import SavedGame
from gobbitsch.saves.things import DESIGNS, FOLDERS, Kind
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
from gobbitsch.table.play.screen import GameScreen
from gobbitsch.table.review.look_back import LookBackScreen
from gobbitsch.table.saving.autosave import Autosave, Practice
from gobbitsch.table.saving.game_loading import GameLoading
from gobbitsch.table.saving.my_games import MyGamesScreen
from gobbitsch.table.saving.recording import LoadedGame, as_record
from gobbitsch.table.session.game_history import can_look_back
from gobbitsch.table.session.guide import Guide
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.start.form import StartForm
from gobbitsch.table.start.last_settings import LastSettings
from gobbitsch.table.start.screen import StartScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.parts.edition_form import EditionForm
from gobbitsch.ui.screen import Screen, Services, View, Waiting

# In place of a saved game's name.
_NEW = "new"
_GUIDE = "guide"
_PRACTICE = "practice"
_GIVEN = "given"

_OF_ONE_GAME = ("view", "steps", "rules", "more", "stop", "of", "list", "older")


@dataclass(frozen=True)
class TableOptions:
    """With a `position`, a practice game starts there at once. `saved` is a file to go on from."""

    seed: int | None = None
    players: Mapping[Team, Player] = field(default_factory=dict)
    position: State | None = None
    shows_chances: bool = False
    has_lessons: bool = True
    saved: str = ""


class _Game(NamedTuple):
    referee: Referee
    keeper: Autosave | Practice


class TableScreen(Screen):
    def __init__(
        self,
        services: Services,
        choices: UrlState,
        edition: Edition,
        options: TableOptions | None = None,
        form: EditionForm | None = None,
    ) -> None:
        super().__init__(services, choices)
        self._edition = edition
        self._options = options or TableOptions()
        self._edition_form = form or EditionForm(services, choices, edition)
        self._form = StartForm(self._edition_form, self._options.players, choices, self._)
        self._last_settings = LastSettings(services.store, choices, edition, self._options.players)
        self._has_habits = not choices.prefix  # a table inside another screen follows that
        if self._has_habits and choices.text("game") not in (_NEW, _GUIDE):
            self._last_settings.recall()
        self._game: _Game | None = None
        self._opening: GameLoading | None = None
        self._part: Screen | None = None
        try:
            given = _GIVEN if self._options.saved else ""
            self._find_game(choices.text("game", _PRACTICE if self._options.position else given))
        except GobbitschError as error:
            services.notice = error.describe(self._)
        if not (self._part or self._opening):
            self._show_part()

    @property
    def state(self) -> State | None:
        return self._game.referee.now.state if self._game else None

    @property
    def record(self) -> SavedGame | None:
        return as_record(self._game.referee) if self._game else None

    @property
    def title(self) -> str:
        return self._("Play")

    @property
    def place(self) -> str:
        return self._wanted_part()

    def shows(self, key: Key) -> bool:
        if isinstance(self._part, StartScreen | MyGamesScreen):
            return key.folder == DESIGNS or key in map(Key.of_folder, FOLDERS[Kind.GAME])
        return self._game is not None and key == self._game.keeper.key

    def follow(self) -> None:
        self._edition_form.refresh()

    def view(self) -> View:
        return self._part.view() if self._part else Waiting()

    def handle(self, action: Action) -> None:
        match action:
            case Begin():
                self._form.check()
                self.choices.drop(*_OF_ONE_GAME)
                self._find_game(_NEW)
            case Learn():
                self.choices.drop(*_OF_ONE_GAME)
                self._find_game(_GUIDE)
            case GoOn(name):
                self._find_game(name, afresh=True)
            case LookBackOn(name):
                self.choices.drop(*_OF_ONE_GAME)
                self.choices.set("view", "look-back")
                self._find_game(name)
            case TryAgain() if self._game and isinstance(self._part, LookBackScreen):
                self._try_again(self._game, self._part.moment)
            case OpenGame():
                self._open(
                    GameLoading(LoadedGame(action.text, action.file_name, self._options.players))
                )
            case AnswerDamage(play_on):
                self._answer_damage(play_on=play_on)
            case Tap("again") if self._game and isinstance(self._game.keeper, Practice):
                self.choices.set("view", "start")
            case _ if self._part and self._wanted_part() == self._shown_part:
                self._part.handle(action)
        if self._part and self._wanted_part() != self._shown_part:
            self._show_part()
        if self._has_habits:
            self._last_settings.note_changes()

    def recover(self) -> None:
        if self._part:
            self._part.recover()

    # Which game

    def _find_game(self, name: str, *, afresh: bool = False) -> None:
        position = self._options.position
        seed = self._seed()
        if name == _NEW:
            referee = self._form.referee(seed)
            self._sit_down(name, referee, Autosave(referee, self.services, self.choices))
        elif name == _GUIDE:
            referee = Guide(self._form.edition())
            self._sit_down(name, referee, Practice(referee, self.choices))
        elif name == _PRACTICE and position:
            referee = Referee(self._edition, Match(position.first, 1), seed, self._options.players)
            referee.start_at(position)
            self._sit_down(name, referee, Practice(referee, self.choices))
        elif name == _GIVEN and self._options.saved:
            loaded = LoadedGame(self._options.saved, seats=self._options.players)
            self._accept(GameLoading(loaded.whole(), is_given=True))
        elif name:
            stored = GameLoading.from_store(self.services.store, name, self._options.players)
            self._open(stored, afresh=afresh)

    def _seed(self) -> int:
        return secrets.randbits(48) if self._options.seed is None else self._options.seed

    def _try_again(self, game: _Game, moment: Moment) -> None:
        referee = game.referee.branch(moment, self._seed())
        self.choices.drop(*_OF_ONE_GAME)
        if isinstance(game.keeper, Practice):
            self._sit_down(_PRACTICE, referee, Practice(referee, self.choices))
        else:
            self._sit_down(_NEW, referee, Autosave(referee, self.services, self.choices))

    def _open(self, opening: GameLoading, *, afresh: bool = True) -> None:
        if afresh:
            self.choices.drop(*_OF_ONE_GAME)
        self.services.tasks.cancel_all()
        self._opening = opening
        self._part = None
        self._replay_a_slice(self._opening)

    def _replay_a_slice(self, opening: GameLoading) -> None:
        if opening.replay_a_slice():
            self.services.tasks.later("opening", 0, lambda: self._replay_a_slice(opening))
        elif opening.loaded.fault:
            self.choices.set("view", "start")
            self._show_part()
        else:
            self._accept(opening)

    def _answer_damage(self, *, play_on: bool) -> None:
        opening = self._opening
        self._opening = None
        if not (opening and play_on):
            self._show_part()
            return
        opening.set_file_aside(self.services)
        self.choices.drop("view")
        self._accept(opening)

    def _accept(self, opening: GameLoading) -> None:
        _ = self._
        referee = opening.loaded.referee
        keeper = Autosave(referee, self.services, self.choices, opening.stored)
        if opening.is_given:  # or each run of a notebook's cell would add a copy
            keeper.wait_for_a_step()
        if missing := opening.loaded.missing:
            text = _("The player {name} isn’t at this table, so you play its team.")
            self.services.notice = text.format(name=_.all_of(missing))
        unsaved = _GIVEN if opening.is_given else _NEW
        self._sit_down(keeper.key.name if keeper.key else unsaved, referee, keeper)

    def _sit_down(self, name: str, referee: Referee, keeper: Autosave | Practice) -> None:
        referee.catch_up()
        self._game = _Game(referee, keeper)
        self._opening = None
        self.choices.set("game", name)
        self._show_part()

    # Which part

    def _wanted_part(self) -> str:
        is_opening = self._opening is not None and self._part is None
        wanted = self.choices.one_of("view", ("start", "games", "look-back"), "game")
        if not (self._game or is_opening or wanted == "games"):
            return "start"
        if (
            wanted == "look-back"
            and self._game
            and not can_look_back(self._game.referee.games()[0])
        ):
            return "game"
        return wanted

    def _show_part(self) -> None:
        services = self.services
        services.tasks.cancel_all()
        self._shown_part = self._wanted_part()
        game = self._game
        if self._shown_part == "games":
            self._part = MyGamesScreen(services, self.choices)
            return
        if not game or self._shown_part == "start":
            self._shown_part = "start"
            self._edition_form.refresh()
            self._part = StartScreen(services, self.choices, self._form, has_game=game is not None)
            if self._opening and self._opening.loaded.fault:
                self._part.damage = self._opening.loaded.fault.describe(self._)
            return
        self._opening = None
        if self._shown_part == "look-back":
            self._part = LookBackScreen(services, self.choices, game.referee)
            return
        self._part = GameScreen(
            services,
            self.choices,
            game.referee,
            game.keeper,
            self._form.seats.portraits(game.referee.players),
            shows_chances=self._options.shows_chances,
            leads_to_lesson=self._options.has_lessons and self._options.position is None,
        )
