"""The goblins' hats and hairstyles, for a head whose top is at (0, -77).

A hat has its team's colour. Hair lies around the face, so that every hat leaves it in sight.
"""

from collections.abc import Callable
from typing import NamedTuple

from gobbitsch.art.palette import CREAM, GOLD, INK, PINK, WHITE, shade
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Node, both_sides, flat, group, inked, put, shaded, stroke

_GINGER = "#e8752a"
_BLOND = "#f6cf55"
_BROWN = "#8a5a33"
_DARK = "#4b3a55"
_GREY = "#d9dbe2"
_LINE = 1.6


def _floppy_cap(paint: str) -> Node:
    cone = (
        "M-21-73C-19-92-6-106 10-105.5C20-105 27-99 29-91"
        "C24-94.5 18-95 14.5-93C19-87 21-80 21.5-73Z"
    )
    return group(
        shaded(cone, paint, flat("M6-96C14-88 14-78 12-70H32V-96Q18-102 6-96Z", shade(paint))),
        inked(oval(29.5, -88, 4.8), GOLD, 1.8),
        inked(
            "M-23-66C-28-67-27-74.5-22-75.5Q0-82 22-75.5C27-74.5 28-67 23-66Q0-72.5-23-66Z", paint
        ),
    )


def _horned_helmet(paint: str) -> Node:
    horn = shaded(
        "M14-86C22-87 25-92 25-102C35-94 34-79 20-76Z",
        CREAM,
        flat("M18-78Q32-83 27-102H38V-74Z", "#e6d2a4"),
        width=1.8,
    )
    rivets = (
        flat(oval(x, y, 1.3), GOLD) for x, y in ((-18, -70.8), (-6, -73.2), (6, -73.2), (18, -70.8))
    )
    return group(
        both_sides(horn),
        shaded(
            "M-23-72C-23-101 23-101 23-72Z", paint, stroke("M-15-81Q-12-88-4-89.5", shade(paint), 3)
        ),
        inked("M-25-65.5L-24.5-73.5Q0-81 24.5-73.5L25-65.5Q0-73-25-65.5Z", shade(paint)),
        *rivets,
    )


def _wizards_hat(paint: str) -> Node:
    cone = "M-19-74C-12-86-8-98 7-106.5C6-96 13-86 19-74Z"
    star = inked("M0-5L1.5-1.7L5-1.4L2.3 1L3.1 4.4L0 2.6L-3.1 4.4L-2.3 1L-5-1.4L-1.5-1.7Z", GOLD, 1)
    brim = "M-34-69C-24-81 24-81 34-69C30-64 20-70 0-70S-30-64-34-69Z"
    return group(
        shaded(cone, paint, flat("M7-108C1-94 8-84 9-72H22V-108Z", shade(paint))),
        put(star, -1, -86),
        inked(brim, paint),
    )


def _toadstool(paint: str) -> Node:
    spots = ((-20, -80, 5), (0, -93, 6), (19, -82, 5.5), (-1, -78, 3.2))
    dome = "M-33-69C-36-110 36-110 33-69C30-65 22-71 0-71S-30-65-33-69Z"
    return shaded(dome, paint, *(inked(oval(x, y, r), CREAM, 1.2) for x, y, r in spots))


def _pirates_hat(paint: str) -> Node:
    hat = "M-38-70C-36-82-25-80-21-88C-15-104 15-104 21-88C25-80 36-82 38-70Q0-76-38-70Z"
    bones = stroke("M-7-91L7-80M7-91L-7-80", INK, 5), stroke("M-7-91L7-80M7-91L-7-80", WHITE, 2.6)
    return group(shaded(hat, paint, stroke("M-38-73.5Q0-79.5 38-73.5", GOLD, 2.6)), *bones)


def _bow(paint: str) -> Node:
    loop = shaded(
        "M2-82C10-100 30-103 30-85C30-67 12-70 2-79Z", paint, stroke("M8-82L19-87", shade(paint), 2)
    )
    return group(both_sides(loop), inked(oval(0, -81, 6.5, 7), PINK, 1.8))


HATS: dict[str, Callable[[str], Node]] = {
    "cap": _floppy_cap,
    "helmet": _horned_helmet,
    "wizard": _wizards_hat,
    "toadstool": _toadstool,
    "pirate": _pirates_hat,
    "bow": _bow,
}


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
