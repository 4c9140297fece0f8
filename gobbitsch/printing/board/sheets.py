"""The board's sheets: one, or several with a map of how they join."""

from gobbitsch.art.palette import GOLD, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put
from gobbitsch.art.text import label
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import FLAP, plan_board
from gobbitsch.printing.sheet import (
    BODY,
    LINE,
    SAFE,
    PrintContext,
    cut,
    footer,
    glue_tab,
    sheet,
)

_MAP = Box(SAFE.right - 22, SAFE.bottom - 16, 21.5, 15.5)


def board_sheets(context: PrintContext, *, large: bool, blank: bool) -> list[Picture]:
    _ = context._
    plan = plan_board(context.edition, large=large, scale=context.scale)
    face = board_face(context, plan, blank=blank)
    grid = plan.tiles()
    tiles = [tile for row in grid for tile in row]
    if len(tiles) == 1:
        note = _("Give every field a face: fill in its pips, or colour it.") if blank else ""
        return [sheet(put(face, 0, (BODY.height - plan.box.height) / 2), footer(context, note))]

    sheets = []
    for number, tile in enumerate(tiles, 1):
        piece = group(face, cut(rect(*tile.inset(LINE / 2))), clip=rect(*tile))
        flaps = []
        width = tile.width
        if tile.right < plan.box.right - 1:
            flaps.append(put(_flap(context, tile.height), tile.right, tile.centre[1], turn=-90))
            width += FLAP
        if tile.bottom < plan.box.bottom - 1:
            flaps.append(put(_flap(context, tile.width), tile.centre[0], tile.bottom))
        note = _(
            "Part {number} of {count}. Cut it out with its flaps. Glue the next parts on them."
        )
        laid = put(group(piece, *flaps), (BODY.width - width) / 2 - tile.x, -tile.y)
        foot = footer(context, note.format(number=number, count=len(tiles)), _MAP.x - 3)
        sheets.append(sheet(laid, foot, _assembly_map(len(grid[0]), len(grid), number)))
    return sheets


def _flap(context: PrintContext, length: float) -> Node:
    """Draws a flap for glue below an edge, whose middle is the origin."""
    half = length / 2 - LINE
    corners = (-half, 0), (FLAP - half, FLAP), (half - FLAP, FLAP), (half, 0)
    return glue_tab(corners, context._("glue here, don’t cut off"), length - 3 * FLAP, "#ece5d6")


def _assembly_map(columns: int, rows: int, this: int) -> Node:
    """Draws all parts of the board. `this` one comes last, since its line is thicker."""
    size = min(_MAP.width / columns, _MAP.height / max(rows, 2))
    cells: list[Node] = []
    for index in sorted(range(columns * rows), key=lambda index: index + 1 == this):
        row, column = divmod(index, columns)
        x = _MAP.right - (columns - column) * size
        cell = Box(x, _MAP.bottom - (rows - row) * size, size, size)
        here = index + 1 == this
        cells += [
            inked(rect(*cell.inset(0.25 * here)), GOLD if here else WHITE, 0.8 if here else LINE),
            label(str(index + 1), *cell.centre, size * 0.55, size, bold=here),
        ]
    return group(*cells)
