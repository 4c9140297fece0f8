"""A canvas that shows figures on a backdrop, and survives a reload of the page."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from weakref import WeakSet

from ipycanvas import Canvas, hold_canvas

from gobbitsch.art.board.placing import Figure, drawing_order
from gobbitsch.art.scene import Picture
from gobbitsch.hosts.jupyter.painting import paint

LONG_SIDE = 1600  # pixels: twice the size on screen, for dense displays
_SPRITE_DENSITY = 2.6


class Sprites:
    """Each picture is drawn once, to a canvas of its own, and copied from there.

    All stages share them, and none is ever closed: a command for a closed canvas would stop
    all drawing on the page.
    """

    def __init__(self) -> None:
        self._canvases: dict[Picture, Canvas] = {}
        self._painted: set[Picture] = set()
        self.dummy = _off_screen(1, 1)

    def __getitem__(self, picture: Picture) -> Canvas:
        if picture not in self._canvases:
            box = picture.box
            self._canvases[picture] = _off_screen(
                box.width * _SPRITE_DENSITY, box.height * _SPRITE_DENSITY
            )
        if picture not in self._painted:
            paint(self._canvases[picture], picture)
            self._painted.add(picture)
        return self._canvases[picture]

    def forget(self) -> None:
        """A new page starts with blank canvases."""
        self._painted.clear()


@cache
def _sprites() -> Sprites:
    return Sprites()


def _off_screen(width: float, height: float) -> Canvas:
    return Canvas(width=math.ceil(width), height=math.ceil(height), _send_client_ready_event=False)


@contextmanager
def _one_message() -> Iterator[None]:
    """`hold_canvas`, which by itself would keep holding after an exception."""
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


class Stage:
    def __init__(self) -> None:
        self.canvas = Canvas(width=1, height=1)
        self.canvas.add_class("gob-canvas")
        self.canvas.on_client_ready(self.repaint)
        self._scenery = _off_screen(1, 1)
        self._backdrop: Picture | None = None
        self._painted: Picture | None = None
        self._figures: list[Figure] = []
        self._watched = False
        _STAGES.add(self)

    def show(self, backdrop: Picture, figures: Iterable[Figure]) -> None:
        self._backdrop, self._figures = backdrop, drawing_order(figures)
        density = LONG_SIDE / max(backdrop.box.width, backdrop.box.height)
        for canvas in (self.canvas, self._scenery):
            canvas.width = round(backdrop.box.width * density)
            canvas.height = round(backdrop.box.height * density)
        if self._watched:  # what is drawn before a page connects is lost
            self._draw()

    def repaint(self) -> None:
        """For a page that has just arrived, or has missed something."""
        self._watched, self._painted = True, None
        _sprites().forget()
        self._draw()

    def _draw(self) -> None:
        if not self._backdrop:
            return
        canvas, box = self.canvas, self._backdrop.box
        with _one_message():
            if self._painted is not self._backdrop:
                paint(self._scenery, self._backdrop)
                self._painted = self._backdrop
            sprites = [_sprites()[figure.picture] for figure in self._figures]
            canvas.reset_transform()
            canvas.global_alpha = 1.0
            canvas.clear()
            canvas.draw_image(self._scenery)
            density = canvas.width / box.width
            for figure, sprite in zip(self._figures, sprites, strict=True):
                size, angle = figure.scale * density, math.radians(figure.turn)
                cos, sin = size * math.cos(angle), size * math.sin(angle)
                x, y = (figure.x - box.x) * density, (figure.y - figure.lift - box.y) * density
                canvas.set_transform(cos, sin, -sin, cos, x, y)
                canvas.global_alpha = min(1.0, max(0.0, figure.opacity))
                canvas.draw_image(sprite, *figure.picture.box)


_STAGES = WeakSet[Stage]()


def repaint_all() -> None:
    """Jupyter brings other widgets up to date by itself, but a canvas has no state to send."""
    for stage in _STAGES:
        stage.repaint()
