"""A stop's game, at the usual table. A win earns the sticker at once, and a loss costs nothing."""

import secrets
from dataclasses import dataclass, replace

from gobbitsch.art.figures.stickers import sticker
from gobbitsch.computer.roster import PLAYERS, Player
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team
from gobbitsch.goeffel_cup.paused_games import pause_game, paused_game
from gobbitsch.goeffel_cup.screens.visit import TeamVisit, VisitScreen
from gobbitsch.goeffel_cup.stop_games import edition_of, start_of
from gobbitsch.goeffel_cup.stops import Stop
from gobbitsch.saves.trails import Progress
from gobbitsch.table.actions import Tap
from gobbitsch.table.cast import with_cast_names
from gobbitsch.table.options import TableOptions
from gobbitsch.table.play.game_view import GameView
from gobbitsch.table.saving.autosave import PracticeSteps
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class Attempt:
    """One game at a stop. `losses` are those before it, so a reload can't count it twice."""

    seed: int | None = None
    losses: int = 0
    head_start: bool = False


class StopGameScreen(VisitScreen):
    inner: TableScreen

    def __init__(self, visit: TeamVisit, url: UrlPart, stop: Stop, seed: int | None) -> None:
        super().__init__(visit, url)
        self._stop = stop
        self._attempt = url.state(Attempt())
        self._steps = url.state(PracticeSteps())
        if self._attempt.now.seed is None:
            self._resume_or_begin(seed)
        attempt = self._attempt.now
        players: dict[Team, Player] = {"north": PLAYERS[stop.opponent]}
        edition = with_cast_names(edition_of(stop, visit.team), players, self._)
        options = TableOptions(
            attempt.seed,
            players,
            position=start_of(edition, head_start=attempt.head_start),
            shows_chances=stop.shows_chances,
            on_step=self._save,
        )
        self.inner = TableScreen(self.services, url, edition, options)

    def _resume_or_begin(self, seed: int | None) -> None:
        """Go on with the game that was left unfinished here, or else begin a new one."""
        visit = self.visit
        paused = paused_game(self.services.store, visit.key.name, self._stop.sticker)
        self._attempt.put(paused)
        self._steps.put(paused)
        if self._attempt.now.seed is None:
            losses = visit.trail.at(self._stop.sticker).losses
            seed = secrets.randbelow(10**9) if seed is None else (seed + losses) % 10**9
            self._attempt.set(seed=seed, losses=losses, head_start=visit.choices.now.head_start)

    def _save(self, state: State) -> None:
        """Called after each step, to store a win, a loss or the unfinished game."""
        visit = self.visit
        if state.winner == "south":
            visit.save_progress(self._stop, Progress(won=True))
        elif state.winner:
            visit.save_progress(self._stop, Progress(losses=self._attempt.now.losses + 1))
        place = self.services.store, visit.key.name, self._stop.sticker
        attempt = self._attempt.texts()
        if self._steps.now.steps and not state.winner:
            pause_game(*place, attempt | self._steps.texts())
        elif attempt.items() <= paused_game(*place).items():
            # Only this very game is removed, since Back may have reopened an earlier one.
            pause_game(*place, {})

    @property
    def _is_won(self) -> bool:
        state = self.inner.state
        return state is not None and state.winner == "south"

    def handle(self, action: Action) -> None:
        if _is_again(action):
            self.visit.choices.set(page="prize" if self._is_won else "stop", head_start=False)
        else:
            super().handle(action)

    def view(self) -> View:
        """The table's view, whose buttons for another game lead to the map or the sticker."""
        view = self.inner.view()
        if not isinstance(view, GameView):
            return view
        choices = tuple(map(self._in_the_cup, view.choices))
        return replace(view, choices=choices, tools=tuple(map(self._in_the_cup, view.tools)))

    def _in_the_cup(self, button: Button) -> Button:
        if button.name == "new-game":
            return self.visit.map_button()
        if _is_again(button.action) and self._is_won:
            prize = sticker(self._stop.sticker)
            return replace(button, label=self._("Your sticker"), picture=prize)
        return button


def _is_again(action: Action) -> bool:
    return isinstance(action, Tap) and action.control == "again"
