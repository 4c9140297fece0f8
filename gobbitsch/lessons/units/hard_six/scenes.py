"""Six towers, which grow by a brick for each roll."""

from collections.abc import Mapping
from functools import lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.scenery import bricks
from gobbitsch.art.palette import BRICKS
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.scenes.props import caption, snip, staged

_GROUND = 318
_TALLEST = 270
_BRICK = 18
_WIDE = 92


def towers(
    look: Look, counts: Mapping[Face, int], _: Translator, last: Face | None = None
) -> Picture:
    """Draw a tower for each face. Low ones have a brick for each roll, and tall ones are scaled."""
    unit = min(_BRICK, _TALLEST / max(1, *counts.values()))
    parts: list[Node] = []
    for face in FACES:
        x = 405 + (face - 3.5) * 130
        top = _GROUND - counts[face] * unit
        if unit == _BRICK:
            for n in range(counts[face]):
                brick = rect(x - _WIDE / 2, _GROUND - (n + 1) * unit, _WIDE, unit, 3)
                parts.append(inked(brick, BRICKS[(n + face) % 4]))
        elif counts[face]:
            parts.append(bricks(Box(x - _WIDE / 2, top, _WIDE, _GROUND - top), 14))
        if face == last:
            parts.append(put(marks.ring(), x, 358, 0.74))
        parts += [
            put(die(face), x, 358, 0.62),
            caption(decimal(counts[face], _, 0), x, top - 20, 32, 125),
        ]
    return staged(*parts, put(snip(look), 840, _GROUND + 50), horizon=_GROUND)


@lru_cache(maxsize=4)
def two_towers(sixes: int) -> Picture:
    """Draw a tower of so many sixes beside a tower of three ones."""
    parts: list[Node] = []
    for x, face, height in ((-22, 1, 3), (22, WALL_FACE, sixes)):
        parts += [inked(rect(x - 17, 2 - 12 * n, 34, 12, 2), BRICKS[n % 4]) for n in range(height)]
        parts.append(put(die(face), x, 33, 0.33))
    return Picture(group(*parts), marks.SQUARE)
