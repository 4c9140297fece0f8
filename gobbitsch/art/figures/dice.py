"""Faces and dice: pips for numbers, and for each colour a shape of its own."""

from functools import lru_cache

from fontTools.misc.transform import Transform

from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.palette import INK, WHITE, mix
from gobbitsch.art.paths import Path, around, oval, path, polygon, rect, star
from gobbitsch.art.scene import Group, Node, Picture, flat, group, inked, put, shaded, stroke
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, Face

DIE_EDGE = rect(-47, -47, 94, 94, 20)
_SHADOW = "#5a4a6a"
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
SHAPES: dict[Face, Path] = {  # heart, triangle, star, clover, drop, moon
    1: path("M0 21C-8 13-22 5-22-7C-22-20-5-22 0-9C5-22 22-20 22-7C22 5 8 13 0 21Z"),
    2: path("M0-22L21 15H-21Z"),
    3: star(0, 1, 24, 11),
    4: path("M-7-7C-18-27 18-27 7-7C27-18 27 18 7 7C18 27-18 27-7 7C-27 18-27-18-7-7Z"),
    5: path("M0-24C5-14 16-4 16 7C16 27-16 27-16 7C-16-4-5-14 0-24Z"),
    6: path("M7-21A21.5 21.5 0 1 0 19 11A17.5 17.5 0 0 1 7-21Z"),
}


def face_paint(edition: Edition, face: Face) -> str | None:
    """The face's colour, or nothing when the die shows numbers."""
    return edition.look.face_paint(face) if edition.rules.the_die.is_coloured else None


def mark(face: Face, paint: str | None) -> Node:
    """What a face shows, to fit a square of 100 around the origin."""
    if paint is None:
        return group(
            *(flat(oval(24 * x, 24 * y, 13 if face == 1 else 9.5), INK) for x, y in _PIPS[face])
        )
    # On a white patch, the shape survives a black-and-white copier.
    return group(
        flat(oval(0, 0, 35), WHITE), put(inked(SHAPES[face], paint, 3, solid=True), scale=1.12)
    )


@lru_cache(maxsize=256)
def die(face: Face, paint: str | None = None) -> Picture:
    """One side of a die."""
    ground = paint or WHITE
    lit = flat(rect(-50, -52, 93, 93, 20), ground)
    side = shaded(DIE_EDGE, mix(ground, _SHADOW, 0.22), lit, width=4.5)
    return Picture(group(side, put(mark(face, paint), -1, -1, 0.96)), SQUARE)


def die_of(edition: Edition, face: Face) -> Picture:
    return die(face, face_paint(edition, face))


@lru_cache(maxsize=32)
def unnamed_die(look: Look) -> Picture:
    """All six colours around a question mark. A wall shows this until its colour is named."""
    corners = [around(0, 0, 90, 60 * n) for n in range(len(FACES) + 1)]
    wedges = (flat(polygon((0, 0), *corners[f - 1 : f + 1]), look.face_paint(f)) for f in FACES)
    question = stroke("M-10-9C-10-23 11-23 11-10C11-2 0-3 0 6M0 18v.1", width=7.5)
    side = shaded(DIE_EDGE, WHITE, *wedges, flat(oval(0, 0, 30), WHITE), question, width=4.5)
    return Picture(side, SQUARE)


def cube_of(edition: Edition) -> Picture:
    """A die that stands on its corner, so that it doesn't seem to show a result."""
    return _cube(tuple(face_paint(edition, face) for face in (1, 3, 5)))


@lru_cache(maxsize=32)
def _cube(paints: tuple[str | None, ...]) -> Picture:
    views = (
        (1, Transform(0.42, 0.24, -0.42, 0.24, 0, -24), 0.0),
        (3, Transform(0.42, 0.24, 0, 0.48, -21, 12), 0.06),
        (5, Transform(0.42, -0.24, 0, 0.48, 21, 12), 0.2),
    )
    sides = []
    for (face, view, dark), paint in zip(views, paints, strict=True):
        ground = flat(rect(*SQUARE), mix(paint or WHITE, _SHADOW, dark))
        sides.append(Group((ground, mark(face, paint)), view))
    edge = (
        "M-6-44.5Q0-48 6-44.5L36-27.5Q42-24 42-17V17Q42 24 36 27.5"
        "L6 44.5Q0 48-6 44.5L-36 27.5Q-42 24-42 17V-17Q-42-24-36-27.5Z"
    )
    body = shaded(edge, WHITE, *sides, stroke("M-42-24L0 0L42-24M0 0V48", width=2), width=4)
    return Picture(body, SQUARE)
