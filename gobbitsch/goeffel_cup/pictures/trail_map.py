"""The map of the Cup: a path that winds over a meadow, up to the queen's castle."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random

from gobbitsch.art.figures import marks, scenery
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.special_fields import bush, ladder, rock, tunnel_mouth
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.figures.stickers import goeffel_cup
from gobbitsch.art.palette import FUR, INK, LAWN, LAWN_DARK, STONE, STONE_DARK, WOOD_DARK
from gobbitsch.art.paths import Path, Point, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, flat, group, inked, put, shaded, stroke

_PLANTS = 70
_PATH_WIDTH = 38


@dataclass(frozen=True)
class MapLayout:
    """The path runs from `start` through the `stops` to the castle's `gate`.

    Each stop but the last has a landmark, which stands at its place in `landmarks`.
    """

    box: Box
    start: Point
    stops: tuple[Point, ...]
    gate: Point
    landmarks: tuple[Point, ...]


WIDE_MAP = MapLayout(
    Box(0, 0, 1000, 600),
    (-30, 560),
    (
        (130, 515),
        (380, 525),
        (630, 520),
        (860, 450),
        (660, 355),
        (410, 360),
        (150, 315),
        (350, 210),
        (620, 205),
    ),
    (840, 178),
    ((60, 430), (510, 470), (790, 555), (930, 335), (535, 305), (275, 420), (70, 215), (480, 150)),
)
TALL_MAP = MapLayout(
    Box(0, 0, 600, 920),
    (-30, 870),
    (
        (115, 830),
        (320, 835),
        (495, 745),
        (310, 660),
        (105, 590),
        (290, 490),
        (495, 415),
        (300, 330),
        (120, 245),
    ),
    (400, 178),
    ((190, 745), (510, 865), (490, 600), (60, 710), (80, 455), (170, 400), (535, 290), (390, 255)),
)


@cache
def trail_map(layout: MapLayout) -> Picture:
    box = layout.box
    x, y = layout.gate
    way = _curve_through([layout.start, *layout.stops, (x - 60, y + 22), (x, y - 6)])
    scene = shaded(
        rect(*box.inset(2), 26),
        LAWN,
        scenery.sky(box._replace(height=y - 56)),
        *_meadow(layout),
        stroke(way, STONE_DARK, _PATH_WIDTH + 8),
        stroke(way, STONE, _PATH_WIDTH),
        Shape(way, stroke=STONE_DARK, width=5, dash=(0.1, 17)),
        put(_castle(), x, y),
        *(put(each, *at) for each, at in zip(_landmarks(), layout.landmarks, strict=True)),
        width=4,
    )
    return Picture(scene, box)


def _curve_through(points: list[Point]) -> Path:
    """A smooth curve through the points. At each, it is parallel to its neighbours' line."""
    spots = [complex(*point) for point in points]
    padded = [spots[0], *spots, spots[-1]]
    pulls = [(after - before) / 5 for before, after in zip(padded, padded[2:], strict=False)]
    curves = (
        ("C", tuple(part for at in (a + out, b - into, b) for part in (at.real, at.imag)))
        for (a, out), (b, into) in pairwise(zip(spots, pulls, strict=True))
    )
    return ("M", points[0]), *curves


def _meadow(layout: MapLayout) -> list[Node]:
    rng = Random(3)
    box = layout.box
    horizon = layout.gate[1] - 20
    plants = Picture(scenery.tuft(), marks.SQUARE), Picture(scenery.flower(), marks.SQUARE)
    spots = [
        (box.width * rng.random(), horizon + (box.height - horizon) * rng.random())
        for _plant in range(_PLANTS)
    ]
    patches = (flat(oval(x, y + 20, 70, 24), LAWN_DARK) for x, y in layout.landmarks)
    free = (at for at in spots if min(math.dist(at, mark) for mark in layout.landmarks) > 55)
    return [*patches, *(put(plants[n % 2], *at, 1.5) for n, at in enumerate(free))]


def _landmarks() -> tuple[Node, ...]:
    toadstool = scenery.toadstool()
    return (
        group(put(toadstool, -14, 22, 3), put(toadstool, 28, 28, 1.8)),
        put(squig(), 0, 30, 0.78),
        group(scenery.bricks(Box(-50, -8, 100, 36), 12), put(ladder(), 0, -2, 0.66, 6)),
        group(put(rock(), -14, -4, 0.74), put(rock(1), 30, 16, 0.44)),
        group(put(bush(), -20, -2, 0.72), put(bush(), 28, 10, 0.54)),
        put(tunnel_mouth(), 0, 4, 0.9),
        group(put(marks.clover(), -18, 4, 0.62, 10), put(marks.clover(), 30, 18, 0.4, -20)),
        group(put(die(3), -24, 10, 0.42, -12), put(die(6), 22, 14, 0.42, 10)),
    )


def _castle() -> Node:
    """The queen's castle, with its origin at the foot of the gate."""
    tower = scenery.tower("north", FUR)
    return group(
        put(goeffel_cup(), 0, -120, 1.05),
        scenery.bricks(Box(-80, -66, 160, 66)),
        scenery.coping(-80, -72, 160),
        inked("M-22 0V-28A22 22 0 0 1 22-28V0Z", WOOD_DARK),
        stroke("M0-50V0", INK),
        put(tower, -92, 0, 1.25),
        put(tower, 92, 0, 1.25, flip=True),
    )


@cache
def map_icon() -> Picture:
    folds = "M-44-30L-15-40L15-30L44-40V30L15 40L-15 30L-44 40Z"
    sheet = shaded(folds, LAWN, flat("M-15-42L15-30V42L-15 30Z", LAWN_DARK), width=5)
    way = stroke("M-30 22C-6 28-22-6 0-2S14-18 26-16", STONE, 9)
    return Picture(group(sheet, way, put(marks.gold_star(), 26, -18, 0.34)), marks.SQUARE)
