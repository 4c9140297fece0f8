"""The start panel, which leads to a new game, the guided one or the latest unfinished one."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import figures
from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.game.state import State
from gobbitsch.saves.game_lists import games_in
from gobbitsch.saves.things import DESIGNS, UNFINISHED_GAMES
from gobbitsch.table.actions import AnswerDamage, Begin, GoOn, Learn
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.saving.game_summaries import Summaries, Summary
from gobbitsch.table.session.referee import near_wall
from gobbitsch.table.start.endless import EndlessCheck
from gobbitsch.table.start.form import StartForm, StartFormView
from gobbitsch.ui.actions import Action, Write
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.name_tags import name_tags
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class StartView(View):
    template: ClassVar = "table/templates/start.html"
    logo: Picture
    other_games: Buttons
    damage: str
    damage_answers: Buttons
    latest: tuple[Summary, GoOn] | None
    board: BoardView
    form: StartFormView
    begin: Button
    warning: str


class StartScreen(Screen):
    """`fault` is what is wrong with a game that could be opened only in part."""

    def __init__(
        self,
        services: Services,
        url: UrlPart,
        form: StartForm,
        fault: GobbitschError | None,
        *,
        has_game: bool,
    ) -> None:
        super().__init__(services, url)
        form.edition_form.refresh()
        self._fault = fault
        self._form = form
        self._has_game = has_game
        self._latest = [] if has_game else games_in(services.store, UNFINISHED_GAMES)[:1]
        self._summaries = Summaries(services)
        self._summaries.ask_for(key for key, _time in self._latest)
        self._endless = EndlessCheck(services.tasks)
        self._endless.check(form.edition())

    def shows(self, key: Key) -> bool:
        return key.folder == DESIGNS or key == Key.of_folder(UNFINISHED_GAMES)

    def follow(self) -> None:
        self._form.edition_form.refresh()
        self._endless.check(self._form.edition())

    def handle(self, action: Action) -> None:
        self._endless.check(self._form.edition())
        if isinstance(action, Write):
            self._form.edition_form.check()

    def view(self) -> StartView:
        _ = self._
        edition = self._form.edition()
        pitch = Pitch(edition, near_wall(self._form.seats.players()))
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        table = self.url.state(TableChoices())
        other_games = [
            Button(_("Learn to play"), Learn(), marks.bulb()),
            Button(_("My games"), table.choose(view="games"), tool_icons.chest()),
        ]
        if self._has_game:
            back = table.choose(view="game")
            other_games.insert(0, Button(_("Back to the game"), back, icons.undo(), name="back"))
        label = _("Play on from before that")
        play_on = Button(label, AnswerDamage(True), icons.turn_page(1), marks=("next",))
        close = Button(_("Close"), AnswerDamage(False), marks.cross(), marks=("escape",))
        warning = _("With this die, the game may never end. Give the die other sides!")
        return StartView(
            logo=logo(),
            other_games=tuple(other_games),
            damage=self._fault.describe(_) if self._fault else "",
            damage_answers=(play_on, close),
            latest=self._go_on(*self._latest[0]) if self._latest else None,
            board=BoardView(backdrop(pitch), figures(pitch, lineup), tags=name_tags(pitch, lineup)),
            form=self._form.view(),
            begin=Button(_("Let’s go!"), Begin(), icons.go(), marks=("next",)),
            warning=warning if self._endless.may_never_end else "",
        )

    def _go_on(self, key: Key, saved_at: float) -> tuple[Summary, GoOn]:
        summary = self._summaries.of(key.name, saved_at)
        facts = (summary.heading, *summary.facts)
        return summary._replace(heading=self._("Go on playing"), facts=facts), GoOn(key.name)
