"""The scenery in millimetres: a castle's wall on a lawn, for the box and the certificate."""

from gobbitsch.art.figures import scenery
from gobbitsch.art.palette import LAWN
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, flat, group, put
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import Team

WALL_HEIGHT = 13
_UNIT = 0.4


def in_units(box: Box, unit: float) -> Box:
    """Convert a box to the units of scenery that is drawn with `unit` millimetres for each."""
    return Box(*(length / unit for length in box))


def landscape(
    look: Look, box: Box, horizon: float, towers: tuple[Team, Team], *behind: Node
) -> Node:
    """The wall's top is at the height `horizon`. The nodes in `behind` peep over it."""
    wall = Box(box.x - 1, horizon, box.width + 2, WALL_HEIGHT)
    sky = box._replace(height=horizon - box.y)
    coping = in_units(wall._replace(y=horizon - 1.5), _UNIT)
    left, right = (scenery.tower(team, look.team_paint(team)) for team in towers)
    return group(
        flat(rect(*box), LAWN),
        put(scenery.sky(in_units(sky, _UNIT)), scale=_UNIT),
        *behind,
        put(scenery.bricks(in_units(wall, _UNIT)), scale=_UNIT),
        put(scenery.coping(coping.x, coping.y, coping.width), scale=_UNIT),
        put(left, box.x + 14, wall.bottom, _UNIT),
        put(right, box.right - 14, wall.bottom, _UNIT, flip=True),
    )
