"""The Squig: a shaggy, four-footed glutton with eyes on stalks and a napkin round its neck."""

import math
from functools import cache

from gobbitsch.art.palette import CREAM, FUR, FUR_DARK, FUR_LIGHT, INK, MOUTH, PINK, RED, WHITE
from gobbitsch.art.paths import Path, oval, path, rect
from gobbitsch.art.scene import (
    Box,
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


@cache
def squig(*, gulping: bool = False) -> Picture:
    """The Squig. It is about as high as a goblin, and its origin is between its front paws."""
    body = shaded(
        _shaggy(0, -40, 39, 33, tufts=22),
        FUR,
        flat("M-46-34C-34-6 30-2 37-58H50V0H-46Z", FUR_DARK),
        stroke("M-31-52l-2 5M-26-58l-2 4M30-50l2 5M-5-66l1 4M3-66v4", FUR_DARK, 1.8),
    )
    parts = (
        _tail(),
        both_sides(put(_paw(FUR_DARK), 33, -5, 0.85)),
        _eye_on_stalk(-13, -18, -86, gulping),
        _eye_on_stalk(12, 18, -91, gulping),
        body,
        both_sides(put(_paw(FUR), 19, -1)),
        _napkin(),
        _open_mouth() if gulping else _muzzle(),
    )
    return Picture(group(*parts), Box(-50, -106, 110, 108))


def _shaggy(x: float, y: float, rx: float, ry: float, tufts: int) -> Path:
    """An oval of fur whose tufts hang down on both sides."""

    def point(turns: float, reach: float) -> str:
        angle = 2 * math.pi * turns / tufts
        return f"{x + (rx + reach) * math.sin(angle):.1f} {y - (ry + reach) * math.cos(angle):.1f}"

    data = f"M{point(0, 0)}"
    for tuft in range(tufts):
        if tuft < tufts / 2:
            data += f"Q{point(tuft + 0.5, 5)} {point(tuft + 1.1, 5)}L{point(tuft + 1, 0)}"
        else:
            data += f"L{point(tuft - 0.1, 5)}Q{point(tuft + 0.5, 5)} {point(tuft + 1, 0)}"
    return path(data + "Z")


def _tail() -> Node:
    tuft = inked("M49-52C41-56 44-66 50-71C51-66 58-64 57-57Q55-51 49-52Z", PINK, 1.8)
    return group(tube("M34-22C52-22 53-38 50-53", FUR, 4, 1.8), tuft)


def _paw(colour: str) -> Node:
    claws = (inked(f"M{x - 2.4} 0Q{x}-8 {x + 2.4} 0Z", CREAM, 1.2) for x in (-5.5, 0, 5.5))
    return group(inked("M-10 0C-13-20 13-20 10 0Z", colour), *claws)


def _eye_on_stalk(root: float, x: float, y: float, gulping: bool) -> Node:
    stalk = tube(f"M{root}-66Q{root} {y + 10} {x} {y}", FUR, 5.5)
    if gulping:
        shut = stroke(f"M{x - 6} {y + 2}q6-8 12 0", width=2.4)
        return group(stalk, inked(oval(x, y, 10.5), FUR), shut)
    pupil = flat(oval(x - 2.5, y + 2.5, 5), INK), flat(oval(x - 1, y + 0.5, 1.7), WHITE)
    return group(stalk, inked(oval(x, y, 11), WHITE), *pupil)


def _napkin() -> Node:
    checks = [flat(rect(x, -34, 4.5, 36), RED, 0.55) for x in range(-29, 28, 9)]
    checks += [flat(rect(-30, y, 60, 4.5), RED, 0.55) for y in range(-30, 0, 9)]
    return shaded("M-29-33H29Q17-14 0-3Q-17-14-29-33Z", WHITE, *checks, width=1.8)


def _snout(y: float) -> Node:
    nostrils = both_sides(flat(oval(3.6, 0, 1.5, 2.3), INK))
    return put(group(inked(oval(0, 0, 9.5, 6.3), PINK, 1.8), nostrils), 0, y)


def _muzzle() -> Node:
    return group(
        inked("M0-57C18-57 32-51 32-40S18-23 0-23S-32-29-32-40S-18-57 0-57Z", FUR_LIGHT, 1.8),
        shaded(
            "M-23-43Q0-35 23-43C18-24-18-24-23-43Z",
            MOUTH,
            inked("M-17-44L-13-34.5L-8-42Z", WHITE, 1.2),
            inked("M-6-42L-2-33.5L2-42Z", WHITE, 1.2),
            width=1.8,
        ),
        inked("M5-29C6-37 13-39 15-46C18-52 27-49 25-42C23-35 15-28 5-29Z", PINK, 1.6),
        stroke("M13-34Q18-38 20-44", width=1),
        _snout(-53),
    )


def _open_mouth() -> Node:
    teeth = (inked(f"M{x - 4.5}-60L{x}-47.5L{x + 4.5}-60Z", WHITE, 1.2) for x in (-15, -5, 5, 15))
    return group(
        inked(oval(0, -41, 32, 23), FUR_LIGHT, 1.8),
        shaded(oval(0, -39, 25, 17), MOUTH, flat(oval(0, -23, 16, 10), PINK), *teeth, width=1.8),
        _snout(-63),
    )
