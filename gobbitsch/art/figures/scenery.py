"""The pieces that the pitch is built from, on the screen and on paper."""

import random
from functools import cache, lru_cache

from gobbitsch.art.palette import (
    BRICKS,
    CREAM,
    GOLD,
    INK,
    LAWN,
    LAWN_DARK,
    LEAF,
    MEADOW,
    MORTAR,
    RED,
    SKY,
    STONE,
    STONE_DARK,
    WHITE,
    WOOD,
    WOOD_DARK,
    legible_on,
    mix,
    shade,
)
from gobbitsch.art.paths import Path, Point, around, oval, path, rect
from gobbitsch.art.scene import (
    Box,
    Node,
    Picture,
    Shape,
    flat,
    group,
    inked,
    put,
    shaded,
    stroke,
    tube,
)
from gobbitsch.game.board import Board
from gobbitsch.game.terms import Field, Team, column_and_row

CHALK = mix(WHITE, MEADOW, 0.15)
FIELD = 100


def stone(paint: str | None) -> Node:
    """A field's stepping stone around the origin."""
    top, side = (paint, mix(paint, INK, 0.3)) if paint else (STONE, STONE_DARK)
    return shaded(
        rect(-44, -44, 88, 88, 17),
        side,
        flat(rect(-44, -46, 88, 85, 17), top),
        stroke("M-39-26Q-39-39-26-39", mix(top, WHITE, 0.55), 2.6),
        width=1.8,
    )


def away_from_centre(board: Board, field: Field) -> Point:
    """For a middle field, the direction (right, down) that leads away from the centre point."""
    if field not in board.middle_fields:
        return 0, 0
    column, row = column_and_row(field)
    return 2 * column - (board.width - 1), (board.height - 1) - 2 * row


def lawn(columns: int, rows: int) -> Node:
    """A lawn of mown squares that starts at the origin, with small plants at their corners."""
    squares = [
        flat(rect(column * FIELD, row * FIELD, FIELD, FIELD), LAWN_DARK)
        for column in range(columns)
        for row in range(rows)
        if (column + row) % 2
    ]
    plants = [
        put(flower() if (column + 2 * row) % 3 == 0 else tuft(), column * FIELD, row * FIELD, 0.9)
        for column in range(1, columns)
        for row in range(1, rows)
    ]
    return group(flat(rect(0, 0, columns * FIELD, rows * FIELD), LAWN), *squares, *plants)


def sky(box: Box) -> Node:
    """A sky with clouds that fills the box, and hills along its lower edge."""
    puffs = "M-15 8A8 8 0 1 1-14-8A12 12 0 0 1 8-9A9 9 0 1 1 13 8Z"
    cloud = Shape(path(puffs), WHITE, width=0.8, traced=True)
    along = range(int(box.x) + 30, int(box.right) + 90, 150)
    clouds = (
        put(cloud, x + 20, box.y + box.height * (0.68 - 0.08 * (i % 2)), 1 - 0.25 * (i % 2))
        for i, x in enumerate(along)
    )
    return group(
        flat(rect(*box), mix(SKY, WHITE, 0.35)),
        *clouds,
        *(flat(oval(x + 70, box.bottom + 12, 90, 42), "#a9d9a0") for x in along),
        *(flat(oval(x, box.bottom + 14, 85, 32), "#86c480") for x in along),
        clip=rect(*box),
    )


def tuft() -> Node:
    return stroke("M-2 4Q-3-1-6-3M0 4V-6M2 4Q3-1 6-3", LEAF, 1.8)


def flower() -> Node:
    petals = (flat(oval(*around(0, 0, 3.6, 72 * i), 2.5), WHITE) for i in range(5))
    return group(*petals, flat(oval(0, 0, 2.2), GOLD))


def toadstool() -> Node:
    dots = (flat(oval(x, y, 1.9), WHITE) for x, y in ((-5, -11), (1, -15), (6, -10)))
    return group(
        inked(rect(-3, -9, 6, 9, 2), CREAM, 1.4),
        shaded("M-11-7C-11-22 11-22 11-7Q0-5-11-7Z", RED, *dots, width=1.4),
    )


