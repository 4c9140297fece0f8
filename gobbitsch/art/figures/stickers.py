"""The Göffel Cup, and the stickers that a team wins on its way there."""

from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

from gobbitsch.art.figures import icons, marks, portraits, scenery
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goeffel import goeffel, sparkle
from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.figures.special_fields import bush, rock, tunnel_mouth
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, FUR, GOLD, PINK, RED, SKY, STONE_DARK, WHITE, mix
from gobbitsch.art.paths import Path, around, oval, path, polygon
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, flat, group, inked, put, shaded

StickerName: TypeAlias = Literal[
    "toadstool", "squig", "goeffel", "rock", "bush", "tunnel", "clover", "dice", "crown"
]

_MOTIF = Box(-29, -30, 58, 58)
_SCALLOPS = 14


@cache
def goeffel_cup() -> Picture:
    """The trophy, with the Göffel standing in it."""
    parts = put(goeffel(), 2, -10, 0.66, 10), put(icons.trophy(), 0, 16, 0.72), sparkle(-24, -30, 8)
    return Picture(group(*parts), SQUARE)


def _toadstools() -> Node:
    return group(put(scenery.toadstool(), -5, 23, 2.6), put(scenery.toadstool(), 18, 26, 1.3))


def _three_dice() -> Node:
    places = ((2, -15, 13, -12), (4, 15, 13, 10), (6, 0, -14, 3))
    return group(*(put(die(face), x, y, 0.31, turn) for face, x, y, turn in places))


_DESIGNS: dict[StickerName, tuple[str, Callable[[], Node]]] = {
    "toadstool": ("#8fd14f", _toadstools),
    "squig": (GOLD, lambda: fit(squig(), _MOTIF.inset(-2))),
    "goeffel": (SKY, lambda: fit(goeffel(), _MOTIF.inset(-6), 18)),
    "rock": ("#f7941d", lambda: fit(rock(), _MOTIF)),
    "bush": (PINK, lambda: fit(bush(), _MOTIF.inset(-2))),
    "tunnel": ("#3fd0dc", lambda: fit(tunnel_mouth(), _MOTIF.inset(-2))),
    "clover": ("#ffe433", lambda: fit(marks.clover(), _MOTIF.inset(-3))),
    "dice": (RED, _three_dice),
    "crown": (FUR, lambda: fit(portraits.with_crown("cheering"), _MOTIF.inset(-7))),
}
STICKERS = tuple(_DESIGNS)


@cache
def sticker(name: StickerName) -> Picture:
    paint, motif = _DESIGNS[name]
    rays = (
        flat(polygon((0, 0), around(0, 0, 50, turn), around(0, 0, 50, turn + 15)), WHITE, 0.4)
        for turn in range(0, 360, 30)
    )
    disc = shaded(oval(0, 0, 39), mix(paint, WHITE, 0.15), *rays, width=1.6)
    return Picture(group(inked(_scalloped(), WHITE, 2.4), disc, motif()), SQUARE)


@cache
def place_for_a_sticker() -> Picture:
    return Picture(Shape(oval(0, 0, 42), CREAM, STONE_DARK, 4, dash=(8, 8.5)), SQUARE)


def _scalloped() -> Path:
    def point(number: float, radius: float) -> str:
        x, y = around(0, 0, radius, 360 * number / _SCALLOPS)
        return f"{x:.1f} {y:.1f}"

    curves = (f"Q{point(n + 0.5, 53)} {point(n + 1, 43.5)}" for n in range(_SCALLOPS))
    return path(f"M{point(0, 43.5)}{''.join(curves)}Z")
