"""A box to fold for the tokens: a lid and a tray, each from one sheet."""

from typing import NamedTuple

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.palette import MEADOW, WHITE
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, put
from gobbitsch.art.text import paragraph_to_fit
from gobbitsch.printing.landscape import in_units
from gobbitsch.printing.pieces.cover import cover
from gobbitsch.printing.rules.rule_texts import RuleTexts
from gobbitsch.printing.sheet import BODY, PrintContext, cut, fold, footer, glue_tab, sheet

_TAB = 18
_TAPER = 4
_SCENERY_UNIT = 0.5


class BoxHalf(NamedTuple):
    """The measures of the lid or of the tray."""

    length: float
    width: float
    depth: float

    @property
    def panel(self) -> Box:
        return Box(-self.length / 2, -self.width / 2, self.length, self.width)


TRAY = BoxHalf(164, 110, 36)
LID = BoxHalf(TRAY.length + 2, TRAY.width + 2, 24)  # It slides over a tray of card.


def box_sheets(context: PrintContext) -> list[Picture]:
    _ = context._
    how = _("Cut along the solid lines, fold along the dashed ones, and glue the tabs inside.")
    lid = _net(context, LID, cover(context, LID.panel))
    tray = _net(context, TRAY, _underside(context))
    notes = _("The lid, best on card."), _("The tray, best on card.")
    return [
        sheet(put(net, *BODY.centre, turn=-90), footer(context, f"{note} {how}"))
        for net, note in zip((lid, tray), notes, strict=True)
    ]


def _net(context: PrintContext, half: BoxHalf, panel: Node) -> Node:
    """Draws a panel with a wall on each edge. The long walls have a tab at both ends."""
    walls = []
    lines = []
    for turn in (0, 90, 180, 270):
        is_long = turn % 180 == 0
        along, away = (half.length, half.width) if is_long else (half.width, half.length)
        wall = Box(-along / 2, away / 2, along, half.depth)
        art = _lid_wall(context, wall, is_long) if half == LID else _tray_wall(wall)
        ends = (_end(context, wall, side, has_tab=is_long) for side in (-1, 1))
        hinge = fold(line((wall.x, wall.y), (wall.right, wall.y)))
        rim = cut(line((wall.x, wall.bottom), (wall.right, wall.bottom)))
        walls.append(put(art, turn=turn))
        lines.append(put(group(*ends, hinge, rim), turn=turn))
    return group(panel, *walls, *lines)


def _end(context: PrintContext, wall: Box, side: int, *, has_tab: bool) -> Node:
    """Draws a wall's left or right end."""
    x = side * wall.right
    if not has_tab:
        return cut(line((x, wall.y), (x, wall.bottom)))
    tip = x + side * _TAB
    corners = (x, wall.y), (tip, wall.y + _TAPER), (tip, wall.bottom - _TAPER), (x, wall.bottom)
    return glue_tab(corners, context._("glue"), _TAB - 2)


def _lid_wall(context: PrintContext, wall: Box, is_long: bool) -> Node:
    """A wall of the lid, which says on the shelf what is inside."""
    room = wall.inset(4)
    title = paragraph_to_fit(context.title, room, 9, bold=True, anchor="middle", fill=WHITE)
    return group(flat(rect(*wall), MEADOW), title if is_long else fit(logo(), room))


def _tray_wall(wall: Box) -> Node:
    """The bricks overlap the wall, so that their frame doesn't hide a dashed line."""
    bricks = scenery.bricks(in_units(wall.inset(-1), _SCENERY_UNIT), 18)
    return group(put(bricks, scale=_SCENERY_UNIT), clip=rect(*wall))


def _underside(context: PrintContext) -> Node:
    story = RuleTexts(context).story()
    return group(
        fit(logo(), Box(-45, -38, 90, 26)),
        paragraph_to_fit(story, Box(-62, -6, 124, 42), 5.4, anchor="middle"),
    )
