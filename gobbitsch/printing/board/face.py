"""The board as it lies between two players: it reads from both sides of the table."""

from functools import cache, lru_cache

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import die, face_paint, mark
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.figures.scenery import FIELD
from gobbitsch.art.figures.special_fields import special_field
from gobbitsch.art.palette import CREAM, GOLD, INK, MEADOW, WHITE
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, flat, group, inked, put, stroke
from gobbitsch.art.text import label
from gobbitsch.game.terms import Face, Field, Team
from gobbitsch.printing.board.castle import castle
from gobbitsch.printing.board.plan import BoardPlan
from gobbitsch.printing.sheet import LINE, TOKEN, PrintContext, cut

_UPRIGHT_BENCH = 14  # On a narrower meadow, the benches are turned towards the fields.


def board_face(context: PrintContext, plan: BoardPlan, *, blank: bool = False) -> Picture:
    board = context.edition.board
    fields = plan.fields
    middle = fields.centre[0]
    scale = plan.field_size / FIELD
    stones = (
        put(_blank_stone() if blank else _field(context, field), *plan.field(field).centre, scale)
        for field in board.fields
    )
    scene = group(
        flat(rect(*plan.box), MEADOW),
        put(scenery.lawn(board.width, board.height), fields.x, fields.y, scale),
        *stones,
        put(_centre(len(board.middle_fields)), *fields.centre, scale),
        put(_meadow(plan, "south"), fields.right, fields.bottom, plan.zoom),
        put(_meadow(plan, "north"), fields.x, fields.y, plan.zoom, 180),
        put(castle(context, plan, "north", blank=blank), middle, fields.y, plan.zoom),
        put(castle(context, plan, "south", blank=blank), middle, fields.bottom, plan.zoom, 180),
        cut(rect(*plan.box.inset(LINE / 2))),
    )
    return Picture(scene, plan.box)


def _field(context: PrintContext, field: Field) -> Node:
    board = context.edition.board
    if special := special_field(context.edition, field):
        return group(special, _notes_on_special(context, field))
    face = board[field]
    right, down = scenery.away_from_centre(board, field)
    paint = face_paint(context.edition, face)
    if not (context.outline and paint):
        return _stone(face, paint, right, down, 0.74)
    stone = _stone(face, paint, right, down, 0.54)
    # For colouring in, the field says which colour it wants.
    x = 10 if right * down > 0 else -10
    name = group(label(context.names.face(face), x, 32.5, 8, 48))
    return group(stone, put(name, turn=180 if down > 0 else 0))


def _notes_on_special(context: PrintContext, field: Field) -> Node:
    """Repeats a special field's face in its one free corner, and names its colour in outline."""
    board = context.edition.board
    if field not in board.walkable_fields:
        return group()
    face = board[field]
    paint = face_paint(context.edition, face)
    name = context.names.face(face) if context.outline and paint else ""
    return group(put(die(face, paint), 36.5, 36.5, 0.235), label(name, 8, 38.5, 7, 30))


@lru_cache(maxsize=256)
def _stone(face: Face, paint: str | None, right: int, down: int, size: float) -> Picture:
    """A token hides the middle, so two corners repeat the face, one for each player."""
    step = 3 if right and down else 7
    side = -1 if right * down > 0 else 1  # The other diagonal would run into the centre point.
    corner = put(die(face, paint), 36.5 * side, 36.5, 0.235)
    parts = scenery.stone(paint), put(mark(face, paint), right * step, down * step - 1, size)
    return Picture(group(*parts, corner, put(corner, turn=180)), SQUARE)


@cache
def _blank_stone() -> Picture:
    """A blank field, with dotted rings that a child fills in as pips."""
    rings = (
        Shape(oval(21 * x, 21 * y - 2, 7), stroke=INK, width=0.5, dash=(0.1, 2.2))
        for x, y in ((-1, -1), (-1, 0), (-1, 1), (0, 0), (1, -1), (1, 0), (1, 1))
    )
    return Picture(group(scenery.stone(WHITE), *rings), SQUARE)


def _centre(middle_fields: int) -> Node:
    """Marks the centre point. On a single middle field it is a ring that leaves the face free."""
    prize = goeffel(gleaming=False)
    if middle_fields == 1:
        ring = oval(0, -1, 35)
        disc = group(inked(oval(0, 0, 10), CREAM, 1.4), fit(prize, Box(-9, -9, 18, 18), 35))
        return group(stroke(ring, INK, 5.4), stroke(ring, GOLD, 3.4), put(disc, 28, -28))
    size = 19 if middle_fields == 4 else 15
    disc = group(inked(oval(0, 0, size), GOLD, 1.6), inked(oval(0, 0, size - 3), CREAM, 0.8))
    return group(disc, fit(prize, Box(-size, -size, 2 * size, 2 * size).inset(3), 40))


def _meadow(plan: BoardPlan, team: Team) -> Node:
    """Draws the meadow on a team's right, from its own wall on, with a bench for each goblin."""
    width = plan.fields.x / plan.zoom
    length = plan.fields.height / plan.zoom
    count = plan.edition.rules.team_size(team)
    step = min(TOKEN + 1, (length - 4) / count)
    is_upright = width >= _UPRIGHT_BENCH
    across, along = (width - 2, step - 2) if is_upright else (step - 2, width - 1)
    across = min(across, TOKEN)
    bench = fit(scenery.bench(), Box(-across / 2, -along / 2, across, along))
    turn = 0 if is_upright else 90
    benches = (put(bench, width / 2, -2 - step * (n + 0.5), turn=turn) for n in range(count))
    plants = (scenery.toadstool(), scenery.flower(), scenery.tuft())
    size = min(0.45, width / 28)
    beyond = range(int(step * count) + 10, int(length) - 8, 15)
    grown = (
        put(plants[n % 3], width * (0.5 + 0.06 * (-1) ** n), -y, size) for n, y in enumerate(beyond)
    )
    return group(*benches, *grown)
