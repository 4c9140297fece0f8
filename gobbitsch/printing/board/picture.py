"""The printed board in one piece, as an SVG or a PNG."""

import io
from dataclasses import replace

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.pdf import PdfPainter
from gobbitsch.art.raster import as_png
from gobbitsch.art.scene import Picture, outlined
from gobbitsch.art.svg import to_svg
from gobbitsch.art.text import in_curves
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.sheet import PrintContext

_PIXELS_A_POINT = 200 / 72
_PIXELS_A_MILLIMETRE = 96 / 25.4  # An SVG has 96 pixels an inch.


def whole_board(context: PrintContext, *, large: bool, blank: bool) -> Picture:
    plan = replace(plan_board(context.edition, large=large, scale=context.scale), is_whole=True)
    return board_face(context, plan, blank=blank)


def board_svg(board: Picture, context: PrintContext) -> bytes:
    """The SVG has its letters as curves, so that it needs no font."""
    picture = outlined(in_curves(board)) if context.outline else in_curves(board)
    height = round(board.box.height * context.scale * _PIXELS_A_MILLIMETRE, 2)
    return to_svg(picture, height=height, label=context.names.title).encode()


def board_png(board: Picture, context: PrintContext) -> bytes:
    unit = context.scale * mm
    pdf = io.BytesIO()
    canvas = Canvas(pdf, (board.box.width * unit, board.box.height * unit))
    canvas.translate(0, board.box.height * unit)
    canvas.scale(unit, -unit)
    PdfPainter(canvas, outline=context.outline).paint(in_curves(board))
    canvas.showPage()
    canvas.save()
    return as_png(pdf.getvalue(), 0, _PIXELS_A_POINT)
