"""Packs the tokens onto as few sheets as they need."""

from collections.abc import Sequence
from itertools import count

from gobbitsch.art.scene import Node, Picture, put
from gobbitsch.printing.options import Tokens
from gobbitsch.printing.sheet import BODY, LINE, TOKEN, PrintContext, footer, sheet
from gobbitsch.printing.tokens import length_of, pieces

COLUMNS = int(BODY.width // TOKEN)


def token_sheets(context: PrintContext, style: Tokens, pairs: int) -> list[Picture]:
    _ = context.translator
    discs = _("Cut out the discs. The small Göffel lies on top of its carrier.")
    standees = _(
        "Best on card. Fold each standee in the middle, glue it, and bend its feet outwards. "
        "Glue only the Göffel’s prongs, and slide its open end over the carrier."
    )
    either = _("Play with the standees or with the discs. One Göffel is enough.")
    note = {"discs": discs, "standees": standees, "both": f"{either} {standees}"}[style]
    columns = _pack(pieces(context, style) * pairs)
    return [
        sheet(*_lay_out(columns[first : first + COLUMNS]), footer(_, note))
        for first in range(0, len(columns), COLUMNS)
    ]


def pairs_to_a_sheet(context: PrintContext, style: Tokens) -> int:
    """One, if a pair needs more than a sheet."""
    set_of_one = pieces(context, style)
    return next(n for n in count(1) if len(_pack(set_of_one * (n + 1))) > COLUMNS)


def _pack(loose: Sequence[Picture]) -> list[list[Picture]]:
    """The long ones first, each into the first column with room."""
    columns: list[list[Picture]] = []
    for piece in sorted(loose, key=length_of, reverse=True):
        room = (c for c in columns if sum(map(length_of, [*c, piece])) <= BODY.height)
        if (column := next(room, None)) is None:
            columns.append(column := [])
        column.append(piece)
    return columns


def _lay_out(columns: Sequence[Sequence[Picture]]) -> list[Node]:
    """Neighbours touch, so that one cut serves two."""
    laid: list[Node] = []
    for number, column in enumerate(columns):
        x = (BODY.width - COLUMNS * TOKEN) / 2 + (number + 0.5) * TOKEN
        top = LINE
        for piece in column:
            laid.append(put(piece, x, top + length_of(piece) / 2))
            top += length_of(piece)
    return laid
