"""How large a printed board is, and how it is spread over sheets."""

import math
from dataclasses import dataclass
from itertools import pairwise

from gobbitsch.art.paths import Point
from gobbitsch.art.scene import Box
from gobbitsch.game.edition import Edition
from gobbitsch.game.terms import Field, column_and_row
from gobbitsch.printing.sheet import BODY, TOKEN

SMALLEST_FIELD = 33  # a token in the middle still leaves the corners' faces free
TILED_FIELD = 42  # takes a miniature on a 32 mm base
LARGEST_FIELD = 52
SIDE = 8
RIBBON = 8.5
PLACE = TOKEN + 0.8  # from one goblin's place to the next
PLAQUE = 24
_WALL_EDGE = 1.7
_TILE = Box(0, 0, BODY.width - 1, BODY.height - 10)  # leaves room for the assembly map


@dataclass(frozen=True)
class BoardPlan:
    """In millimetres, from the top left corner of the whole board.

    `zoom` enlarges the walls and the edge of a large version along with its fields.
    """

    edition: Edition
    field_size: float
    zoom: float = 1.0

    @property
    def width(self) -> float:
        """A narrow board gets wider edges, so that its walls still have room."""
        return max(BODY.width, self.edition.board.width * self.field_size + 2 * SIDE * self.zoom)

    @property
    def wall_rows(self) -> int:
        return math.ceil(self.edition.rules.goblins / _places_in_a_row(self.width / self.zoom))

    @property
    def wall_depth(self) -> float:
        return _wall_depth(self.wall_rows) * self.zoom

    @property
    def fields(self) -> Box:
        board = self.edition.board
        width = board.width * self.field_size
        height = board.height * self.field_size
        return Box((self.width - width) / 2, self.wall_depth, width, height)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.fields.bottom + self.wall_depth)

    def field(self, field: Field) -> Box:
        column, row = column_and_row(field)
        size = self.field_size
        return Box(self.fields.x + column * size, self.fields.bottom - (row + 1) * size, size, size)

    def places(self) -> list[Point]:
        """Where goblins stand: from the middle of the wall's front edge, before the zoom."""
        goblins = self.edition.rules.goblins
        rows = self.wall_rows
        return [
            (
                (-1) ** (n + 1) * (PLAQUE / 2 + PLACE * (n // (2 * rows) + 0.5) + 1),
                _WALL_EDGE / 2 + PLACE * (n // 2 % rows + 0.5),
            )
            for n in range(goblins)
        ]

    def tiles(self) -> list[list[Box]]:
        """The board's pieces, row by row. Every seam is an edge of fields."""
        box = self.box
        fields = self.fields
        board = self.edition.board
        if box.width <= BODY.width + 1e-6 and box.height <= BODY.height + 1e-6:
            return [[box]]
        widest = BODY.width if box.width <= BODY.width else _TILE.width
        xs = _seams(box.width, fields.x, board.width, self.field_size, widest)
        ys = _seams(box.height, fields.y, board.height, self.field_size, _TILE.height)
        return [
            [Box(x, y, right - x, bottom - y) for x, right in pairwise(xs)]
            for y, bottom in pairwise(ys)
        ]


def plan_board(edition: Edition, *, large: bool = False) -> BoardPlan:
    board = edition.board
    if large:
        size: float = 80 if max(board.width, board.height) <= 4 else 56
        return BoardPlan(edition, size, size / TILED_FIELD)
    rows = math.ceil(edition.rules.goblins / _places_in_a_row(BODY.width))
    across = BODY.width - 2 * SIDE
    down = BODY.height - 2 * _wall_depth(rows)
    size = min(LARGEST_FIELD, across / board.width, down / board.height)
    return BoardPlan(edition, size if size >= SMALLEST_FIELD else TILED_FIELD)


def _places_in_a_row(width: float) -> int:
    return 2 * int((width - PLAQUE - 4) / 2 // PLACE)


def _wall_depth(rows: int) -> float:
    return _WALL_EDGE + rows * PLACE + RIBBON


def _seams(length: float, edge: float, fields: int, size: float, room: float) -> list[float]:
    """Cut a length into the fewest pieces that fit, with about as many fields in each."""
    for pieces in range(1, fields + 1):
        seams = [0, *(edge + size * round(fields * i / pieces) for i in range(1, pieces)), length]
        if all(end - start <= room for start, end in pairwise(seams)):
            return seams
    return [0, *(edge + size * i for i in range(fields + 1)), length]
