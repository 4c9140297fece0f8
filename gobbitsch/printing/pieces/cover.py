"""The picture on the box's lid: the title in the sky, and the teams before the castle."""

from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, WHITE, legible_on
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, fit, group, inked, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.printing.landscape import WALL_HEIGHT, landscape
from gobbitsch.printing.sheet import LINE, PrintContext

_SQUIG = 30  # The Squig is this wide, between the teams.


def cover(context: PrintContext, box: Box) -> Node:
    middle = box.centre[0]
    horizon = box.y + 52
    lawn = horizon + WALL_HEIGHT
    plate = Box(middle - 56, box.y + 30, 112, 15)
    room = (box.width - _SQUIG) / 2 - 4
    parts: list[Node] = [
        landscape(context.edition.look, box, horizon, ("south", "north")),
        fit(logo(), Box(middle - 60, box.y + 3, 120, 25)),
        inked(rect(*plate, 6), CREAM, 0.6),
        paragraph_to_fit(context.title, plate.inset(1.8), 8, bold=True, anchor="middle"),
        fit(squig(), Box(middle - _SQUIG / 2, box.bottom - 46, _SQUIG, 33)),
        _banner(context.squig_name, WHITE, Box(middle - 14, box.bottom - 11, 28, 7)),
    ]
    for side, team in zip((-1, 1), TEAMS, strict=True):
        left = middle + side * (_SQUIG + room) / 2 - room / 2
        parts.append(_team(context, team, Box(left, lawn, room, box.bottom - lawn - 4)))
    return group(*parts, clip=rect(*box))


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
