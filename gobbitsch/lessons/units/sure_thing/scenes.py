"""A crowd waits on the wall, and each try lets some of it in."""

from collections.abc import Sequence

from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Box, Node, Picture, put
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import Face
from gobbitsch.lessons.scenes.props import (
    MOST_HEADS,
    caption,
    crowd,
    dice_in_a_row,
    shared_out,
    staged,
    wall,
)

_WALL = 152
_LAWN = 196


def waiting(
    look: Look,
    inside: Sequence[int],
    total: int,
    tries: int,
    heads: int,
    _: Translator,
    last: Sequence[Face] = (),
) -> Picture:
    """`inside` is how many got in at each try so far. A column shows who waits before a try."""
    width = 900 / (tries + 1)
    heads = min(heads, MOST_HEADS)
    drawn = shared_out([*inside, total - sum(inside)], heads)
    parts: list[Node] = [wall(6, _WALL, 888, _LAWN - _WALL)]
    for column in range(len(inside) + 1):
        x = width * (column + 0.5)
        left = total - sum(inside[:column])
        room = Box(x - width / 2 + 16, 44, width - 32, _WALL - 48)
        text = _("{count} waiting").format(count=decimal(left, _, 0))
        parts += [
            caption(text, x, 24, 27, width - 8),
            crowd(look, sum(drawn[column:]), room, heads),
        ]
        if column < len(inside):
            text = _("{count} in").format(count=decimal(inside[column], _, 0))
            parts += [
                put(marks.arrow(marks.GO), x - width * 0.3, _LAWN + 16, 0.4, 180),
                caption(
                    _("Try {number}").format(number=column + 1), x + 10, _LAWN + 18, 24, width * 0.5
                ),
                put(marks.arrow(), x + width / 2, _WALL + 22, 0.4, 90),
                crowd(look, drawn[column], room._replace(y=_LAWN + 46), heads),
                caption(text, x, 376, 27, width - 8),
            ]
    if last:
        parts.append(dice_in_a_row(last, 900 - width / 2, 296, min(64, width * 0.8 / len(last))))
    return staged(*parts, horizon=_LAWN)
