"""Plays a turn's beats on the board and the side panel, at the chosen speed."""

import asyncio
import time
from collections.abc import Sequence

from gobbitsch.game import events as ev
from gobbitsch.game.match import Match
from gobbitsch.table.animations import TUMBLE, Clip, film
from gobbitsch.table.moments import Beat
from gobbitsch.table.referee import Referee
from gobbitsch.table.speed import PACES, Speed
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.table.side_panel import SidePanel
from gobbitsch.widgets.table.voice import Voice
from gobbitsch.widgets.usher import Usher

_FRAME = 1 / 30


class Projector:
    def __init__(
        self, board: BoardView, side: SidePanel, voice: Voice, usher: Usher, speed: Speed
    ) -> None:
        self._board, self._side, self._voice, self._usher = board, side, voice, usher
        self.speed = speed

    @property
    def _stretch(self) -> float:
        return PACES[self.speed].stretch

    async def pause(self, seconds: float) -> None:
        """At least a frame, so that the page can keep up with two computers."""
        await asyncio.sleep(max(seconds * self._stretch, 2 * _FRAME))

    async def play(self, beats: Sequence[Beat], match: Match, referee: Referee) -> None:
        """`match` is the score before the beats, which must not give away how they end."""
        for index, beat in enumerate(beats):
            if not self._stretch:
                self._voice.sound(beats[index:])
                return
            rolled = isinstance(beat.event, ev.Rolled)
            tumbles = rolled and not referee.rolls_by_hand(beat.state)
            # First what a child looks for: each button that locks is a message of its own.
            if tumbles:
                self._side.show_tumble(beat, TUMBLE * self._stretch)
            else:
                self._side.show_beat(beat)
            self._board.allow(())
            self._side.show_busy(match, beat.state.turn)
            if tumbles:
                self._voice.sound([beat])
                await self.pause(TUMBLE)
                self._side.show_beat(beat)
            elif not rolled:
                self._voice.sound([beat], self._stretch)
            if isinstance(beat.event, ev.Won):
                self._side.show_result(referee)
            last = beat is beats[-1]
            for shot in film(self._board.pitch, beat, last=last, calm=self._usher.calm):
                await self._play_shot(shot)

    async def _play_shot(self, shot: Clip) -> None:
        """By the clock, so that a slow machine drops frames instead of falling behind."""
        began, drawn = time.monotonic(), False
        while (passed := time.monotonic() - began) < (seconds := shot.seconds * self._stretch):
            if not (shot.still and drawn):
                self._board.draw(shot.frame(passed / seconds))
            drawn = True
            await asyncio.sleep(_FRAME)
