"""The pictures on the table's small buttons, and on those before a game."""

from functools import cache, lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.icons import WIDE
from gobbitsch.art.figures.marks import GO, SQUARE
from gobbitsch.art.palette import (
    CREAM,
    GOLD,
    GOLD_DARK,
    INK,
    RED,
    SKIN,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    WOOD_DARK,
)
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Picture, both_sides, fit, flat, group, inked, put, stroke, tube
from gobbitsch.game.editions.edition import Edition


@lru_cache(maxsize=2)
def loudspeaker(*, on: bool) -> Picture:
    horn = inked("M-44-15H-26L0-38V38L-26 15H-44Z", SKY, 5)
    waves = stroke("M14-15Q24 0 14 15M28-30Q50 0 28 30", width=7)
    return Picture(group(horn, waves if on else put(marks.cross(), 27, 0, 0.46)), SQUARE)


@cache
def speech_bubble() -> Picture:
    outline = "M-28-38H28Q45-38 45-21V5Q45 22 28 22H-2L-26 43V22Q-45 22-45 5V-21Q-45-38-28-38Z"
    return Picture(group(inked(outline, WHITE, 5), stroke("M-26-17H26M-26 2H10", width=7)), SQUARE)


@cache
def book() -> Picture:
    page = inked("M0-22Q18-38 40-32V24Q18 18 0 32Z", WHITE, 4.5)
    lines = stroke("M10-12Q20-18 30-17M10 3Q20-3 30-2", width=4)
    return Picture(
        group(inked(rect(-47, -25, 94, 62, 6), RED, 4.5), both_sides(page, lines)), SQUARE
    )


@cache
def dots() -> Picture:
    return Picture(group(*(inked(oval(x, 0, 12), GOLD, 5) for x in (-33, 0, 33))), SQUARE)


@cache
def folder() -> Picture:
    back = inked("M-44 34V-34H-14L-4-23H34V34Z", GOLD_DARK, 5)
    return Picture(group(back, inked("M-44 34L-31-7H46L34 34Z", GOLD, 5)), SQUARE)


@cache
def chest() -> Picture:
    lid = inked("M-42-4V-14Q-42-36-18-36H18Q42-36 42-14V-4Z", WOOD, 5)
    body = inked(rect(-42, -4, 84, 42, 4), WOOD_DARK, 5)
    return Picture(group(body, lid, inked(rect(-9, -13, 18, 25, 4), GOLD, 4)), SQUARE)


@lru_cache(maxsize=32)
def die_on_screen(edition: Edition) -> Picture:
    frame = inked(rect(-62, -45, 124, 90, 12), "#4a4a58"), flat(rect(-53, -37, 100, 74, 5), SKY)
    return Picture(group(*frame, fit(cube_of(edition), Box(-36, -33, 66, 66))), WIDE)


@lru_cache(maxsize=32)
def die_from_hand(edition: Edition) -> Picture:
    hand = inked(
        "M-58 14Q-44 2-28 2L-12-12A7 7 0 0 1-1-3L-10 10Q2 20 16 18L44 10A7 7 0 0 1 50 23"
        "L18 40Q-4 48-26 42L-58 40Z",
        CREAM,
        4,
    )
    swing = stroke("M-8-26Q-2-40 10-44", INK, 3.5)
    cuff = tube("M-62 15V39", RED, 12, 4)
    return Picture(group(hand, cuff, swing, fit(cube_of(edition), Box(12, -48, 54, 54), 14)), WIDE)


@cache
def flag() -> Picture:
    cloth = inked("M-26-40Q0-48 12-36T44-34V8Q24 14 12 4T-26 2Z", GO, 5)
    return Picture(group(cloth, tube("M-28 42V-42", WOOD, 6, 4.5)), SQUARE)


@cache
def snail() -> Picture:
    body = inked("M-46 36Q-30 24 14 24C20 10 16-8 30-8C44-8 44 12 38 24Q34 36 20 36Z", SKIN, 4.5)
    feelers = stroke("M26-8L21-26M35-7L42-24", width=4.5)
    shell = (
        inked(oval(-10, -1, 29), WOOD, 4.5),
        stroke("M-10 1a5 5 0 1 1 7-6a12 12 0 1 1-22 2", width=4),
    )
    return Picture(group(feelers, body, *shell), SQUARE)


@lru_cache(maxsize=2)
def chevrons(count: int) -> Picture:
    arrows = (
        put(inked("M-20-32L22 0L-20 32Z", GO, 5), 42 * i - 21 * (count - 1) + 2)
        for i in range(count)
    )
    return Picture(group(*arrows), SQUARE)


@cache
def lightning() -> Picture:
    return Picture(inked("M14-45L-30 8H-4L-14 45L30-10H4Z", GOLD, 5), SQUARE)


@cache
def seesaw() -> Picture:
    weights = inked(oval(-28, -21, 16), WHITE, 5), inked(oval(31, -17, 11), "#3a3a46", 5)
    plank = put(group(inked(rect(-45, -5, 90, 10, 4), WOOD, 5), *weights), 0, 8, turn=-12)
    return Picture(group(inked("M0 12L18 42H-18Z", RED, 5), plank), SQUARE)


@cache
def chart() -> Picture:
    course = stroke("M-30 14L-14-6L2 18L14-16L30-24", RED, 8)
    return Picture(group(inked(rect(-44, -38, 88, 76, 10), WHITE, 5), course), SQUARE)


@cache
def waste_bin() -> Picture:
    body = inked("M-31-18H31L25 44H-25Z", STEEL, 5), stroke("M-11-3V30M11-3V30", width=5)
    lid = stroke("M-12-32V-43H12V-32", width=6), inked(rect(-39, -32, 78, 15, 5), STEEL, 5)
    return Picture(group(*body, *lid), SQUARE)


@cache
def facing_arrows() -> Picture:
    """A board with an arrow from each end, for two children who sit opposite each other."""
    down = put(marks.arrow(SKY), 0, -27, 0.52, 180)
    up = put(marks.arrow(GOLD), 0, 27, 0.52)
    return Picture(group(inked(rect(-36, -47, 72, 94, 10), CREAM, 5), down, up), SQUARE)


@cache
def two_sheets() -> Picture:
    behind = inked(rect(-40, -44, 56, 66, 8), CREAM, 5)
    return Picture(group(behind, inked(rect(-16, -22, 56, 66, 8), SKY, 5)), SQUARE)
