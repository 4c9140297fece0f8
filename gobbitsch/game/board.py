"""The board: which face each field shows, and what lies next to what."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from gobbitsch.base.errors import N_
from gobbitsch.game.errors import BoardError
from gobbitsch.game.grid import check_shape, read_grid
from gobbitsch.game.terms import FACES, MIDDLE, Face, Field, Spot, Team, column_and_row, field_at


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """3 to 8 rows of 3 to 8 faces, north's row first.

    >>> Board.classic()["b3"]
    6
    """

    rows: tuple[tuple[Face, ...], ...]

    def __init__(self, rows: Iterable[Iterable[Face]]) -> None:
        grid = tuple(tuple(row) for row in rows)
        for line, row in enumerate(grid, 1):
            for cell, face in enumerate(row, 1):
                if type(face) is not int or face not in FACES:
                    cause = N_("A face is a whole number from 1 to 6, not {value}.")
                    raise BoardError(cause, value=repr(face)).at(line=line, cell=cell)
        check_shape(dict(enumerate(grid, 1)))
        object.__setattr__(self, "rows", grid)

    @classmethod
    def classic(cls) -> Board:
        """The 4×4 board that counts from 1 to 6 over and over."""
        return cls([FACES[(4 * row + column) % 6] for column in range(4)] for row in range(4))

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read a grid as people type it or save it from a spreadsheet, top row first."""
        return cls(read_grid(text).rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """Every field's name, in alphabetical order."""
        return tuple(self._faces)

    @cached_property
    def middle_fields(self) -> tuple[Field, ...]:
        """The four, two or one fields that touch the centre point."""
        columns = sorted({(self.width - 1) // 2, self.width // 2})
        rows = sorted({(self.height - 1) // 2, self.height // 2})
        return tuple(field_at(column, row) for column in columns for row in rows)

    @cached_property
    def lot_fields(self) -> tuple[Field, ...]:
        """The fields that share their face with another neighbour of some place."""
        twins = (
            pair
            for spot in (MIDDLE, *self.fields)
            for pair in combinations(self.neighbours(spot), 2)
            if self[pair[0]] == self[pair[1]]
        )
        return tuple(sorted({field for pair in twins for field in pair}))

    def front_row(self, team: Team) -> tuple[Field, ...]:
        """The fields before this team's own wall."""
        row = 0 if team == "south" else self.height - 1
        return tuple(field_at(column, row) for column in range(self.width))

    def neighbours(self, spot: Spot) -> tuple[Field, ...]:
        """The fields that share an edge with a field, or that touch the centre point."""
        return self.middle_fields if spot == MIDDLE else self._neighbours[spot]

    def painted(self, faces: Mapping[Field, Face]) -> Board:
        """With other faces on some fields."""
        changed = self._faces | dict(faces)
        rows = reversed(range(self.height))
        return Board([changed[field_at(c, row)] for c in range(self.width)] for row in rows)

    def distance(self, spot: Spot, field: Field) -> int:
        """Steps on an empty board. From the centre point, they count from a middle field."""
        if spot == MIDDLE:
            return min(self.distance(middle, field) for middle in self.middle_fields)
        column, row = column_and_row(spot)
        to_column, to_row = column_and_row(field)
        return abs(column - to_column) + abs(row - to_row)

    def __getitem__(self, field: Field) -> Face:
        return self._faces[field]

    @cached_property
    def _faces(self) -> dict[Field, Face]:
        return {
            field_at(column, row): self.rows[-1 - row][column]
            for column in range(self.width)
            for row in range(self.height)
        }

    @cached_property
    def _neighbours(self) -> dict[Field, tuple[Field, ...]]:
        def around(column: int, row: int) -> tuple[Field, ...]:
            steps = (column - 1, row), (column, row - 1), (column, row + 1), (column + 1, row)
            return tuple(
                field_at(c, r) for c, r in steps if 0 <= c < self.width and 0 <= r < self.height
            )

        return {field: around(*column_and_row(field)) for field in self.fields}

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.rows)

    def __repr__(self) -> str:
        return f"Board.parse({'/'.join(''.join(map(str, row)) for row in self.rows)!r})"

    def _repr_svg_(self) -> str:
        from gobbitsch.art.board.previews import board_svg

        return board_svg(self)
