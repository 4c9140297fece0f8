"""The table: joins the referee to the board and the panels, and plays the animations."""

import asyncio
import secrets
import time
from collections.abc import Callable

from ipywidgets import Box

from gobbitsch.art import icons
from gobbitsch.art.figures import figures
from gobbitsch.art.lineup import Lineup
from gobbitsch.edition.edition import Edition
from gobbitsch.game import events as ev
from gobbitsch.game.match import Match
from gobbitsch.game.state import State
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import PictureButton, box, html, show, styled, switch_class
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.table.films import TUMBLE, Shot, film
from gobbitsch.widgets.table.moments import Beat
from gobbitsch.widgets.table.offers import Control, open_acts
from gobbitsch.widgets.table.referee import Referee
from gobbitsch.widgets.table.resting import resting_figures
from gobbitsch.widgets.table.side_panel import SidePanel
from gobbitsch.widgets.table.speed import PACES, Speed
from gobbitsch.widgets.table.start_panel import StartPanel
from gobbitsch.words.translator import Words

_FRAME = 1 / 30


class Table(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.play` returns. Of its attributes, only `state` is public."""

    def __init__(self, edition: Edition, _: Words, seed: int | None, speed: Speed) -> None:
        self._, self._seed, self._speed = _, seed, speed
        self._referee: Referee | None = None
        self._busy = False
        self._guard = guard = Guard(_, recover=self._recover)
        self._board = BoardView(_, self._clicker)
        self._start = StartPanel(
            edition,
            _,
            on_change=guard.wrap(self._preview),
            on_start=guard.wrap(self._begin),
            on_back=guard.wrap(self._show_game),
        )
        self._undo = PictureButton(
            "gob-tool gob-undo", guard.wrap(self._take_back), _("Undo"), icons.undo()
        )
        self._pace = PictureButton("gob-tool gob-speed", guard.wrap(self._change_speed))
        self._new = PictureButton(
            "gob-tool gob-new", guard.wrap(self._show_start), _("New game"), icons.flag()
        )
        self._side = SidePanel(
            _, self._clicker, box("gob-tools", self._undo, self._pace, self._new)
        )
        layout = box("gob-layout", self._board, self._start, self._side)
        super().__init__([html("gob-hidden", style_sheet("table")), guard.notice, layout])
        styled(self, "gob gob-table")
        self._set_speed(speed)
        self._show_start()

    @property
    def state(self) -> State | None:
        """The game's state, or None before the first game."""
        return self._referee.now.state if self._referee else None

    # The start panel

    def _show_start(self) -> None:
        self._guard.cancel()
        self._switch(playing=False)
        show(self._start.back, self._referee is not None)
        self._board.allow(())
        self._preview()

    def _preview(self) -> None:
        edition = self._start.edition()
        self._board.set_up(edition)
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        self._board.draw(figures(self._board.pitch, lineup).values())

    def _begin(self) -> None:
        if not self._playing:
            seed = secrets.randbits(48) if self._seed is None else self._seed
            self._referee = Referee(self._start.edition(), self._start.match(), seed)
            self._show_game()

    def _switch(self, *, playing: bool) -> None:
        self._playing = playing
        switch_class(self, "gob-playing", playing)

    # The game

    def _show_game(self) -> None:
        if self._referee:
            self._board.set_up(self._referee.edition)
            self._side.set_up(self._referee.edition)
            self._rest()
            self._switch(playing=True)

    def _clicker(self, control: Control) -> Callable[..., None]:
        return self._guard.wrap(lambda: self._click(control))

    def _click(self, control: Control) -> None:
        if not self._referee or not self._playing or self._busy:
            return
        match = self._referee.now.match
        beats = self._referee.click(control)
        if beats and self._animated:
            self._busy = True
            self._guard.start(self._animate(self._referee, beats, match))
        else:
            self._rest()

    def _take_back(self) -> None:
        if self._referee and self._playing and self._referee.can_undo:
            self._guard.cancel()
            self._referee.undo()
            self._rest()

    def _rest(self) -> None:
        """Show the game as it stands, and wait for a click."""
        assert self._referee
        self._busy = False
        referee, now = self._referee, self._referee.now
        offer, targets = referee.offer(), {act.target for act in open_acts(now, referee.pick)}
        news = self._side.narrator.news(referee.latest_beats(), watched=self._animated)
        self._board.draw(resting_figures(self._board.pitch, now, referee.pick))
        self._board.allow(offer, targets, now.state.winner or now.state.team)
        self._undo.button.disabled = not referee.can_undo
        self._side.show_rest(now, referee.pick, offer, news)

    def _recover(self) -> None:
        self._guard.cancel()
        if self._playing:
            self._rest()

    # Animation

    @property
    def _animated(self) -> bool:
        return self._guard.can_animate and self._speed != "instant"

    def _change_speed(self) -> None:
        self._set_speed(PACES[self._speed].next)

    def _set_speed(self, speed: Speed) -> None:
        self._speed = speed
        self._pace.dress(self._(PACES[speed].label), PACES[speed].picture())

    async def _animate(self, referee: Referee, beats: list[Beat], match: Match) -> None:
        self._board.allow(())
        self._undo.button.disabled = not referee.can_undo
        for beat in beats:
            self._side.show_busy(match, beat.state.turn)
            if isinstance(beat.event, ev.Rolled) and self._animated:
                seconds = TUMBLE * PACES[self._speed].stretch
                self._side.show_tumble(beat, seconds)
                await asyncio.sleep(seconds)
            self._side.show_beat(beat, referee.now)
            for shot in film(self._board.pitch, beat, last=beat is beats[-1]):
                await self._play_shot(shot)
        self._rest()

    async def _play_shot(self, shot: Shot) -> None:
        """By the clock, so that a slow machine drops frames instead of falling behind."""
        began, drawn = time.monotonic(), False
        while (passed := time.monotonic() - began) < (
            seconds := shot.seconds * PACES[self._speed].stretch
        ):
            if not (shot.still and drawn):
                self._board.draw(shot.frame(passed / seconds))
            drawn = True
            await asyncio.sleep(_FRAME)
