"""Pictures for the answers to a guess, for children who can't read yet."""

import math
from functools import lru_cache

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.palette import BRICKS, INK, LAWN, WHITE
from gobbitsch.art.paths import around, oval, polygon, rect
from gobbitsch.art.scene import Node, Picture, group, inked, put, stroke
from gobbitsch.game.terms import WALL_FACE


@lru_cache(maxsize=8)
def pie(share: float) -> Picture:
    if not share:
        return Picture(inked(oval(0, 0, 44), WHITE, 5), marks.SQUARE)
    rim = [around(0, 0, 44, step * 6 * share) for step in range(61)]
    piece = inked(polygon((0, 0), *rim), marks.GO, 0.1, solid=True)
    return Picture(
        group(inked(oval(0, 0, 44), WHITE), piece, stroke(oval(0, 0, 44), INK, 5)), marks.SQUARE
    )


@lru_cache(maxsize=4)
def two_towers(sixes: int) -> Picture:
    """Beside a tower of three ones."""
    parts: list[Node] = []
    for x, face, height in ((-22, 1, 3), (22, WALL_FACE, sixes)):
        parts += [inked(rect(x - 17, 2 - 12 * n, 34, 12, 2), BRICKS[n % 4]) for n in range(height)]
        parts.append(put(die(face), x, 33, 0.33))
    return Picture(group(*parts), marks.SQUARE)


@lru_cache(maxsize=1)
def equal_sign() -> Picture:
    return Picture(stroke("M-26-13H26M-26 13H26", INK, 12), marks.SQUARE)


@lru_cache(maxsize=8)
def boards(count: int) -> Picture:
    if count == 1:  # a plain square would look like a box to tick
        return icons.blank_board()
    columns = max(3, math.ceil(math.sqrt(count)))
    size = 96 / columns
    used = min(columns, count)
    left = -used * size / 2
    top = -math.ceil(count / used) * size / 2
    places = (divmod(index, used) for index in range(count))
    squares = (
        inked(rect(left + c * size, top + r * size, 0.8 * size, 0.8 * size, 0.15 * size), LAWN, 1.5)
        for r, c in places
    )
    return Picture(group(*squares), marks.SQUARE)
