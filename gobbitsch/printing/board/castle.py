"""A team's castle under the sky. As on the screen, it stands upright for the player across."""

from itertools import pairwise

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import die, unnamed_die
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.special_fields import ladder
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import CREAM, WHITE, legible_on
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import WALL_FACE, Team
from gobbitsch.printing.board.plan import FIRST_ROW, PLACE, RIBBON, BoardPlan, widest_stretch
from gobbitsch.printing.landscape import in_units
from gobbitsch.printing.sheet import LINE, PrintContext, cut

_SCENERY_UNIT = 0.3  # One unit of the scenery is so many millimetres.
_RADIUS = 9.3  # A goblin's place is drawn smaller than its token, to leave room for the title.
_PLAQUE_BOX = Box(0, 0, 0, 0).inset(-_RADIUS - 0.4)
_TOWER_WIDTHS = (14, 21)  # A higher sky gets larger towers.


def castle(context: PrintContext, plan: BoardPlan, team: Team, *, blank: bool) -> Node:
    """The origin is the middle of the wall's foot. The measures are those before the zoom."""
    look = context.edition.look
    paint = look.team_paint(team)
    half = plan.width / plan.zoom / 2
    depth = plan.wall_depth / plan.zoom
    top = FIRST_ROW + PLACE * (plan.wall_rows - 1)
    side = 1 if team == "north" else -1
    seams = sorted(side * (x / plan.zoom - half) for x in plan.seams_across)
    spots = sorted(plan.places(team), reverse=True)
    places = [put(_place(goblin_head(team, look, n)), x, -y) for n, (x, y) in enumerate(spots)]
    free = half - max(abs(x) for x, _y in spots) - _RADIUS
    wide = min(_TOWER_WIDTHS[0] + plan.sky / 3, _TOWER_WIDTHS[1], free - 2)
    has_towers = wide >= _TOWER_WIDTHS[0]
    tower = put(scenery.tower(team, paint), 0, FIRST_ROW - RIBBON - top, wide / 54)
    ends = (-1, 1) if has_towers else ()
    towers = [put(tower, end * (half - wide / 2 - 1), flip=end > 0) for end in ends]
    sky = Box(-half, -depth, 2 * half, depth - top)
    margin = wide + 2 if has_towers else 2
    heading = Box(margin - half, 0.9 - depth, 2 * (half - margin), sky.height - _RADIUS - 1.5)
    wall = in_units(Box(-half, -top, 2 * half, top), _SCENERY_UNIT)
    bricks = group(scenery.bricks(wall), scenery.coping(wall.x, wall.y - 3, wall.width))
    middle, room = widest_stretch([x + half for x in seams])
    name = "" if blank else context.names.team(team)
    return group(
        put(scenery.sky(in_units(sky, _SCENERY_UNIT)), scale=_SCENERY_UNIT),
        put(bricks, scale=_SCENERY_UNIT),
        *towers,
        *places,
        put(fit(_plaque(context.edition), _PLAQUE_BOX), plan.plaque, -FIRST_ROW),
        inked(rect(-half, -RIBBON, 2 * half, RIBBON), WHITE if blank else paint, 0.5),
        label(name, middle - half, -RIBBON / 2, 4.8, room - 12, fill=legible_on(paint)),
        _heading(context, _between(seams, heading), blank),
    )


def _plaque(edition: Edition) -> Picture:
    if edition.rules.easy_jump:
        return ladder()
    return unnamed_die(edition.look) if edition.rules.names_the_wall else die(WALL_FACE)


def _place(head: Picture) -> Node:
    return group(inked(oval(0, 0, _RADIUS), CREAM, 0.5), fit(head, Box(-8.2, -8.6, 16.4, 15)))


def _between(seams: list[float], box: Box) -> list[Box]:
    """The two widest parts of a box between the seams, from left to right, or the only one."""
    edges = [box.x, *(x for x in seams if box.x + 4 < x < box.right - 4), box.right]
    parts = [box._replace(x=x + 2, width=right - x - 4) for x, right in pairwise(edges)]
    return sorted(sorted(parts, key=lambda part: part.width)[-2:])


def _heading(context: PrintContext, rooms: list[Box], blank: bool) -> Node:
    """Draws the logo and the title in the sky. Where a seam runs, each has one side of it."""
    room = rooms[-1]
    size = min(0.74 * room.height, 12)
    wanted = room.width if blank else text_width(context.title, size, True) + 1.4 * size
    if len(rooms) > 1:
        badge = rooms[0]
        width = min(wanted, room.width)
        plate = room._replace(x=room.centre[0] - width / 2, width=width)
    else:
        long = min(room.height * logo().box.width / logo().box.height, room.width / 3)
        width = min(wanted, room.width - long - 3)
        badge = room._replace(x=room.centre[0] - (long + 3 + width) / 2, width=long)
        plate = room._replace(x=badge.right + 3, width=width)
    high = min(room.height, 1.7 * size)
    plate = plate._replace(y=room.centre[1] - high / 2, height=high)
    return group(
        fit(logo(), badge),
        inked(rect(*plate, min(high, width) / 2.6), CREAM, 1.5 * LINE),
        _line_to_write_on(plate) if blank else _title(context.title, plate, size),
    )


def _title(title: str, plate: Box, size: float) -> Node:
    """Sets the title in one line, unless two lines allow larger letters."""
    room = plate._replace(x=plate.x + size / 2, width=plate.width - size)
    single = label(title, *room.centre, size, room.width)
    if single.size > room.height / 2.7:
        return single
    return paragraph_to_fit(title, room, room.height / 2.7, bold=True, anchor="middle")


def _line_to_write_on(plate: Box) -> Node:
    y = plate.bottom - 0.22 * plate.height
    return cut(line((plate.x + 4, y), (plate.right - 4, y)))
