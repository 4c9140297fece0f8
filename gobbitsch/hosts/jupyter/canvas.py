"""The board in a notebook: an ipycanvas canvas, on which Python paints the figures."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, hold_canvas
from ipywidgets import Layout

from gobbitsch.art.board.placing import Figures, drawing_order
from gobbitsch.art.scene import Picture
from gobbitsch.hosts.jupyter.painting import paint
from gobbitsch.ui.board import BoardView, Clip
from gobbitsch.ui.tasks import Cancel, Clock

_LONG_SIDE = 1600  # pixels; this is twice the size on screen, for dense displays
_SPRITE_DENSITY = 2.6
_MOST_SPRITES = 100  # Each is a widget. A frame needs fewer than half as many.
_FRAME = 1 / 30  # seconds


class _Sprites:
    """Each picture is drawn once, to a canvas of its own, and copied from there.

    All boards share them. The oldest is reused, and none is ever closed: a command for a closed
    canvas would stop all drawing on the page.
    """

    def __init__(self) -> None:
        self._layout = Layout()
        self._canvases: dict[Picture, Canvas] = {}
        self._painted: set[Picture] = set()
        self.dummy = self.off_screen()

    def off_screen(self) -> Canvas:
        return Canvas(width=1, height=1, layout=self._layout, _send_client_ready_event=False)

    def __getitem__(self, picture: Picture) -> Canvas:
        canvas = self._canvases.pop(picture, None) or self._spare()
        self._canvases[picture] = canvas
        if picture not in self._painted:
            _resize(canvas, picture, _SPRITE_DENSITY)
            paint(canvas, picture)
            self._painted.add(picture)
        return canvas

    def forget(self) -> None:
        """Forget all sprites, since a page that has just connected has blank canvases."""
        self._painted.clear()

    def _spare(self) -> Canvas:
        if len(self._canvases) < _MOST_SPRITES:
            return self.off_screen()
        oldest = next(iter(self._canvases))
        self._painted.discard(oldest)
        return self._canvases.pop(oldest)


_sprites = cache(_Sprites)


def _resize(canvas: Canvas, picture: Picture, density: float) -> None:
    with canvas.hold_sync():
        canvas.width = math.ceil(picture.box.width * density)
        canvas.height = math.ceil(picture.box.height * density)


@contextmanager
def _one_message() -> Iterator[None]:
    """Send all drawing as one message. `hold_canvas` alone would keep holding after an error."""
    failure = None
    with hold_canvas():
        # A new page doesn't know which canvas is current, so each message names its own.
        _sprites().dummy.clear()
        try:
            yield
        except Exception as error:
            failure = error
    if failure:
        raise failure


class BoardCanvas:
    def __init__(self, clock: Clock) -> None:
        self.canvas = Canvas(width=1, height=1)
        self.canvas.add_class("gob-canvas")
        self.canvas.on_client_ready(self.repaint)
        self._clock = clock
        self._scenery = _sprites().off_screen()
        self._board: BoardView | None = None
        self._backdrop: Picture | None = None
        self._drawn: Figures | None = None
        self._next_frame: Cancel | None = None
        self._is_watched = False

    def show(self, board: BoardView | None) -> None:
        before = self._board
        self._board = board
        if board and before and board.clip and board.clip is before.clip:
            return
        if self._next_frame:
            self._next_frame()
        if board and board.clip:
            self._play(board.clip, time.monotonic())
        elif board:
            self._draw(board.figures)

    def repaint(self) -> None:
        """Draw everything again, for a page that has just connected or has missed a message."""
        self._is_watched = True
        self._backdrop = None
        _sprites().forget()
        if self._board:
            self._draw(self._board.figures)

    def _play(self, clip: Clip, began: float) -> None:
        passed = min(1, (time.monotonic() - began) / clip.seconds)
        self._draw(clip.frame(passed))
        if passed < 1:
            self._next_frame = self._clock.later(_FRAME, lambda: self._play(clip, began))

    def _draw(self, figures: Figures) -> None:
        if not (self._board and self._is_watched):  # What is drawn before a page connects is lost.
            return
        backdrop = self._board.backdrop
        if backdrop is self._backdrop and figures == self._drawn:
            return
        with _one_message():
            if backdrop is not self._backdrop:
                self._set_up(backdrop)
            self._draw_figures(backdrop, figures)
        self._backdrop = backdrop
        self._drawn = figures

    def _set_up(self, backdrop: Picture) -> None:
        density = _LONG_SIDE / max(backdrop.box.width, backdrop.box.height)
        _resize(self.canvas, backdrop, density)
        _resize(self._scenery, backdrop, density)
        paint(self._scenery, backdrop)

    def _draw_figures(self, backdrop: Picture, figures: Figures) -> None:
        canvas = self.canvas
        box = backdrop.box
        density = canvas.width / box.width
        placed = [(each, _sprites()[each.picture]) for each in drawing_order(figures).values()]
        canvas.reset_transform()
        canvas.global_alpha = 1.0
        canvas.clear()
        canvas.draw_image(self._scenery)
        for figure, sprite in placed:
            cos = figure.scale * density * math.cos(math.radians(figure.turn))
            sin = figure.scale * density * math.sin(math.radians(figure.turn))
            x = (figure.x - box.x) * density
            y = (figure.y - figure.lift - box.y) * density
            canvas.set_transform(cos, sin, -sin, cos, x, y)
            canvas.global_alpha = min(1.0, max(0.0, figure.opacity))
            canvas.draw_image(sprite, *figure.picture.box)
