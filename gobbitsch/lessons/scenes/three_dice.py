"""Of all goblins, those who get a six with the first die, the second or the third."""

from collections.abc import Mapping, Sequence

from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, SKIN, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, inked, put, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.look import Look
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.scenes.props import caption, staged

PAINTS = (GOLD_DARK, GOLD, GOLD_LIGHT, "#dfe3e8")
_ROWS = 12
_CELL = 31


def stands(look: Look, groups: Sequence[int], seats_in_all: int) -> Node:
    """Column by column, so that each group is a block. The last group has no six."""
    paints = [*PAINTS[: len(groups) - 1], PAINTS[-1]]
    seats = [paint for paint, count in zip(paints, groups, strict=True) for _seat in range(count)]
    parts: list[Node] = []
    for index in range(seats_in_all):
        column, row = divmod(index, _ROWS)
        seat = Box(8 + column * _CELL, 14 + row * _CELL, _CELL, _CELL)
        head = goblin_head("south", look.team_paint("south"), index % 4)
        parts.append(flat(rect(*seat.inset(0.6), 4), seats[index] if index < len(seats) else CREAM))
        if index < len(seats):
            parts.append(fit(head, seat.inset(3)))
    return group(*parts)


def legend(lines: Sequence[tuple[str, str]], top: float, step: float, size: float = 25) -> Node:
    """The last line is for those without a six."""
    paints = [*PAINTS[: len(lines) - 1], PAINTS[-1]]
    parts = list[Node]()
    for index, ((what, count), paint) in enumerate(zip(lines, paints, strict=True)):
        y = top + index * step
        parts += [
            inked(rect(584, y - 13, 26, 26, 6), paint),
            label(what, 620, y, size * 0.85, 180, anchor="start", bold=False),
            label(count, 894, y, size, 86, anchor="end"),
        ]
    return group(*parts)


def after_a_miss(counts: Mapping[Face, int], _: Translator) -> Node:
    parts: list[Node] = [
        inked(rect(582, 224, 314, 172, 14), CREAM),
        caption(_("The next die after a miss"), 739, 242, 19, 296),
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


def tree_to_fill_in(start: int, _: Translator) -> Picture:
    """A branch for each die, with boxes for the counts."""
    parts: list[Node] = []
    for column in range(4):
        x = 10 + 236 * column
        parts.append(inked(rect(x, 44, 150, 66, 12), WHITE, 2.5))
        parts.append(caption(_("no six yet") if column else _("goblins"), x + 75, 22, 23, 166))
        if column < 3:
            arrows = f"M{x + 154} 77h78m-12-9l12 9l-12 9M{x + 75} 114v48m-9-12l9 12l9-12"
            parts += [stroke(arrows, width=3), inked(rect(x, 166, 150, 66, 12), WHITE, 2.5)]
            parts.append(put(die(WALL_FACE), x + 112, 138, 0.4))
            parts.append(caption(_("Die {number}").format(number=column + 1), x + 34, 138, 21, 70))
    return staged(*parts, caption(start, 85, 77, 34), box=Box(0, 0, 880, 238))
