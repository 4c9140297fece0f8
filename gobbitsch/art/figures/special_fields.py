"""Rocks, bushes and the mouths of tunnels, on the screen and on paper.

Each picture fits a field of 100 around the origin.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, assert_never

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import DIE_EDGE, face_paint, mark
from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.palette import GOLD, INK, PINK, RED, SKY, WHITE, WOOD, mix
from gobbitsch.art.paths import Point, oval
from gobbitsch.art.scene import Node, Picture, flat, group, inked, put, shaded, stroke
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import Face, Field

_GRANITE = "#a7a9b4"
_FOLIAGE = "#2e8049"
_FOLIAGE_LIGHT = "#58b25c"
_MOSS = "#8fcf52"
_EARTH = "#a9713f"
_DARKNESS = "#33241c"  # Ink would stay black in the outline version, and look like a face.


class _Portal(NamedTuple):
    """What both ends of one tunnel look like. Shape and letter tell tunnels apart in grey too."""

    letter: str
    letter_path: str
    paint: str
    frame: str
    hole: str
    joints: str


_PORTALS = (
    _Portal(
        "A",
        "M-7 8L0-9L7 8M-4 3H4",
        GOLD,
        "M-30 36V12A30 30 0 0 1 30 12V36Z",
        "M-19 36V12A19 19 0 0 1 19 12V36Z",
        "M-30 24H-19M-30 11H-19M-24-6L-15 0M-10-16L-6-6M10-16L6-6M24-6L15 0M30 11H19M30 24H19",
    ),
    _Portal(
        "B",
        "M-5-8V8H1C9 8 9-1 1-1H-4M-5-8H0C7-8 7-1 0-1",
        SKY,
        "M-29 36V-4H-33V-15H33V-4H29V36Z",
        "M-19 36V-4H19V36Z",
        "M-29-4H29M-24 5V13M24 17V26M-20-9.5H-8M10-9.5H22",
    ),
    _Portal(
        "C",
        "M6-5C-1-13-8-6-8 0C-8 6-1 13 6 5",
        PINK,
        "M-34 36Q-30 0 0-22Q30 0 34 36Z",
        "M-22 36Q-19 9 0-7Q19 9 22 36Z",
        "M0-22V-7M-31 21L-19 24M-20-2L-12 7M31 21L19 24M20-2L12 7",
    ),
)


def tunnel_letter(board: Board, end: Field) -> str:
    """The letter on the sign at this end of a tunnel."""
    return _PORTALS[tunnel_number(board, end)].letter


def special_field(edition: Edition, field: Field, *, shows_face: bool = True) -> Picture | None:
    """A special field as a whole, with its stone and its face. A plain field gives None."""
    board = edition.board
    paint = face_paint(edition, board[field])
    face = board[field] if shows_face else None
    kind = board.special.kind_of(field)
    match kind:
        case "rock":
            return rock(board.rocks.index(field) % 2)
        case "bush":
            return _bush_field(face, paint)
        case "tunnel":
            return _tunnel_field(tunnel_number(board, field), face, paint)
        case None:
            return None
        case _:
            assert_never(kind)


@cache
def rock(variant: int = 0) -> Picture:
    """A mossy boulder. There are two variants, so that a row of rocks looks natural."""
    boulder = shaded(
        "M-42 34Q-48 12-39-8L-27-32Q-21-42-8-43L13-41Q24-39 30-28L41-4Q47 16 41 34Q0 45-42 34Z",
        _GRANITE,
        flat("M16-46L13-14L24 8L12 46H50V-46Z", mix(_GRANITE, INK, 0.2)),
        flat("M-50 22Q-10 36 50 20V50H-50Z", mix(_GRANITE, INK, 0.3)),
        flat("M-42-8L-14-4L13-14L16-46H-42Z", mix(_GRANITE, WHITE, 0.42)),
        stroke("M-39-8L-14-4L13-14L15-30M13-14L24 8L20 20M-14-4L-19 10L-13 17", width=1.8),
        inked("M-36-22Q-28-16-24-24Q-17-19-14-28Q-5-25-4-34Q3-36 1-48H-36Z", _MOSS, 1.6),
        width=2.6,
    )
    pebbles = (
        inked("M19 43Q17 28 31 27Q46 28 45 43Q32 47 19 43Z", mix(_GRANITE, WHITE, 0.3), 2.2),
        inked("M-40 44Q-40 35-32 35Q-23 36-24 44Q-32 46-40 44Z", _GRANITE, 2),
    )
    shadow = flat(oval(0, 38, 48, 10), INK, 0.25)
    return Picture(put(group(shadow, boulder, *pebbles), flip=variant == 1), SQUARE)


@cache
def bush() -> Picture:
    """A round bush with berries, without a field."""
    edge = [(-28, 36), (-40, 16), (-36, -8), (-22, -28), (0, -35), (22, -28), (36, -8), (40, 16)]
    leaves = [(-22, -12, -40), (-4, -24, -10), (18, -15, 35), (-26, 16, -60), (-2, 4, 0)]
    leaves += [(25, 12, 55), (8, 28, 25)]
    berries = [(-14, 0), (12, -2), (-13, 26), (6, -20)]
    return Picture(_foliage([*edge, (28, 36), (0, 38)], leaves, berries), SQUARE)


@cache
def tunnel_mouth(number: int = 0) -> Picture:
    """A hill with the way into one of the three tunnels, without a field."""
    portal = _PORTALS[number]
    grass = "M-50-6Q-40 0-35-11Q-25-8-21-20Q-8-15 0-24Q8-15 21-20Q25-8 35-11Q40 0 50-6V-40H-50Z"
    hill = shaded(
        "M-47 36C-47-4-32-36 0-36C32-36 47-4 47 36Z", _EARTH, inked(grass, _MOSS), width=2.8
    )
    way_in = group(
        inked(portal.frame, portal.paint, 2.8),
        stroke(portal.joints, width=2),
        inked(portal.hole, _DARKNESS, 2.8),
        flat("M-15 34.5L-5 23H5L15 34.5Z", WOOD),
    )
    return Picture(group(hill, way_in), SQUARE)


@cache
def ladder() -> Picture:
    """What a wall shows in place of a face when any roll jumps."""
    rungs = (inked(f"M-26 {y}H26V{y + 11}H-26Z", WOOD, 4) for y in (-33, -6, 21))
    rails = (inked(f"M{x}-47H{x + 13}V47H{x}Z", mix(WOOD, GOLD, 0.6), 4.5) for x in (-35, 22))
    plate = inked(DIE_EDGE, WHITE, 4.5)
    return Picture(group(plate, put(group(*rungs, *rails), scale=0.76)), SQUARE)


def tunnel_number(board: Board, end: Field) -> int:
    """Which of the board's tunnels has this end, counted from 0."""
    return board.special.tunnel_ends.index(end) // 2


