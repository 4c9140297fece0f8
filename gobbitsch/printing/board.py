"""The board's sheets: one, or several with a map of how they join."""

from gobbitsch.art.palette import GOLD, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put
from gobbitsch.art.text import label
from gobbitsch.printing.board_face import board_face
from gobbitsch.printing.board_plan import plan_board
from gobbitsch.printing.sheet import BODY, LINE, SAFE, PrintContext, cut, footer, sheet

_MAP = Box(SAFE.right - 22, SAFE.bottom - 22, 21.5, 21.5)


def board_sheets(
    context: PrintContext, *, large: bool = False, blank: bool = False
) -> list[Picture]:
    _ = context.translator
    plan = plan_board(context.edition, large=large)
    face = board_face(context, plan, blank=blank)
    grid = plan.tiles()
    tiles = [tile for row in grid for tile in row]
    if len(tiles) == 1:
        note = _("Give every field a face: fill in its pips, or colour it.") if blank else ""
        return [sheet(put(face, 0, (BODY.height - plan.box.height) / 2), footer(_, note))]

    sheets = []
    for number, tile in enumerate(tiles, 1):
        piece = group(face, cut(rect(*tile.inset(LINE / 2))), clip=rect(*tile))
        note = _("Part {number} of {count}. Cut it out, and tape the parts together at the back.")
        sheets.append(
            sheet(
                put(piece, (BODY.width - tile.width) / 2 - tile.x, -tile.y),
                footer(_, note.format(number=number, count=len(tiles)), _MAP.x - 3),
                _assembly_map(len(grid[0]), len(grid), number),
            )
        )
    return sheets


def _assembly_map(columns: int, rows: int, this: int) -> Node:
    size = _MAP.height / max(columns, rows, 2)
    cells: list[Node] = []
    for index in sorted(range(columns * rows), key=lambda index: index + 1 == this):
        row, column = divmod(index, columns)
        cell = Box(
            _MAP.right - (columns - column) * size, _MAP.bottom - (rows - row) * size, size, size
        )
        here = index + 1 == this
        cells += [
            inked(rect(*cell.inset(0.25 * here)), GOLD if here else WHITE, 0.8 if here else LINE),
            label(str(index + 1), *cell.centre, size * 0.55, size, bold=here),
        ]
    return group(*cells)
