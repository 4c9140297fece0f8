"""The pitch as the screen shows it: where everything is, and the backdrop behind the figures."""

from dataclasses import dataclass
from functools import lru_cache

from gobbitsch.art.board.lineup import GOAL, Goblin
from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import face_paint, mark
from gobbitsch.art.figures.scenery import FIELD
from gobbitsch.art.figures.special_fields import special_field
from gobbitsch.art.palette import INK, LEAF, MEADOW
from gobbitsch.art.paths import Point, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, flat, group, put, shaded
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import MIDDLE, TEAMS, WALL, Field, Spot, Team, column_and_row, enemy_of

_SIDE = 66  # The strips for towers and benches are this wide.
_ABOVE = 124
_BELOW = 116
_WALL_HEIGHT = 40


@dataclass(frozen=True)
class Pitch:
    """The geometry, seen from the `near` wall. The origin is the top left corner of the fields."""

    edition: Edition
    near: Team = "south"

    @property
    def facing(self) -> int:
        """1 if south's wall is at the bottom of the screen, and -1 if the board is turned round."""
        return 1 if self.near == "south" else -1

    @property
    def fields(self) -> Box:
        board = self.edition.board
        return Box(0, 0, board.width * FIELD, board.height * FIELD)

    @property
    def box(self) -> Box:
        _, _, width, height = self.fields
        return Box(-_SIDE, -_ABOVE, width + 2 * _SIDE, height + _ABOVE + _BELOW)

    @property
    def has_perch(self) -> bool:
        """A single middle field gets a perch for the Squig, so that a goblin fits below it."""
        return len(self.edition.board.middle_fields) == 1

    def field(self, field: Field) -> Box:
        board = self.edition.board
        column, row = column_and_row(field)
        if self.near == "north":
            column = board.width - 1 - column
            row = board.height - 1 - row
        return Box(column * FIELD, self.fields.bottom - (row + 1) * FIELD, FIELD, FIELD)

    def centre(self, spot: Spot) -> Point:
        """The middle of a field, or the centre point."""
        return (self.fields if spot == MIDDLE else self.field(spot)).centre

    def ends(self, team: Team, origin: Spot, target: Spot) -> tuple[Point, Point]:
        """Where a team's step starts and ends. A wall counts as one row beyond the board."""
        forward = -FIELD if team == self.near else FIELD
        if origin == WALL:
            x, y = self.centre(target)
            return (x, y - forward), (x, y)
        x, y = self.centre(origin)
        return (x, y), (x, y + forward) if target in (WALL, GOAL) else self.centre(target)

    def is_tunnel(self, origin: Spot, target: Spot) -> bool:
        """Whether a step between these spots goes through a tunnel."""
        return self.edition.board.special.other_end(origin) == target

    def mouth(self, end: Field) -> Point:
        """The threshold of the tunnel's mouth on this field."""
        x, y = self.centre(end)
        return x + 17, y - 7

    def wall(self, team: Team) -> Box:
        top = self.box.bottom - _WALL_HEIGHT if team == self.near else -_WALL_HEIGHT - 8
        return Box(-_SIDE, top, self.box.width, _WALL_HEIGHT)

    def plaque(self, team: Team) -> Box:
        """Where a wall shows its face."""
        wall = self.wall(team)
        return Box(wall.centre[0] - 22, wall.y - 7, 44, 44)

    def wall_place(self, goblin: Goblin) -> tuple[Point, float]:
        """Where a goblin stands on its wall, and its size. The middle stays free for the jump."""
        count = self.edition.rules.team_size(goblin.team)
        left = (count + 1) // 2
        gap = min(84, (self.fields.width / 2 - 18) / left)
        steps = goblin.number - left
        offset = (steps + 0.5) * gap + (26 if steps >= 0 else -26)
        wall = self.wall(goblin.team)
        return (wall.centre[0] + self.facing * offset, wall.y + 2), min(0.7, gap / 66)

    def bench_place(self, goblin: Goblin) -> tuple[Point, float]:
        """A benched goblin's place and size. The benches are on the right, seen from its wall."""
        gap = min(74, (self.fields.height - 24) / self.edition.rules.team_size(goblin.team))
        size = min(0.54, gap / 100)
        if goblin.team != self.near:
            return (-_SIDE / 2 - 2, gap * (goblin.number + 0.8)), size
        y = self.fields.bottom - 28 - gap * goblin.number
        return (self.fields.right + _SIDE / 2 + 2, y), size


@lru_cache(maxsize=16)
def backdrop(pitch: Pitch) -> Picture:
    """Draw the parts of the pitch that never move."""
    board = pitch.edition.board
    centre = group() if pitch.has_perch else scenery.centre_point()
    horizon = pitch.wall(enemy_of(pitch.near)).y + 4
    scene = shaded(
        rect(*pitch.box.inset(1.5), 18),
        MEADOW,
        scenery.sky(pitch.box._replace(height=horizon - pitch.box.y)),
        _meadow(pitch),
        group(scenery.lawn(board.width, board.height), clip=rect(*pitch.fields, 14)),
        Shape(rect(*pitch.fields.inset(-1), 15), stroke=scenery.CHALK, width=3),
        *(put(_field(pitch, field), *pitch.centre(field)) for field in board.fields),
        put(centre, *pitch.fields.centre),
        *(_castle(pitch, team) for team in TEAMS),
        width=3,
    )
    return Picture(scene, pitch.box)


def _field(pitch: Pitch, field: Field) -> Node:
    """Draw a field. A middle field's face is shifted, so that the Squig doesn't hide it."""
    edition = pitch.edition
    if special := special_field(edition, field):
        return special
    face = edition.board[field]
    paint = face_paint(edition, face)
    right, down = scenery.away_from_centre(edition.board, field)
    step, size = (7, 0.74) if right and down else (12, 0.66) if right or down else (0, 0.88)
    step *= pitch.facing
    return group(scenery.stone(paint), put(mark(face, paint), right * step, down * step - 2, size))


def _meadow(pitch: Pitch) -> Node:
    fields = pitch.fields
    plants = (scenery.tuft(), scenery.flower(), scenery.tuft())
    strip = [
        put(plants[i % 3], x, fields.bottom + 22 + 17 * (i * 5 % 3))
        for i, x in enumerate(range(8, int(fields.right), 47))
    ]
    corners = ((-30, fields.bottom - 16), (fields.right + 30, 30))
    return group(
        *strip,
        *(put(scenery.toadstool(), x, y) for x, y in corners),
        *(put(scenery.toadstool(), x + 15, y + 5, 0.65) for x, y in corners),
        flat(rect(pitch.box.x, -9, pitch.box.width, 6), LEAF),
    )


def _castle(pitch: Pitch, team: Team) -> Node:
    wall = pitch.wall(team)
    paint = pitch.edition.look.team_paint(team)
    tower = scenery.tower(team, paint)
    numbers = range(pitch.edition.rules.team_size(team))
    benches = (pitch.bench_place(Goblin(team, number)) for number in numbers)
    return group(
        *(put(scenery.bench(), x, y, size) for (x, y), size in sorted(benches)),
        scenery.bricks(wall),
        flat(rect(wall.x, wall.y + 5, wall.width, 4), INK, 0.2),
        scenery.coping(wall.x, wall.y - 3, wall.width),
        put(tower, wall.x + 33, wall.bottom),
        put(tower, wall.right - 33, wall.bottom, flip=True),
    )
