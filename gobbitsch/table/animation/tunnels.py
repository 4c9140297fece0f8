"""A figure goes down one mouth of a tunnel, burrows across the board, and comes up the other."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, Figures
from gobbitsch.art.palette import WOOD
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Box, Picture, group, inked
from gobbitsch.game import events as ev
from gobbitsch.game.special.fields import Tunnel
from gobbitsch.game.terms import Field
from gobbitsch.table.animation.motion import arc, between
from gobbitsch.table.session.moments import Beat
from gobbitsch.ui.board import Clip

PASSAGE = 1.8  # The way through a tunnel takes so many seconds at normal speed.
WAY_BACK = 1.1  # An attacker returns faster than it came.
_THIRDS = 3  # Going down, burrowing and coming up take equally long.


def tunnel_attacker(beat: Beat) -> Goblin | None:
    """The goblin that goes through a tunnel in this beat to strike at an enemy, if one does."""
    return beat.actor if beat.tunnel and isinstance(beat.event, ev.Hit | ev.Missed) else None


def passage(pitch: Pitch, tunnel: Tunnel, who: Hashable, placed: Figures, end: Figure) -> Clip:
    """The clip that takes one of the `placed` figures through a tunnel, to stand as `end`."""
    start = placed[who]
    way_in, far_end = (_in_the_mouth(pitch, field, start) for field in tunnel)

    def frame(t: float) -> Figures:
        down, across, up = (_clamped(_THIRDS * t - third) for third in range(_THIRDS))
        below = between(way_in, far_end, across)
        if across == 0:
            figure = between(start, way_in, down, 10)
        elif across < 1:
            figure = below
        else:
            figure = between(far_end, end, up, 22)
        seen = _clamped(4 * max(0.95 - down, up - 0.05))
        mound = Figure(
            _mound(),
            below.x,
            below.y,
            scale=1 + 0.15 * math.sin(8 * math.pi * across),
            opacity=_clamped(3 * arc(across)),
            layer=GROUND,
        )
        return placed | {who: replace(figure, opacity=seen), "mound": mound}

    return Clip(PASSAGE, frame)


def way_out(whole: Clip) -> Clip:
    """The last part of a passage, for a goblin that has been dragged to the far end."""
    return Clip(whole.seconds / _THIRDS, lambda t: whole.frame((_THIRDS - 1 + t) / _THIRDS))


def beside_the_mouth(pitch: Pitch, end: Field, goblin: Figure) -> Figure:
    """Where an attacker stands on its enemy's field: a little smaller, and to one side."""
    x, y = pitch.mouth(end)
    return replace(goblin, x=x + 30, y=y + 16, scale=0.62, layer=AIR)


def _in_the_mouth(pitch: Pitch, end: Field, figure: Figure) -> Figure:
    x, y = pitch.mouth(end)
    return replace(figure, x=x, y=y, scale=0.2)


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


@cache
def _mound() -> Picture:
    """The heap of earth that shows where the figure is under the ground."""
    heap = inked("M-27 6Q-22-6-13-9Q-8-21 2-19Q13-20 16-8Q25-5 27 6Q0 13-27 6Z", WOOD, 2.5)
    crumbs = (inked(oval(x, y, 3), WOOD, 1.5) for x, y in ((-23, -18), (-7, -28), (21, -23)))
    return Picture(group(heap, *crumbs), Box(-30, -34, 60, 48))
