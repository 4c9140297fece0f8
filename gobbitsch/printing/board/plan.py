"""How large a printed board is, and how it is spread over sheets."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from gobbitsch.art.paths import Point
from gobbitsch.art.scene import Box
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, Field, Team, column_and_row
from gobbitsch.printing.sheet import BODY, TOKEN

SMALLEST_FIELD = 33  # At this size a token still leaves the faces in the corners free.
_TILED_FIELD = 42  # This size takes a miniature on a 32 mm base.
_LARGEST_FIELD = 52
_MEADOW = 8
RIBBON = 6.2  # The team's name runs along the foot of its wall.
FIRST_ROW = 16  # The first places are this far from the fields.
PLACE = TOKEN + 0.8  # This is the distance from one goblin's place to the next.
PLAQUE = 24  # The face in the middle of a wall takes this width.
_ABOVE_THE_PLACES = 20  # From the middle of the last places to the edge, with the title.
_SKIES = range(14, -1, -2)  # A board gets the most extra sky that costs no extra sheet.
FLAP = 7
TILE = Box(0, 0, BODY.width - 1, BODY.height - 3)  # A piece and its flaps must fit in here.


@dataclass(frozen=True)
class BoardPlan:
    """A printed board's measures, in a sheet's units from the board's top left corner.

    `zoom` sizes the walls, the edge and the tokens along with the fields.
    """

    edition: Edition
    field_size: float
    zoom: float = 1.0
    meadow: float = _MEADOW  # The meadow beside the fields is at least this wide, before the zoom.
    sky: float = 0  # The sky is so much higher than it must be, before the zoom.
    is_whole: bool = False  # A picture of the whole board needn't fit on sheets.

    @property
    def width(self) -> float:
        """A narrow board gets wider edges, so that its walls still have room."""
        fields = self.edition.board.width * self.field_size
        return max(BODY.width, fields + 2 * self.meadow * self.zoom)

    @cached_property
    def wall_rows(self) -> int:
        """Both walls are as deep as the larger team needs."""
        return max(self._rows_of(team) for team in TEAMS)

    def _rows_of(self, team: Team) -> int:
        room = self.width / self.zoom - (PLAQUE if self.has_middle_seam else 0)
        return math.ceil(self.edition.rules.team_size(team) / _places_in_a_row(room))

    @property
    def has_middle_seam(self) -> bool:
        return any(math.isclose(x, self.width / 2) for x in self.seams_across)

    @property
    def plaque(self) -> float:
        """How far a wall's face lies from its middle, before the zoom, so that no seam cuts it."""
        return PLAQUE / 2 + 1 if self.has_middle_seam else 0

    @cached_property
    def seams_across(self) -> list[float]:
        """Where the board is cut, from left to right. The list includes its two edges."""
        if self.is_whole or self.width <= BODY.width + 1e-6:
            return [0, self.width]
        count = self.edition.board.width
        edge = (self.width - count * self.field_size) / 2
        return _seams(self.width, edge, count, self.field_size, TILE.width)

    @property
    def seams_down(self) -> list[float]:
        height = self.box.height
        if self.is_whole or (len(self.seams_across) == 2 and height <= BODY.height + 1e-6):
            return [0, height]
        count = self.edition.board.height
        return _seams(height, self.fields.y, count, self.field_size, TILE.height)

    @property
    def wall_depth(self) -> float:
        return (_wall_depth(self.wall_rows) + self.sky) * self.zoom

    @cached_property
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

    def places(self, team: Team = "south") -> list[Point]:
        """Where the goblins stand, from the middle of the wall's front edge, before the zoom."""
        goblins = self.edition.rules.team_size(team)
        rows = self._rows_of(team)
        gaps = (PLAQUE / 2 - self.plaque + 1, PLAQUE / 2 + self.plaque + 1)
        places = []
        for number in range(goblins):
            pair, is_right = divmod(number, 2)
            column, row = divmod(pair, rows)
            x = gaps[is_right] + PLACE * (column + 0.5)
            places.append((x if is_right else -x, FIRST_ROW + PLACE * row))
        return places

    def tiles(self) -> list[list[Box]]:
        """The board's pieces, row by row. Every seam is an edge of fields."""
        return [
            [Box(x, y, right - x, bottom - y) for x, right in pairwise(self.seams_across)]
            for y, bottom in pairwise(self.seams_down)
        ]


def plan_board(edition: Edition, *, large: bool = False, scale: float = 1) -> BoardPlan:
    """On paper of a larger `scale`, a one-sheet board grows, and any other takes fewer sheets."""
    plan = _tightest_plan(edition, large, scale)
    roomier = (replace(plan, sky=sky) for sky in _SKIES)
    return next(each for each in roomier if len(each.seams_down) == len(plan.seams_down))


def _tightest_plan(edition: Edition, large: bool, scale: float) -> BoardPlan:
    board = edition.board
    goblins = max(map(edition.rules.team_size, TEAMS))
    if large:
        size = (80 if max(board.width, board.height) <= 4 else 56) / scale
        return BoardPlan(edition, size, size / _TILED_FIELD)
    for zoom in (1, 1 / scale):
        rows = math.ceil(goblins / _places_in_a_row(BODY.width / zoom))
        across = BODY.width - 2 * _MEADOW * zoom
        down = BODY.height - 2 * _wall_depth(rows) * zoom
        size = min(_LARGEST_FIELD * zoom, across / board.width, down / board.height)
        if size >= SMALLEST_FIELD * zoom:
            return BoardPlan(edition, size, zoom)
    return BoardPlan(edition, _TILED_FIELD / scale, 1 / scale)


def widest_stretch(seams: list[float]) -> tuple[float, float]:
    """The middle and length of the widest gap between seams. The most central one wins a tie."""
    stretches = [((start + end) / 2, end - start) for start, end in pairwise(seams)]
    return max(stretches, key=lambda each: (round(each[1]), -abs(each[0] - seams[-1] / 2)))


def _places_in_a_row(width: float) -> int:
    return 2 * int((width - PLAQUE - 4) / 2 // PLACE)


def _wall_depth(rows: int) -> float:
    return FIRST_ROW + (rows - 1) * PLACE + _ABOVE_THE_PLACES


def _seams(length: float, edge: float, fields: int, size: float, room: float) -> list[float]:
    """Cut a length into the fewest pieces that fit, with about as many fields in each."""
    for pieces in range(1, fields + 1):
        seams = [0, *(edge + size * round(fields * i / pieces) for i in range(1, pieces)), length]
        if all(
            end - start + (FLAP if end < length else 0) <= room for start, end in pairwise(seams)
        ):
            return seams
    return [0, *(edge + size * i for i in range(fields + 1)), length]
