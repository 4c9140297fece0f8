"""Who can sit at the table: a child, and the computer players, each with a hat of its own."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from gobbitsch.art.figures import marks, tool_icons
from gobbitsch.art.figures.goblin import HEAD_BOX, Pose, bare_head
from gobbitsch.art.palette import (
    GOLD,
    GOLD_DARK,
    INK,
    MOUTH,
    PINK,
    RED,
    SKY,
    STEEL,
    WHITE,
    WOOD_DARK,
)
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import (
    Node,
    Picture,
    both_sides,
    flat,
    group,
    inked,
    put,
    shaded,
    stroke,
    tube,
)

Portrait: TypeAlias = Callable[[Pose], Picture]

# In a pose, the hat jumps or slips: by so much to the right and down, and by so many degrees.
_SLIPS = {"cheering": (0, -3, 0), "benched": (-12, -2, 12), "sad": (8, 2, -8)}


def _wearing(face: int, pose: Pose, *hat: Node) -> Picture:
    right, down, turn = _SLIPS.get(pose, (0, 0, 0))
    return Picture(group(bare_head(face, pose), put(group(*hat), right, down, turn=turn)), HEAD_BOX)


@lru_cache(maxsize=8)
def with_stars(head: Picture, count: int) -> Picture:
    """A portrait above a row of stars, which tell how hard that player is to beat."""
    below = HEAD_BOX.bottom + 12
    stars = (put(marks.gold_star(), 33 * (n - (count - 1) / 2), below, 0.34) for n in range(count))
    return Picture(group(head, *stars), HEAD_BOX._replace(height=HEAD_BOX.height + 30))


@cache
def child() -> Picture:
    skin = "#e2a878"
    parts = (
        both_sides(inked(oval(28, -59, 6), skin)),
        inked(oval(0, -62, 28, 30), skin),
        inked("M-29-62C-38-104 38-108 29-62Q24-72 19-80Q2-68-20-79Q-24-72-29-62Z", WOOD_DARK),
        both_sides(flat(oval(11, -61, 3.4, 4.4), INK), flat(oval(18, -51, 4.6, 3), PINK, 0.7)),
        inked("M-10-49H10C9-36-9-36-10-49Z", MOUTH, 1.6),
    )
    return Picture(group(*parts), HEAD_BOX)


@cache
def with_propeller(pose: Pose) -> Picture:
    stripes = flat(rect(-25, -95, 16, 30), RED), flat(rect(9, -95, 16, 30), SKY)
    blade = inked("M0-101C10-109 26-106 26-101S10-95 0-101Z", SKY, 1.6)
    cap = shaded("M-23-68C-23-100 23-100 23-68Q0-75-23-68Z", GOLD, *stripes)
    return _wearing(
        1,
        pose,
        stroke("M0-90V-101", width=3),
        both_sides(blade),
        cap,
        inked(oval(0, -101, 3), RED, 1.4),
    )


@cache
def with_sweatband(pose: Pose) -> Picture:
    hair = inked("M-20-72L-25-95L-11-85L-6-105L4-86L18-101L16-83L29-88L21-72Z", "#f7941d")
    band = inked("M-24-65L-22-76Q0-84 22-76L24-65Q0-73-24-65Z", RED)
    return _wearing(0, pose, hair, band, put(tool_icons.lightning(), 0, -75, 0.22))


@cache
def with_crown(pose: Pose) -> Picture:
    crown = shaded(
        "M-21-69L-27-97L-12-85L0-102L12-85L27-97L21-69Q0-76-21-69Z",
        GOLD,
        flat(rect(12, -104, 20, 40), GOLD_DARK),
    )
    pearls = (inked(oval(x, y, 3.4), WHITE, 1.4) for x, y in ((-27, -98), (0, -103), (27, -98)))
    return _wearing(5, pose, crown, *pearls, inked(oval(0, -81, 3.6, 4.4), RED, 1.4))


@cache
def with_antenna(pose: Pose) -> Picture:
    """The portrait of a player that a user has programmed."""
    helmet = inked("M-23-68C-23-96 23-96 23-68Q0-75-23-68Z", STEEL)
    return _wearing(
        2, pose, tube("M0-88V-100", STEEL, 2, 1.4), inked(oval(0, -102, 4.4), RED), helmet
    )
