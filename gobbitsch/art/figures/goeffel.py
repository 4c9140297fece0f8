"""The Göffel, a golden spork. It stands upright, with its origin where a hand holds it."""

from functools import cache

from gobbitsch.art.palette import GOLD, GOLD_DARK, GOLD_LIGHT, RED, WHITE
from gobbitsch.art.paths import oval, star
from gobbitsch.art.scene import Box, Node, Picture, flat, group, inked, shaded, stroke

_BODY = (
    "M-2.6-14C-3-19-15.5-21-15.5-35C-15.5-43-13-50-9.8-54.5Q-8.2-56-7.4-54L-6-46.5Q-4.8-44.5-3.6-46.5"
    "L-1.6-57Q0-59.5 1.6-57L3.6-46.5Q4.8-44.5 6-46.5L7.4-54Q8.2-56 9.8-54.5"
    "C13-50 15.5-43 15.5-35C15.5-21 3-19 2.6-14L3 5C4 10 6.5 13 6.5 17C6.5 25-6.5 25-6.5 17"
    "C-6.5 13-4 10-3 5Z"
)


def sparkle(x: float, y: float, size: float) -> Node:
    return inked(star(x, y, size, size * 0.32, 4), WHITE, 0.9)


@cache
def goeffel(*, gleaming: bool = True) -> Picture:
    body = shaded(
        _BODY,
        GOLD,
        flat("M11-56C15-36 11-24 0-19L1 6C4 14 4 19-2 24H17V-56Z", GOLD_DARK),
        flat(oval(-0.3, -32.5, 9.5, 9), GOLD_LIGHT),
        stroke("M-11.5-42Q-13.5-33-9.5-27", WHITE, 2),
        width=1.8,
    )
    jewel = group(inked(oval(0, 16.5, 2.8, 3.2), RED, 1.1), flat(oval(-0.8, 15.4, 0.8), WHITE))
    gleam = (sparkle(19, -52, 6.5), sparkle(19, -20, 4.5)) if gleaming else ()
    return Picture(group(body, jewel, *gleam), Box(-26, -61, 52, 87))
