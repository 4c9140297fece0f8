"""Packs the tokens onto as few sheets as they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from gobbitsch.art.scene import Node, Picture, group, put
from gobbitsch.printing.options import Tokens
from gobbitsch.printing.pieces.tokens import blank_pieces, length_of, pieces
from gobbitsch.printing.sheet import BODY, LINE, TOKEN, PrintContext, footer, sheet


@dataclass(frozen=True)
class TokenSheets:
    """`zoom` is the board's zoom, so that the tokens grow with the board."""

    context: PrintContext
    style: Tokens
    zoom: float
    blank: bool = False
    square: bool = False  # A class gets squares in place of discs.

    def for_pairs(self, pairs: int) -> list[Picture]:
        columns = self._pack(self._of_one_pair() * pairs)
        foot = footer(self.context, self._note())
        return [
            sheet(self._lay_out(columns[first : first + self._columns]), foot)
            for first in range(0, len(columns), self._columns)
        ]

    def pairs_to_a_sheet(self) -> int:
        """How many pairs' tokens fit on a sheet. It is 1 even if one pair needs more sheets."""
        set_of_one = self._of_one_pair()
        return next(n for n in count(1) if len(self._pack(set_of_one * (n + 1))) > self._columns)

    @property
    def _columns(self) -> int:
        return int(BODY.width // (TOKEN * self.zoom))

    def _of_one_pair(self) -> list[Picture]:
        draw = blank_pieces if self.blank else pieces
        return draw(self.context, self.style, square=self.square)

    def _note(self) -> str:
        _ = self.context._
        if self.blank:
            return _("Draw your own goblins and your own Squig, and cut them out.")
        discs = _("Cut out the discs. The small Göffel lies on top of its carrier.")
        if self.square:
            discs = _(
                "Cut the columns apart first, and then the squares. "
                "The Göffel lies under its carrier, turned so that its corners show."
            )
        standees = _(
            "Best on card. Fold each standee in the middle, glue it, and bend its feet outwards. "
            "Glue only the Göffel’s prongs, and slide its open end over the carrier."
        )
        either = _("Play with the standees or with the discs. One Göffel is enough.")
        return {"discs": discs, "standees": standees, "both": f"{either} {standees}"}[self.style]

    def _pack(self, loose: Sequence[Picture]) -> list[list[Picture]]:
        """Puts each piece into the first column that has room, starting with the longest."""
        height = BODY.height / self.zoom
        columns: list[list[Picture]] = []
        for piece in sorted(loose, key=length_of, reverse=True):
            for column in columns:
                if sum(map(length_of, [*column, piece])) <= height:
                    column.append(piece)
                    break
            else:
                columns.append([piece])
        return columns

    def _lay_out(self, columns: Sequence[Sequence[Picture]]) -> Node:
        """Lays the pieces edge to edge, so that one cut serves two of them."""
        laid: list[Node] = []
        for number, column in enumerate(columns):
            top = LINE
            for piece in column:
                laid.append(put(piece, (number + 0.5) * TOKEN, top + length_of(piece) / 2))
                top += length_of(piece)
        return put(group(*laid), (BODY.width - self._columns * TOKEN * self.zoom) / 2, 0, self.zoom)
