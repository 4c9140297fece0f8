"""The goblins' hairstyles. They lie around the face, so that every hat leaves them in sight."""

from typing import NamedTuple

from gobbitsch.art.palette import GOLD, PINK
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Node, both_sides, group, inked, stroke

_GINGER = "#e8752a"
_BLOND = "#f6cf55"
_BROWN = "#8a5a33"
_DARK = "#4b3a55"
_GREY = "#d9dbe2"
_LINE = 1.6


class Hairstyle(NamedTuple):
    """The parts that are drawn behind the skull, and those in front of it.

    `below_chin` is how much a picture of the head must grow to hold them.
    """

    behind: tuple[Node, ...] = ()
    in_front: tuple[Node, ...] = ()
    below_chin: float = 0


def _parting(colour: str) -> Node:
    return both_sides(inked("M0-78C16-79 28-70 26.5-53C21-62 12-67 0-70Z", colour, _LINE))


def _balls(colour: str, *places: tuple[float, float, float]) -> Node:
    return both_sides(*(inked(oval(x, y, radius), colour, _LINE) for x, y, radius in places))


_PLAITS = group(
    _balls(_GINGER, (33, -31, 3.4), (31, -35.5, 4.6), (28.5, -42, 5.2), (26, -49, 5.6)),
    both_sides(stroke("M29.5-30.5L35.5-33.5", GOLD, 2.4)),
)
_LONG = inked(
    "M0-80C24-80 31-66 31-50C31-42 36-37 35-31Q28-28 20-32H-20Q-28-28-35-31"
    "C-36-37-31-42-31-50C-31-66-24-80 0-80Z",
    _BLOND,
    _LINE,
)
_CURLS = _balls(_DARK, (23, -38, 6.5), (28, -46, 7), (29, -57, 7), (26, -68, 7.5), (17, -76, 7.5))
_BUNCHES = both_sides(
    inked("M23-52C36-56 45-44 40-31C34-37 25-38 23-46Z", _BROWN, _LINE),
    inked(oval(26, -49, 3.6), PINK, _LINE),
)
_FRINGE = inked(
    "M-27-52C-31-86 31-86 27-52L21-63L17-61L12-68L6-63L0-69L-6-63L-12-68L-17-61L-21-63Z",
    _GINGER,
    _LINE,
)
_BEARD = inked("M-26-54C-36-40-24-22 0-17C24-22 36-40 26-54Z", _GREY, _LINE)

HAIRSTYLES = {
    "bald": Hairstyle(),
    "plaits": Hairstyle((_PLAITS,), (_parting(_GINGER),), below_chin=2),
    "long": Hairstyle((_LONG,), (_parting(_BLOND),)),
    "curls": Hairstyle((_CURLS,), (_balls(_DARK, (21, -68, 5), (13, -72, 5), (4.5, -74, 5)),)),
    "bunches": Hairstyle((_BUNCHES,), (_parting(_BROWN),)),
    "fringe": Hairstyle((), (_FRINGE,)),
    "beard": Hairstyle((_BEARD,), below_chin=13),
}
