"""What is drawn over a scene to explain it: arrows, glows, bursts, ticks and crosses."""

from functools import cache, lru_cache

from gobbitsch.art.palette import FUR_DARK, GOLD, GOLD_LIGHT, INK, LEAF, RED, STEEL, WHITE
from gobbitsch.art.paths import oval, rect, star
from gobbitsch.art.scene import Box, Picture, flat, group, inked, put, stroke, tube

GO = "#2fa84f"  # This green marks what is right or allowed.
SQUARE = Box(-50, -50, 100, 100)


@lru_cache(maxsize=8)
def arrow(colour: str = WHITE) -> Picture:
    """An arrow that points up."""
    return Picture(inked("M0-42L38 2H16V40H-16V2H-38Z", colour, 7, solid=True), SQUARE)


@cache
def burst() -> Picture:
    return Picture(
        group(inked(star(0, 0, 47, 28, 9), RED, 4), flat(star(0, 0, 30, 17, 9), GOLD)), SQUARE
    )


@cache
def tick() -> Picture:
    return Picture(
        group(inked(oval(0, 0, 45), GO, 7, solid=True), stroke("M-22 2L-6 19L23-17", WHITE, 14)),
        SQUARE,
    )


@cache
def cross() -> Picture:
    return Picture(tube("M-34-34L34 34M34-34L-34 34", RED, 15, 5), SQUARE)


@lru_cache(maxsize=2)
def gold_star(*, earned: bool = True) -> Picture:
    return Picture(inked(star(0, 4, 48, 23), GOLD if earned else "#eee6d2", 6), SQUARE)


@lru_cache(maxsize=2)
def ring(*, attack: bool = False) -> Picture:
    """A ring that highlights a field."""
    edge = rect(-45, -45, 90, 90, 18)
    colour = RED if attack else GOLD
    rings = stroke(edge, WHITE, 15, 0.75), stroke(edge, INK, 10), stroke(edge, colour, 7)
    return Picture(group(*rings), Box(-54, -54, 108, 108))


@cache
def halo() -> Picture:
    """A glow that highlights a goblin from behind."""
    rays = inked(star(0, -52, 66, 53, 14), GOLD, 2)
    return Picture(group(rays, flat(oval(0, -52, 47), GOLD_LIGHT)), Box(-68, -120, 136, 136))


@lru_cache(maxsize=2)
def veil(*, coloured: bool) -> Picture:
    """A veil that dims a field which can't be chosen.

    Over colours it is light, since a dark one would make orange look brown.
    """
    tone = (WHITE, 0.42) if coloured else (LEAF, 0.24)
    return Picture(flat(rect(-44, -44, 88, 88, 17), *tone), SQUARE)


@lru_cache(maxsize=16)
def confetto(colour: str) -> Picture:
    return Picture(inked(rect(-7, -4, 14, 8, 2), colour, 1.2), Box(-8, -5, 16, 10))


@cache
def finger() -> Picture:
    """A finger that points up, to show what to tap."""
    hand = (
        "M-16 4V-36a9 9 0 0 1 18 0V-10a7 7 0 0 1 13 2a7 7 0 0 1 13 3a6.5 6.5 0 0 1 12 4V18"
        "Q40 44 14 44H2Q-12 44-20 32L-37 6A8 8 0 0 1-24-4Z"
    )
    return Picture(group(inked(hand, WHITE, 5), stroke("M2-10V2M15-8V3M28-5V5", width=4)), SQUARE)


@cache
def bulb() -> Picture:
    """A light bulb, which stands for a hint."""
    glass = inked("M-14 20C-14 6-29 2-29-17C-29-54 29-54 29-17C29 2 14 6 14 20Z", GOLD, 5)
    socket = inked(rect(-14, 20, 28, 24, 7), STEEL, 5)
    return Picture(group(glass, socket, stroke("M-17-17Q-17-30-5-33", WHITE, 5)), SQUARE)


@cache
def clover() -> Picture:
    """A clover leaf, which stands for luck."""
    leaf = inked("M0 0C-34-22-22-52 0-36C22-52 34-22 0 0Z", GO, 5)
    return Picture(group(*(put(leaf, turn=45 + 90 * n) for n in range(4))), SQUARE)


@cache
def oops() -> Picture:
    """The mark for a choice that lowered the chance to win."""
    sign = inked("M0-42L45 38H-45Z", RED, 5), stroke("M0-12V10M0 25v.1", WHITE, 10)
    return Picture(group(*sign), SQUARE)


@cache
def danger() -> Picture:
    """Stripes in the Squig's colour, which leave a field's own colour in sight."""
    stripes = (stroke(f"M{x} 50l100-100", FUR_DARK, 12) for x in range(-140, 50, 24))
    return Picture(group(*stripes, clip=rect(-43, -43, 86, 86, 16)), SQUARE)
