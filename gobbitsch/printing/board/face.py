"""The board as it lies between two players: it reads from both sides of the table."""

from functools import lru_cache

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import die, face_paint, mark, unnamed_die
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.scenery import FIELD
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import CREAM, GOLD, INK, MEADOW, STONE_DARK, WHITE, legible_on
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, flat, group, inked, put, stroke
from gobbitsch.art.text import label
from gobbitsch.game.terms import WALL_FACE, Face, Field, Team
from gobbitsch.printing.board.plan import PLAQUE, RIBBON, SIDE, BoardPlan, widest_stretch
from gobbitsch.printing.sheet import LINE, TOKEN, PrintContext, cut

_ART = 0.36  # One unit of the scenery is so many millimetres.


def board_face(context: PrintContext, plan: BoardPlan, *, blank: bool = False) -> Picture:
    board = context.edition.board
    fields = plan.fields
    scale = plan.field_size / FIELD
    stones = (
        put(_blank_stone() if blank else _field(context, field), *plan.field(field).centre, scale)
        for field in board.fields
    )
    along = (min(max(y, fields.y), fields.bottom) - fields.y for y in plan.seams_down)
    middle, room = widest_stretch(list(along))
    edge = _edge(context, plan, room - 8, blank)
    scene = group(
        flat(rect(*plan.box), MEADOW),
        put(scenery.lawn(board.width, board.height), fields.x, fields.y, scale),
        *stones,
        put(_centre(len(board.middle_fields)), *fields.centre, scale),
        put(edge, fields.x / 2, fields.y + middle, turn=-90),
        put(edge, (fields.right + plan.width) / 2, fields.y + middle, turn=90),
        put(_wall(context, plan, "south", blank), fields.centre[0], fields.bottom, plan.zoom),
        put(_wall(context, plan, "north", blank), fields.centre[0], fields.y, plan.zoom, 180),
        cut(rect(*plan.box.inset(LINE / 2))),
    )
    return Picture(scene, plan.box)


def _field(context: PrintContext, field: Field) -> Node:
    board = context.edition.board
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


@lru_cache(maxsize=256)
def _stone(face: Face, paint: str | None, right: int, down: int, size: float) -> Picture:
    """A token hides the middle, so two corners repeat the face, one for each player."""
    step = 3 if right and down else 7
    side = -1 if right * down > 0 else 1  # The other diagonal would run into the centre point.
    corner = put(die(face, paint), 36.5 * side, 36.5, 0.235)
    parts = scenery.stone(paint), put(mark(face, paint), right * step, down * step - 1, size)
    return Picture(group(*parts, corner, put(corner, turn=180)), Box(-50, -50, 100, 100))


@lru_cache(maxsize=1)
def _blank_stone() -> Picture:
    """A blank field, with dotted rings that a child fills in as pips."""
    rings = (
        Shape(oval(21 * x, 21 * y - 2, 7), stroke=INK, width=0.5, dash=(0.1, 2.2))
        for x, y in ((-1, -1), (-1, 0), (-1, 1), (0, 0), (1, -1), (1, 0), (1, 1))
    )
    return Picture(group(scenery.stone(WHITE), *rings), Box(-50, -50, 100, 100))


def _centre(middle_fields: int) -> Node:
    """Marks the centre point. On a single middle field it is a ring that leaves the face free."""
    if middle_fields == 1:
        ring = oval(0, -1, 35)
        disc = group(
            inked(oval(0, 0, 10), CREAM, 1.4), fit(goeffel(gleaming=False), Box(-9, -9, 18, 18), 35)
        )
        return group(stroke(ring, INK, 5.4), stroke(ring, GOLD, 3.4), put(disc, 28, -28))
    size = 19 if middle_fields == 4 else 15
    disc = group(inked(oval(0, 0, size), GOLD, 1.6), inked(oval(0, 0, size - 3), CREAM, 0.8))
    return group(
        disc, fit(goeffel(gleaming=False), Box(-size, -size, 2 * size, 2 * size).inset(3), 40)
    )


def _edge(context: PrintContext, plan: BoardPlan, room: float, blank: bool) -> Node:
    """Draws the title along a side of the board, where it fits between two seams."""
    _ = context.translator
    high = min(0.8 * plan.fields.x, 1.2 * SIDE * plan.zoom, room / 10)
    badge = high * 1.02 * logo().box.width / logo().box.height
    title = context.edition.title or _("The hunt for the golden Göffel")
    long = (
        room - badge - 8 if blank else min(room - badge - 8, text_width(title, high * 0.62, True))
    )
    left = -(badge + long + 2) / 2
    written = (
        cut(line((left + badge + 3, high * 0.3), (-left, high * 0.3)))
        if blank
        else label(title, left + badge + 2, 0, high * 0.62, long, anchor="start")
    )
    return group(
        inked(rect(left - 3, -high / 2, 6 - 2 * left, high, high / 2), CREAM, LINE),
        fit(logo(), Box(left, -high * 0.46, badge, high * 0.88)),
        written,
    )


def _wall(context: PrintContext, plan: BoardPlan, team: Team, blank: bool) -> Node:
    """Draws a wall as its own team sees it. The origin is the middle of its front edge."""
    look = context.edition.look
    half = plan.width / plan.zoom / 2
    paint = look.team_paint(team)
    top = plan.wall_depth / plan.zoom - RIBBON
    places = [
        put(_place(goblin_head(team, context.edition.look, number)), x, y)
        for number, (x, y) in enumerate(plan.places())
    ]
    free = half - max(abs(x) for x, _y in plan.places()) - TOKEN / 2
    tower = put(scenery.tower(team, paint), 0, 0, 0.225)
    towers = [put(tower, side * (half - 11), top, flip=side > 0) for side in (-1, 1) if free > 20]
    plaque = unnamed_die(look) if context.edition.rules.the_die.is_coloured else die(WALL_FACE)
    name = "" if blank else context.names.team(team)
    middle, room = widest_stretch(plan.seams_across)
    name_at = (middle / plan.zoom - half) * (1 if team == "south" else -1)
    return group(
        put(scenery.bricks(Box(-half / _ART, 0, 2 * half / _ART, top / _ART)), scale=_ART),
        *towers,
        *places,
        fit(plaque, Box(plan.plaque - PLAQUE / 2, 1.7, PLAQUE, PLAQUE).inset(1)),
        inked(rect(-half, top, 2 * half, RIBBON), WHITE if blank else paint, 0.5),
        label(name, name_at, top + RIBBON / 2, 6, room / plan.zoom - 20, fill=legible_on(paint)),
    )


def _place(head: Picture) -> Node:
    radius = TOKEN / 2 - 0.3
    return group(
        inked(oval(0, 0, radius), "#ece5d6", 0.5),
        Shape(oval(0, 0, radius - 1.4), stroke=STONE_DARK, width=0.5),
        fit(head, Box(-9.5, -10, 19, 18)),
    )
