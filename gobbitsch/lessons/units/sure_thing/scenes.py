"""A crowd waits on the wall, and each try lets some of it in."""

import math
from collections.abc import Sequence
from functools import lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.scenes.props import caption, dice_in_a_row, scaled_down, staged, wall

_MOST_HEADS = 216
_WALL = 152
_LAWN = 196


def crowd_on_wall(
    look: Look,
    entering: Sequence[int],
    total: int,
    tries: int,
    heads: int,
    _: Translator,
    last: Sequence[Face] = (),
) -> Picture:
    """Draw a column for each try so far, with those who wait and those who are `entering`.

    At most `heads` of the `total` are drawn. `last` has the dice of the latest turn.
    """
    width = 900 / (tries + 1)
    heads = min(heads, _MOST_HEADS)
    drawn = scaled_down([*entering, total - sum(entering)], heads)
    parts: list[Node] = [wall(6, _WALL, 888, _LAWN - _WALL)]
    for column in range(len(entering) + 1):
        x = width * (column + 0.5)
        left = total - sum(entering[:column])
        room = Box(x - width / 2 + 16, 44, width - 32, _WALL - 48)
        text = _("{count} waiting").format(count=decimal(left, _, 0))
        parts += [
            caption(text, x, 24, 27, width - 8),
            _heads(look, sum(drawn[column:]), room, heads),
        ]
        if column < len(entering):
            name = _("Try {number}").format(number=column + 1)
            text = _("{count} in").format(count=decimal(entering[column], _, 0))
            parts += [
                put(marks.arrow(marks.GO), x - width * 0.3, _LAWN + 16, 0.4, 180),
                caption(name, x + 10, _LAWN + 18, 24, width * 0.5),
                put(marks.arrow(), x + width / 2, _WALL + 22, 0.4, 90),
                _heads(look, drawn[column], room._replace(y=_LAWN + 46), heads),
                caption(text, x, 376, 27, width - 8),
            ]
    if last:
        parts.append(dice_in_a_row(last, 900 - width / 2, 296, min(64, width * 0.8 / len(last))))
    return staged(*parts, horizon=_LAWN)


@lru_cache(maxsize=16)
def tries_marked(misses: int, *, then_hits: bool) -> Picture:
    """A cross for each try that failed, and a tick for the one that worked."""
    signs = [*[marks.cross()] * misses, *([marks.tick()] if then_hits else [])]
    width = 104 * max(3, len(signs))
    left = (width - 104 * len(signs)) / 2
    placed = (put(sign, left + 104 * n + 52, 52, 0.9) for n, sign in enumerate(signs))
    return Picture(group(*placed), Box(0, 0, width, 104))


def rolling_goblins(
    look: Look, good: Sequence[Face], count: int, frame: int
) -> tuple[Picture, Picture]:
    """Draw goblins with their dice, in frames of `frame` that hold equally many good faces.

    The second picture is for the key, and has the good ones circled.
    """
    ordered = sorted(FACES, key=lambda face: face not in good)
    kinds = len(FACES) // frame
    width = 84 * frame + 12
    frames = count // frame
    each_row = max(1, 9 // frame)
    parts: list[Node] = []
    rings: list[Node] = []
    for index in range(frames):
        row, column = divmod(index, each_row)
        box = Box(4 + column * (width + 16), 4 + 120 * row, width, 112)
        parts.append(inked(rect(*box, 14), WHITE))
        faces = ordered[index % kinds :: kinds]
        for n in range(frame):
            face = faces[(n + index) % frame]  # The good faces don't always come first.
            x = box.x + 48 + 84 * n
            head = goblin_head("south", look, (index + n) % 4)
            parts += [
                fit(head, Box(x - 34, box.y + 6, 68, 52)),
                put(die(face), x, box.y + 80, 0.44),
            ]
            if face in good:
                rings.append(stroke(rect(x - 39, box.y + 5, 78, 102, 32), INK, 5))
    whole = Box(0, 0, each_row * (width + 16), 120 * math.ceil(frames / each_row))
    return Picture(group(*parts), whole), Picture(group(*parts, *rings), whole)


def faces_in_frames(good: Sequence[Face], frames: int) -> Picture:
    """The six faces, dealt out so that each frame has as many good ones."""
    ordered = sorted(FACES, key=lambda face: face not in good)
    size = len(FACES) // frames
    width = 122 * size + 20
    parts: list[Node] = []
    for index in range(frames):
        left = 4 + index * (width + 40)
        parts.append(inked(rect(left, 4, width, 190, 22), WHITE, 3))
        for n, face in enumerate(ordered[index::frames]):
            x = left + 71 + 122 * n
            parts += [
                put(die(face), x, 72),
                put(marks.tick() if face in good else marks.cross(), x, 156, 0.44),
            ]
    return Picture(group(*parts), Box(0, 0, frames * (width + 40) - 32, 198))


def _heads(look: Look, count: int, box: Box, size_for: int) -> Node:
    """Fill the box with heads from below, at a size at which `size_for` of them would fit."""
    columns = next(
        n
        for n in range(1, size_for + 2)
        if math.ceil(size_for / n) * 0.7 * min(box.width / n, 84) <= box.height or n > size_for
    )
    width = min(box.width / columns, 84)
    left = box.centre[0] - min(columns, count) * width / 2
    heads = []
    for index in range(count):
        row, column = divmod(index, columns)
        place = Box(
            left + column * width, box.bottom - (row + 1) * width * 0.7, width, width * 0.75
        )
        heads.append(fit(goblin_head("south", look, index % 4), place))
    return group(*reversed(heads))
