"""The teams' hats. Each is drawn in the team's colour, on a head whose top is at (0, -77)."""

from collections.abc import Callable

from gobbitsch.art.palette import CREAM, GOLD, INK, PINK, WHITE, shade
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Node, both_sides, flat, group, inked, put, shaded, stroke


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
