"""The ways into a game: a new one, the guided one, an unfinished one, or one from a file."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import figures
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.scene import Picture
from gobbitsch.game.state import State
from gobbitsch.table.actions import AnswerDamage, Begin, Learn, OpenGame, PutAway
from gobbitsch.table.saved_games import SavedGames, SavedGamesView
from gobbitsch.table.start_form import StartForm, StartFormView
from gobbitsch.ui.actions import Action, Choose, Write
from gobbitsch.ui.address import Choices
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons, Opener
from gobbitsch.ui.screen import Screen, Services, View


@dataclass(frozen=True)
class StartView(View):
    template: ClassVar = "table/templates/start.html"
    logo: Picture
    learn: Button
    opener: Opener
    damage: str
    damage_answers: Buttons
    saved: SavedGamesView
    board: BoardView
    form: StartFormView
    back: Button | None
    begin: Button


class StartScreen(Screen):
    """`damage` is what is wrong with a game that could be opened only in part."""

    def __init__(
        self, services: Services, choices: Choices, form: StartForm, *, has_game: bool
    ) -> None:
        super().__init__(services, choices)
        self.damage = ""
        self._form = form
        self._has_game = has_game
        self._saved = SavedGames(services, choices)

    def handle(self, action: Action) -> None:
        match action:
            case PutAway(name):
                self._saved.put_away(name)
            case Choose(name) if name.endswith("older"):
                self._saved.refresh()
            case Write():
                self._form.check()

    def view(self) -> StartView:
        _ = self._
        edition = self._form.edition()
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        back = self.choices.choose("view", "game", "game")
        return StartView(
            logo=logo(),
            learn=Button(_("Learn to play"), Learn(), marks.bulb()),
            opener=Opener(_("Open a game"), OpenGame()),
            damage=self.damage,
            damage_answers=(
                Button(
                    _("Play on from before that"),
                    AnswerDamage(True),
                    icons.turn_page(1),
                    marks=("next", "wide"),
                ),
                Button(_("Close"), AnswerDamage(False), marks.cross(), marks=("escape",)),
            ),
            saved=self._saved.view(),
            board=BoardView(backdrop(edition), figures(Pitch(edition), lineup)),
            form=self._form.view(),
            back=Button(_("Back to the game"), back, icons.undo(), name="back")
            if self._has_game
            else None,
            begin=Button(_("Let’s go!"), Begin(), icons.go(), marks=("next",)),
        )
