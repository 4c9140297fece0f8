"""A die to fold, and stickers that turn an ordinary die into a colour die."""

import math
from dataclasses import replace

from gobbitsch.art.figures.dice import face_paint, mark
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, flat, group, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.game.editions.edition import with_rules
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.terms import FACES, Face
from gobbitsch.printing.sheet import BODY, PrintContext, cut, fold, footer, glue_tab, sheet

SIDE = 30
_TAB = 8
_STICKER = 13  # It fits the flat part of an ordinary 16 mm die.
_ON_A_SHEET = 2
_BLOCK = Box(0, 0, BODY.width, BODY.height / _ON_A_SHEET)

# The net is a cross on its side, in which opposite faces add up to 7.
NET = {(0, 1): 2, (1, 1): 1, (2, 1): 5, (3, 1): 6, (1, 0): 3, (1, 2): 4}
_UP = (0, -1)
_RIGHT = (1, 0)
_DOWN = (0, 1)
_LEFT = (-1, 0)
# The folded cube has seven open edges, and each gets a tab on one of its two sides.
TABS = {((c, 1), direction) for c in (0, 2, 3) for direction in (_UP, _DOWN)} | {((0, 1), _LEFT)}


def die_sheets(context: PrintContext, pairs: int) -> list[Picture]:
    """Each pair gets a die, or three for the quick game. A spare fills the last sheet."""
    block = Picture(group(put(_net(context), _TAB + 1, 12), _stickers(context)), _BLOCK)
    note = context._(
        "Cut along the solid lines, fold along the dashed ones, and glue the tabs inside."
    )
    page = sheet(
        *(put(block, 0, n * _BLOCK.height) for n in range(_ON_A_SHEET)), footer(context, note)
    )
    dice = pairs * (QUICK_DICE if context.edition.rules.quick else 1)
    return [page] * math.ceil(dice / _ON_A_SHEET)


def _net(context: PrintContext) -> Node:
    sides: list[Node] = []
    edges: list[Node] = []
    for (column, row), side in NET.items():
        face = context.edition.rules.the_die.sides[side - 1]
        x = (column + 0.5) * SIDE
        y = (row + 0.5) * SIDE
        sides.append(put(_side(context, face, SIDE), x, y))
        for turn, direction in zip((0, 90, 180, 270), (_UP, _RIGHT, _DOWN, _LEFT), strict=True):
            joined = (column + direction[0], row + direction[1]) in NET
            if not (joined and direction in (_UP, _LEFT)):  # A fold drawn twice would look solid.
                edge = _edge(context, joined=joined, tab=((column, row), direction) in TABS)
                edges.append(put(edge, x, y, turn=turn))
    return group(*sides, *edges)


def _side(context: PrintContext, face: Face, size: float) -> Node:
    """Draws one side of the die. In outline, it has the name of the colour to fill it with."""
    paint = face_paint(context.edition, face)
    ground = flat(rect(-size / 2, -size / 2, size, size), paint or WHITE)
    if not (paint and context.outline):
        return group(ground, put(mark(face, paint), scale=size / 100))
    name = label(context.names.face(face), 0, size * 0.36, max(2.4, size / 9), size * 0.85)
    return group(ground, put(mark(face, paint), 0, -size * 0.1, size / 110), name)


def _edge(context: PrintContext, *, joined: bool, tab: bool) -> Node:
    """Draws the upper edge of a side whose middle is the origin."""
    half = SIDE / 2
    edge = line((-half, -half), (half, -half))
    if not tab:
        return fold(edge) if joined else cut(edge)
    corners = (
        (-half, -half),
        (_TAB - half, -half - _TAB),
        (half - _TAB, -half - _TAB),
        (half, -half),
    )
    return glue_tab(corners, context._("glue"), 16)


def _stickers(context: PrintContext) -> Node:
    _ = context._
    left = 138
    width = 45
    size = _STICKER / context.scale  # A real die doesn't grow with the paper.
    first = left + width / 2 - size / 2
    colour_game = replace(context, edition=with_rules(context.edition, die="colours"))
    edge = cut(rect(-size / 2, -size / 2, size, size))
    stickers = []
    for index, face in enumerate(FACES):
        row, column = divmod(index, 2)
        sticker = group(_side(colour_game, face, size), edge)
        stickers.append(put(sticker, first + size * column, 48 + size * row))
    text = _("For the colour game: glue these onto an ordinary die, one on each side.")
    return group(
        label(_("Stickers"), left + width / 2, 16, 5, width),
        paragraph_to_fit(text, Box(left, 21, width, 17), 3.3, anchor="middle"),
        *stickers,
    )