@lru_cache(maxsize=64)
def _bush_field(face: Face | None, paint: str | None) -> Picture:
    """The bush arches over the stone, and leaves the face free."""
    outside = [(-41, 36), (-43, 14), (-43, -8), (-38, -30), (-20, -41), (0, -42)]
    outside += [(-x, y) for x, y in reversed(outside[:-1])]
    inside = [(33, 36), (32, 14), (30, -7), (17, -21), (0, -23)]
    inside += [(-x, y) for x, y in reversed(inside[:-1])]
    leaves = [(-29, -28, -50), (-7, -35, -70), (16, -33, 60), (34, -19, 25)]
    leaves += [(-38, 2, -10), (38, 22, 8), (-38, 25, 5)]
    berries = [(-18, -33), (28, -32), (38, 2), (-36, -15), (4, -37)]
    shown = put(mark(face, paint), 0, 12, 0.63) if face else group()
    foliage = _foliage([*outside, *inside], leaves, berries)
    return Picture(group(put(scenery.stone(paint), 0, 1, 0.98), foliage, shown), SQUARE)


@lru_cache(maxsize=64)
def _tunnel_field(number: int, face: Face | None, paint: str | None) -> Picture:
    """The sign is in the top left corner, where a goblin on the field doesn't hide it."""
    portal = _PORTALS[number]
    sign = group(inked(oval(0, 0, 14), portal.paint, 2), stroke(portal.letter_path, width=3.4))
    shown = put(mark(face, paint), -17, 17.5, 0.55) if face else group()
    mouth = put(tunnel_mouth(number), 17, -27.5, 0.6)
    scene = group(scenery.stone(paint), mouth, put(sign, -30, -30), shown)
    return Picture(scene, SQUARE)


def _foliage(
    edge: Sequence[Point], leaves: Sequence[tuple[int, int, int]], berries: Sequence[Point]
) -> Node:
    """A mass of leaves whose outline bulges between the points, which go round clockwise."""
    outline = "M{} {}".format(*edge[-1])
    for before, (x, y) in zip([edge[-1], *edge], edge, strict=False):
        radius = 0.6 * math.dist(before, (x, y))
        outline += f"A{radius:.1f} {radius:.1f} 0 0 1 {x} {y}"
    leaf = inked("M0 7Q-8 0 0-8Q8 0 0 7Z", _FOLIAGE_LIGHT, 1.1)
    berry = group(inked(oval(0, 0, 3.8), RED, 1.3), flat(oval(-1.1, -1.1, 1), WHITE))
    return group(
        inked(outline + "Z", _FOLIAGE, 2.2),
        *(put(leaf, x, y, turn=turn) for x, y, turn in leaves),
        *(put(berry, x, y) for x, y in berries),
    )
