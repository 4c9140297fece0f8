"""The board says which face each field shows, and who may step where."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from gobbitsch.base.checks import instance_of, list_of, one_of, plain
from gobbitsch.base.errors import N_
from gobbitsch.game.errors import BoardError, SpecialFieldError
from gobbitsch.game.grid import check_shape, read_grid
from gobbitsch.game.special.checks import check_special_fields
from gobbitsch.game.special.fields import SpecialFields, Tunnel
from gobbitsch.game.special.reading import read_lists, split_off_lines, write_lines
from gobbitsch.game.terms import (
    FACES,
    MIDDLE,
    TEAMS,
    WALL,
    Face,
    Field,
    Spot,
    Team,
    enemy_of,
    field_at,
    fields_beside,
)


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A board has 3 to 8 rows of 3 to 8 faces. The row before north's wall comes first.

    Nobody stands on `rocks`, and the Squig keeps out of `bushes`. The two ends of each of the
    `tunnels` are neighbours.

    >>> Board.classic()["b3"]
    6
    """

    rows: tuple[tuple[Face, ...], ...]
    rocks: tuple[Field, ...]
    bushes: tuple[Field, ...]
    tunnels: tuple[Tunnel, ...]

    def __init__(
        self,
        rows: Iterable[Iterable[Face]],
        *,
        rocks: Iterable[Field] = (),
        bushes: Iterable[Field] = (),
        tunnels: Iterable[Iterable[Field]] = (),
    ) -> None:
        for key, part in read_lists(rocks, bushes, tunnels)._asdict().items():
            object.__setattr__(self, key, part)
        grid = tuple(tuple(map(plain, list_of("rows", row))) for row in list_of("rows", rows))
        for line, row in enumerate(grid, 1):
            for cell, face in enumerate(row, 1):
                if type(face) is not int or face not in FACES:
                    cause = N_("A face is a whole number from 1 to 6, not {value}.")
                    raise BoardError(cause, value=repr(face)).at(line=line, cell=cell)
        check_shape(dict(enumerate(grid, 1)))
        object.__setattr__(self, "rows", grid)
        if self.special:
            check_special_fields(self)

    @classmethod
    def classic(cls) -> Board:
        """The 4×4 board that counts from 1 to 6 over and over."""
        return cls([FACES[(4 * row + column) % 6] for column in range(4)] for row in range(4))

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        rocks: Iterable[Field] = (),
        bushes: Iterable[Field] = (),
        tunnels: Iterable[Iterable[Field]] = (),
    ) -> Board:
        """Read a grid as people type it or save it from a spreadsheet, top row first.

        Special fields are given as keywords, or below the grid as `str(board)` writes them.
        """
        grid, written = split_off_lines(instance_of("text", text, str))
        special = written.joined(read_lists(rocks, bushes, tunnels))
        return cls(read_grid(grid).rows, **special._asdict())

    @property
    def special(self) -> SpecialFields:
        """The rocks, bushes and tunnels as one value."""
        return SpecialFields(self.rocks, self.bushes, self.tunnels)

    def with_special(self, special: SpecialFields) -> Board:
        """A copy of the board with these special fields in place of its own."""
        return Board(self.rows, **special._asdict())

    def refusal(self, special: SpecialFields) -> SpecialFieldError | None:
        """Why `with_special` would refuse these special fields, or None if they are allowed."""
        try:
            self.with_special(special)
        except SpecialFieldError as error:
            return error
        return None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """The names of all fields, in alphabetical order."""
        return tuple(self._faces)

    @cached_property
    def middle_fields(self) -> tuple[Field, ...]:
        """The four, two or one fields that touch the centre point."""
        columns = sorted({(self.width - 1) // 2, self.width // 2})
        rows = sorted({(self.height - 1) // 2, self.height // 2})
        return tuple(field_at(column, row) for column in columns for row in rows)

    @cached_property
    def lot_fields(self) -> tuple[Field, ...]:
        """The fields among which the Squig may have to draw lots, since they show the same face."""
        twins = (
            pair
            for spot in (MIDDLE, *self.squig_range(MIDDLE))
            for pair in combinations(self.squig_neighbours(spot), 2)
            if self[pair[0]] == self[pair[1]]
        )
        return tuple(sorted({field for pair in twins for field in pair}))

    def front_row(self, team: Team) -> tuple[Field, ...]:
        """The row of fields before this team's own wall."""
        row = 0 if one_of("team", team, TEAMS) == "south" else self.height - 1
        return self.fields[row :: self.height]

    def painted(self, faces: Mapping[Field, Face]) -> Board:
        """A copy of the board with other faces on some fields. Its special fields stay."""
        changed = self._faces | dict(faces)
        rows = reversed(range(self.height))
        grid = ([changed[field_at(c, row)] for c in range(self.width)] for row in rows)
        return Board(grid, **self.special._asdict())

    # These three methods say who may step where. Everything below them follows from their answers.

    def neighbours(self, spot: Spot) -> tuple[Field, ...]:
        """The fields that a goblin can step to from a field, and from which it can step back.

        The centre point's neighbours are the middle fields, and a rock has none.
        """
        return self._neighbours[one_of("field", spot, self._neighbours)]

    def wall_neighbours(self, team: Team) -> tuple[Field, ...]:
        """The fields that this team enters from its wall, and from which its enemy jumps."""
        return tuple(field for field in self.front_row(team) if field not in self.rocks)

    def squig_neighbours(self, spot: Spot) -> tuple[Field, ...]:
        """The fields that the Squig can step to from a field or from the centre point."""
        return tuple(field for field in self.neighbours(spot) if field not in self.bushes)

    def squig_range(self, spot: Spot) -> tuple[Field, ...]:
        """The fields that the Squig can get to from a spot, in any number of steps."""
        steps = {field: self.squig_neighbours(field) for field in self.fields}
        return tuple(sorted(_steps_from(self.squig_neighbours(spot), steps)))

    def reach(self, team: Team, origin: Spot) -> Mapping[Field, Face]:
        """The fields that a goblin can step to from a field or from its wall, with their faces."""
        return self._reach[team if origin == WALL else origin]

    @cached_property
    def walkable_fields(self) -> tuple[Field, ...]:
        """The fields that a goblin can walk to, which are all but the rocks."""
        return tuple(sorted(_steps_from(self.middle_fields, self._neighbours)))

    def distance(self, spot: Spot, field: Field) -> int:
        """How many steps a goblin needs from a spot to a field, if nobody is in its way.

        From the centre point, the steps count from the nearest middle field.
        """
        return self._distances[spot][field]

    def distance_to_wall(self, team: Team, field: Field) -> int:
        """How many steps a goblin needs from a field until it stands before this team's wall."""
        return self._distances[team][field]

    def progress(self, team: Team, origin: Field, target: Field) -> int:
        """1 if this step takes a goblin closer to its enemy's wall, -1 if further away, else 0."""
        enemy = enemy_of(team)
        return self.distance_to_wall(enemy, origin) - self.distance_to_wall(enemy, target)

    @cached_property
    def _reach(self) -> dict[str, dict[Field, Face]]:
        """What can be reached from each field, and from each team's wall."""
        targets = {field: self.neighbours(field) for field in self.fields}
        targets |= {team: self.wall_neighbours(team) for team in TEAMS}
        return {name: {field: self[field] for field in fields} for name, fields in targets.items()}

    @cached_property
    def _distances(self) -> dict[str, dict[Field, int]]:
        """Every field's distance from each field, from the centre point, and from each wall."""
        starts: dict[str, Iterable[Field]] = {field: [field] for field in self.fields}
        starts[MIDDLE] = self.middle_fields
        starts |= {team: self.wall_neighbours(team) for team in TEAMS}
        return {name: _steps_from(fields, self._reach) for name, fields in starts.items()}

    def __getitem__(self, field: Field) -> Face:
        return self._faces[one_of("field", field, self._faces)]

    @cached_property
    def _faces(self) -> dict[Field, Face]:
        return {
            field_at(column, row): self.rows[-1 - row][column]
            for column in range(self.width)
            for row in range(self.height)
        }

    @cached_property
    def _neighbours(self) -> dict[Spot, tuple[Field, ...]]:
        def around(field: Field) -> tuple[Field, ...]:
            near = {*fields_beside(field, self.width, self.height)} - {*self.rocks}
            if far := self.special.other_end(field):
                near.add(far)
            return () if field in self.rocks else tuple(sorted(near))

        return {field: around(field) for field in self.fields} | {MIDDLE: self.middle_fields}

    @property
    def grid_text(self) -> str:
        """The faces alone, with a line for each row."""
        return "\n".join(" ".join(map(str, row)) for row in self.rows)

    def __str__(self) -> str:
        return "\n".join([self.grid_text, *write_lines(self.special)])

    def __repr__(self) -> str:
        grid = "/".join("".join(map(str, row)) for row in self.rows)
        keywords = (f", {key}={list(part)!r}" for key, part in self.special.by_key().items())
        return f"Board.parse({grid!r}{''.join(keywords)})"

    def _repr_svg_(self) -> str:
        from gobbitsch.art.board.previews import board_svg

        return board_svg(self)


def _steps_from(
    starts: Iterable[Field], neighbours: Mapping[Field, Iterable[Field]]
) -> dict[Field, int]:
    """The fewest steps to each field that can be reached, found by a breadth-first search."""
    steps = dict.fromkeys(starts, 0)
    waiting = deque(steps)
    while waiting:
        field = waiting.popleft()
        for neighbour in neighbours[field]:
            if neighbour not in steps:
                steps[neighbour] = steps[field] + 1
                waiting.append(neighbour)
    return steps