@lru_cache(maxsize=32)
def bricks(box: Box, course: float = 13) -> Node:
    """A brick wall that fills the box. Each row of bricks is about `course` high."""
    rng = random.Random(7)
    courses = max(1, round(box.height / course))
    high = box.height / courses
    wide = 2.3 * course
    by_colour: dict[str, Path] = dict.fromkeys(BRICKS, ())
    for row in range(courses):
        for i in range(int(box.width / wide) + 2):
            brick = Box(box.x + (i - row % 2 / 2) * wide, box.y + row * high, wide, high).inset(0.8)
            by_colour[BRICKS[int(rng.random() * len(BRICKS))]] += rect(*brick)
    laid = (
        Shape(outline, colour, width=0.6, traced=True)
        for colour, outline in by_colour.items()
        if outline
    )
    return shaded(rect(*box), MORTAR, *laid, width=1.8)


def coping(x: float, y: float, width: float) -> Node:
    """The row of stones on top of a wall."""
    count = max(1, round(width / 40))
    each = width / count
    return group(*(inked(rect(x + i * each, y, each, 9, 3), "#ddd6c8", 1.6) for i in range(count)))


def _pennant(team: Team, paint: str) -> Node:
    """A flag on a pole whose foot is the origin. Its cut and emblem tell the teams apart."""
    if team == "south":
        cloth = "M1-46Q20-48 42-32Q20-22 1-18Z"
        emblem = "M6-26V-29H8Q8-41 18-39.5A2.2 2.2 0 1 1 20-36H17L19-29H21V-26Z"
    else:
        cloth = "M1-46Q20-49 40-45L31-33L40-20Q20-23 1-19Z"
        emblem = "M9-27V-32Q5-35 7-41L11-36Q16-40 21-36L25-41Q27-35 23-32V-27Z"
    return group(
        shaded(cloth, paint, flat("M0-23Q22-27 44-34V-10H0Z", shade(paint)), width=1.6),
        inked(emblem, legible_on(paint), 0.6, solid=True),
        tube("M0 0V-47", WOOD, 2.2, 1.4),
        inked(oval(0, -50, 3.2), GOLD, 1.4),
    )


def tower(team: Team, paint: str) -> Node:
    """A tower with a pennant. It is 54 wide and 70 high, and its origin is under its middle."""
    battlement = "M-27-52V-72H-16V-64H-5.5V-72H5.5V-64H16V-72H27V-52Z"
    return group(
        put(_pennant(team, paint), -10, -66, 0.86),
        bricks(Box(-23, -54, 46, 54), 11),
        shaded(battlement, "#ddd6c8", flat(rect(-28, -57, 56, 6), "#bfb6a4"), width=1.8),
        inked("M-6-20V-32A6 6 0 0 1 6-32V-20Z", "#4b3a3a", 1.6),
    )


@cache
def bench() -> Picture:
    """A bench for a goblin that is out. Its origin is where the goblin sits."""
    posts = (inked(rect(x, -38, 6, 56, 2), WOOD_DARK, 2.4) for x in (-38, 32))
    planks = (inked(rect(-46, y, 92, 11, 3), WOOD, 2.4) for y in (-36, -22))
    return Picture(
        group(*posts, *planks, inked(rect(-50, -7, 100, 13, 4), "#dfa964", 2.4)),
        Box(-53, -41, 106, 62),
    )


def centre_point() -> Node:
    """A chalk mark like that on a football pitch. It is flat, so nobody takes it for a prize."""
    return group(stroke(oval(0, 0, 10), CHALK, 2.5), flat(oval(0, 0, 2.5), CHALK))


@cache
def perch() -> Picture:
    """The Squig's stand over a single middle field, whose centre is the origin."""
    legs = (tube(f"M{x} -14V30", WOOD_DARK, 3.5, 1.5) for x in (-36, 36))
    return Picture(group(*legs, inked(rect(-43, -19, 86, 8, 3), WOOD, 1.8)), Box(-45, -21, 90, 56))
