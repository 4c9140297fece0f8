"""The table: before a game the lobby and the start panel, then the game, then the look back."""

import secrets
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

from ipywidgets import Box

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.placing import figures
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player
from gobbitsch.game.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team
from gobbitsch.table.autosave import Autosave
from gobbitsch.table.guide import Guide
from gobbitsch.table.referee import Referee
from gobbitsch.table.speed import Speed
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import box, html, show, styled, switch_class
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.table.lobby import Lobby
from gobbitsch.widgets.table.replay import Replay
from gobbitsch.widgets.table.sitting import Sitting
from gobbitsch.widgets.table.start_panel import StartPanel

Scene: TypeAlias = Literal["starting", "playing", "replaying"]


class _Game(NamedTuple):
    referee: Referee
    autosave: Autosave | None


class Table(Box):  # type: ignore[misc]
    def __init__(
        self,
        edition: Edition,
        _: Translator,
        seed: int | None,
        speed: Speed,
        players: Mapping[Team, Player],
        *,
        on_lesson: Callable[[], None] | None,
    ) -> None:
        self._seed = seed
        self._game: _Game | None = None
        self.guard = guard = Guard(_, recover=self._recover)
        self.sitting = sitting = Sitting(
            _, guard, speed, on_new=self._show_start, on_review=self._look_back, on_lesson=on_lesson
        )
        back = guard.wrap(self._show_game)
        self.start = StartPanel(
            edition,
            players,
            _,
            on_change=guard.wrap(self._preview),
            on_start=guard.wrap(self._begin),
            on_back=back,
        )
        self.lobby = Lobby(_, guard, players, on_guide=guard.wrap(self._guide), on_game=self._seat)
        self.replay = Replay(_, guard, sitting.board, sitting.coach, back)
        left = box("gob-left-half", self.lobby, sitting.board)
        super().__init__(
            [
                html("gob-hidden", style_sheet("table", "lobby", "coach", "review")),
                sitting.usher,
                sitting.voice,
                guard.notice,
                sitting.unsaved,
                sitting.brain.status,
                box("gob-layout", left, self.start, sitting.side, self.replay),
            ]
        )
        styled(self, "gob gob-table")
        self._show_start()

    @property
    def referee(self) -> Referee | None:
        return self._game.referee if self._game else None

    @property
    def state(self) -> State | None:
        return self.referee.now.state if self.referee else None

    def offer(self, edition: Edition) -> None:
        """Show the start panel for another edition. A game in play can still be gone back to."""
        self._show_start()
        self.start.offer(edition)

    def sit_down_at(self, position: State, *, chances: bool) -> None:
        """Skip the start panel, and go on from a position."""
        self._switch("starting")
        self.sitting.shows_chances = chances
        self._begin(position)

    def _show_start(self) -> None:
        self._switch("starting")
        show(self.start.back, self._game is not None)
        self._preview()
        self.lobby.refresh()

    def _preview(self) -> None:
        if self.scene == "starting":
            edition, board = self.start.edition(), self.sitting.board
            board.set_up(edition)
            lineup = Lineup.of(State.start(edition.board, edition.rules))
            board.draw(figures(board.pitch, lineup).values())

    def _begin(self, position: State | None = None) -> None:
        start = self.start
        seed = secrets.randbits(48) if self._seed is None else self._seed
        players = {team: who.player for team, who in start.seats.computers().items() if who.player}
        referee = Referee(
            start.edition(), start.match(), seed, players, real_dice=start.real_dice.chosen
        )
        if position:
            referee.start_at(position)
        self._seat(referee, Autosave(referee))

    def _guide(self) -> None:
        self._seat(Guide(self.start.edition()), None)

    def _seat(self, referee: Referee, autosave: Autosave | None) -> None:
        if self.scene == "starting":  # a double click starts one game
            self._game = _Game(referee, autosave)
            self._show_game()

    def _show_game(self) -> None:
        if self._game and self.scene != "playing":
            self._switch("playing")
            portraits = self.start.seats.portraits(self._game.referee.players)
            self.sitting.resume(*self._game, portraits)

    def _look_back(self) -> None:
        if self.referee:
            self._switch("replaying")
            self.replay.begin(self.referee)

    def _switch(self, scene: Scene) -> None:
        self.sitting.pause()
        self.replay.leave()
        self.scene = scene
        switch_class(self, f"gob-{scene}", True)
        for other in set(get_args(Scene)) - {scene}:
            switch_class(self, f"gob-{other}", False)

    def _recover(self) -> None:
        self.sitting.recover()
