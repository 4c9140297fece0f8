"""Lesson 5's pictures, which sort the goblins by the die that brought their first six."""

from collections.abc import Mapping, Sequence

from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import CREAM, GOLD, INK, SKIN, WHITE
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Shape, fit, flat, group, inked, put, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.scenes.props import caption

_PAINTS = ("#d97f00", "#ffb800", "#ffe766", "#9fb2c8")
_EMPTY = "#8a7a5c"
_ROWS = 12
_CELL = 31


def _paints(groups: Sequence[int]) -> list[str]:
    """A shade of gold for each die so far, and grey for the last group, which has no six."""
    return [*_PAINTS[: len(groups) - 1], _PAINTS[-1]]


def seated_goblins(look: Look, groups: Sequence[int], seats_in_all: int) -> Node:
    """Seat the goblins by columns, so that each group is a block."""
    blocks = zip(_paints(groups), groups, strict=True)
    seats = [paint for paint, count in blocks for _seat in range(count)]
    parts: list[Node] = []
    for index in range(seats_in_all):
        column, row = divmod(index, _ROWS)
        seat = Box(8 + column * _CELL, 14 + row * _CELL, _CELL, _CELL)
        head = goblin_head("south", look, index % 4)
        if index < len(seats):
            parts += [flat(rect(*seat.inset(0.6), 4), seats[index]), fit(head, seat.inset(4))]
        else:
            parts.append(Shape(rect(*seat.inset(2), 4), WHITE, _EMPTY, 1.2))
    middle = 8 + _CELL * seats_in_all / _ROWS / 2
    return group(*parts, stroke(line((middle, 3), (middle, 397)), INK, 4))


def legend(groups: Sequence[int], _: Translator, top: float, step: float, size: float = 25) -> Node:
    """List each group's colour and size."""
    labels = [_("first six: die {number}").format(number=n) for n in range(1, len(groups))]
    lines = zip([*labels, _("no six")], groups, _paints(groups), strict=True)
    parts: list[Node] = []
    for index, (what, count, paint) in enumerate(lines):
        y = top + index * step
        parts += [
            inked(rect(584, y - 13, 26, 26, 6), paint),
            label(what, 620, y, size * 0.85, 180, anchor="start", bold=False),
            label(decimal(count, _, 0), 894, y, size, 86, anchor="end"),
        ]
    return group(*parts)


def after_a_miss(counts: Mapping[Face, int], _: Translator) -> Node:
    """Chart which face came next after a throw without a six."""
    parts: list[Node] = [
        inked(rect(582, 224, 314, 172, 14), CREAM),
        caption(_("After a throw with no six"), 739, 242, 19, 296),
    ]
    tallest = max(8, *counts.values())
    for face in FACES:
        x = 739 + (face - 3.5) * 50
        height = 72 * counts[face] / tallest
        parts += [
            inked(rect(x - 16, 352 - height, 32, height), GOLD if face == WALL_FACE else SKIN, 1.5),
            caption(decimal(counts[face], _, 0), x, 341 - height, 17, 47),
            put(die(face), x, 373, 0.34),
        ]
    return group(*parts)
