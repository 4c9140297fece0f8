"""The picture on the box's lid: the title in the sky, and the teams before the castle."""

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, LAWN, WHITE, legible_on
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, fit, flat, group, inked, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.printing.sheet import LINE, PrintContext

_ART = 0.4
_SQUIG = 30  # The Squig is this wide, between the teams.


def cover(context: PrintContext, box: Box) -> Node:
    look = context.edition.look
    middle = box.centre[0]
    wall = Box(box.x - 1, box.y + 52, box.width + 2, 13)
    sky = box._replace(height=wall.y - box.y)
    plate = Box(middle - 56, box.y + 30, 112, 15)
    room = (box.width - _SQUIG) / 2 - 4
    parts: list[Node] = [
        flat(rect(*box), LAWN),
        put(scenery.sky(_in_art(sky)), scale=_ART),
        put(scenery.bricks(_in_art(wall)), scale=_ART),
        put(scenery.coping(*_in_art(wall._replace(y=wall.y - 1.5))[:3]), scale=_ART),
        fit(logo(), Box(middle - 60, box.y + 3, 120, 25)),
        inked(rect(*plate, 6), CREAM, 0.6),
        paragraph_to_fit(context.title, plate.inset(1.8), 8, bold=True, anchor="middle"),
        fit(squig(), Box(middle - _SQUIG / 2, box.bottom - 46, _SQUIG, 33)),
        _banner(context.squig_name, WHITE, Box(middle - 14, box.bottom - 11, 28, 7)),
    ]
    for side, team in zip((-1, 1), TEAMS, strict=True):
        tower = scenery.tower(team, look.team_paint(team))
        parts.append(
            put(tower, middle + side * (box.width / 2 - 14), wall.bottom, _ART, 0, side > 0)
        )
        left = middle + side * (_SQUIG + room) / 2 - room / 2
        parts.append(
            _team(context, team, Box(left, wall.bottom, room, box.bottom - wall.bottom - 4))
        )
    return group(*parts, clip=rect(*box))


def _in_art(box: Box) -> Box:
    return Box(*(length / _ART for length in box))


def _team(context: PrintContext, team: Team, box: Box) -> Node:
    """Draws a team as for a photo, in two staggered rows above its name."""
    look = context.edition.look
    count = context.edition.rules.team_size(team)
    size = min(30, 2 * box.width / (min(count, 6) + 1))
    step = min(size, (box.width - size) / max(count - 1, 1))
    goblins = []
    for number in (*range(1, count, 2), *range(0, count, 2)):
        x = box.centre[0] + (number - (count - 1) / 2) * step
        is_behind = number % 2 == 1 and count > 2
        y = box.bottom - 9 - (0.55 * size if is_behind else 0)
        pose = "carrying" if (team, number) == ("south", count - 1) else "standing"
        goblins.append(put(goblin(team, look, number, pose), x, y, size / 100))
    banner = Box(box.x + 3, box.bottom - 7, box.width - 6, 7)
    return group(*goblins, _banner(context.names.team(team), look.team_paint(team), banner))


def _banner(name: str, paint: str, box: Box) -> Node:
    words = label(name, *box.centre, 4.8, box.width - 3, fill=legible_on(paint))
    return group(inked(rect(*box, 2.5), paint, 1.5 * LINE), words)
