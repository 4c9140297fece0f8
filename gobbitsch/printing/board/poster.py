"""The large board on one page, for a copy shop."""

from dataclasses import replace

from gobbitsch.art.paths import Point
from gobbitsch.art.scene import Box, Picture, group, put
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import BoardPlan, plan_board
from gobbitsch.printing.sheet import BODY, SAFE, PrintContext, footer

_PAPERS: dict[Point, str] = {(420, 594): "A2", (594, 420): "A2", (594, 841): "A1"}
_MARGIN = 10
_FOOT = SAFE.height - BODY.height
_WIDEST_MEADOW = 28
_HIGHEST_SKY = 26


def poster(context: PrintContext, *, blank: bool) -> Picture:
    """Draws the board on the smallest paper that holds it. The picture's box is that paper."""
    plan = replace(plan_board(context.edition, large=True), sky=0, is_whole=True)
    size = next(size for size in _PAPERS if min(_spare(plan, size)) >= 0)
    paper = Box(0, 0, *size)
    across = _spare(plan, size)[0] / 2 / plan.zoom
    meadow = min(plan.fields.x / plan.zoom + across, _WIDEST_MEADOW)
    plan = replace(plan, meadow=meadow)
    down = _spare(plan, size)[1] / 2 / plan.zoom  # Wider walls may need fewer rows.
    plan = replace(plan, sky=min(down, _HIGHEST_SKY))
    left = (paper.width - plan.width) / 2
    top = (paper.height - _FOOT - plan.box.height) / 2
    note = context._("For the copy shop: print this page on {size}, at 100 %.").format(
        size=_PAPERS[size]
    )
    foot = put(footer(context, note, plan.width), left, top + plan.box.height - BODY.height)
    return Picture(group(put(board_face(context, plan, blank=blank), left, top), foot), paper)


def _spare(plan: BoardPlan, paper: Point) -> Point:
    """How much of a paper's printable width and height the board leaves free."""
    width, height = paper
    return width - 2 * _MARGIN - plan.width, height - 2 * _MARGIN - _FOOT - plan.box.height
