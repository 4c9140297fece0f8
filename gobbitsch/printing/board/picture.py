"""The printed board in one piece, as an SVG or a PNG."""

from dataclasses import replace

from gobbitsch.art.raster import picture_png
from gobbitsch.art.scene import Picture, outlined
from gobbitsch.art.svg import to_svg
from gobbitsch.art.text import in_curves
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.sheet import PrintContext

_INCH = 25.4
_PNG_DPI = 200
_SVG_DPI = 96


def whole_board(context: PrintContext, *, large: bool, blank: bool) -> Picture:
    plan = replace(plan_board(context.edition, large=large, scale=context.scale), is_whole=True)
    return board_face(context, plan, blank=blank)


def board_svg(board: Picture, context: PrintContext) -> bytes:
    """The SVG has its letters as curves, so that it needs no font."""
    picture = outlined(in_curves(board)) if context.outline else in_curves(board)
    height = round(board.box.height * context.scale * _SVG_DPI / _INCH, 2)
    return to_svg(picture, height=height, label=context.names.title).encode()


def board_png(board: Picture, context: PrintContext) -> bytes:
    return picture_png(board, context.scale * _PNG_DPI / _INCH, outline=context.outline)
