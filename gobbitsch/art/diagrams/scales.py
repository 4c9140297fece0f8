"""A pair of scales with a goblin on each side, which sinks towards the stronger wall."""

import math

from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.palette import GOLD, WOOD, WOOD_DARK
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, group, inked, put, tube
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import TEAMS

_STEEPEST = 15
_ARM = 105


def scales(look: Look, souths_edge: float) -> Picture:
    """Draw the scales with south on the left. An edge of 0.1 tips them almost fully."""
    angle = math.radians(_STEEPEST * math.tanh(souths_edge / 0.06))
    ends = [(side * _ARM * math.cos(angle), -side * _ARM * math.sin(angle)) for side in (-1, 1)]
    parts: list[Node] = [inked("M0 0L26 44H-26Z", WOOD_DARK, 2.5), tube(line(*ends), WOOD, 7, 2.5)]
    for team, (x, y) in zip(TEAMS, ends, strict=True):
        parts.append(inked(rect(x - 36, y - 9, 72, 9, 4), WOOD, 2.5))
        parts.append(put(goblin(team, look), x, y - 8, 0.72))
    return Picture(group(*parts, inked(oval(0, 0, 7), GOLD, 2.5)), Box(-148, -118, 296, 166))
