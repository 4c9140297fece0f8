"""The pictures on buttons, so that a child who can't read can play."""

from functools import cache, lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.marks import GO, SQUARE
from gobbitsch.art.figures.scenery import bricks, coping
from gobbitsch.art.palette import (
    CREAM,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    RED,
    SKIN,
    SKY,
    WHITE,
    WOOD,
    WOOD_DARK,
)
from gobbitsch.art.paths import oval, rect, star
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
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import Team, enemy_of

WIDE = Box(-75, -50, 150, 100)


def _stepping_stone(x: float) -> Node:
    return inked(oval(x, 39, 33, 9), CREAM, 2.5)


@lru_cache(maxsize=32)
def attack(look: Look, team: Team) -> Picture:
    scene = group(
        put(marks.burst(), 0, -12, 0.72),
        put(goblin(team, look, 0, "standing"), -46, 44, 0.68, 14),
        put(goblin(enemy_of(team), look, 2, "standing"), 30, 42, 0.62, 22),
    )
    return Picture(scene, WIDE)


@lru_cache(maxsize=32)
def advance(look: Look, team: Team) -> Picture:
    scene = group(
        _stepping_stone(-39),
        _stepping_stone(39),
        put(goblin(team, look, 0, "standing"), -42, 40, 0.74, 8),
        put(marks.arrow(GO), 38, -4, 0.72, 90),
    )
    return Picture(scene, WIDE)


@lru_cache(maxsize=32)
def stay(look: Look, team: Team) -> Picture:
    palm = inked(
        "M-13 6V-14a3.5 3.5 0 0 1 7 0V-20a3.5 3.5 0 0 1 7 0V-17a3.5 3.5 0 0 1 7 0V2L13-4"
        "a3.5 3.5 0 0 1 6 4L10 16Q6 22-3 22Q-13 21-13 6Z",
        WHITE,
    )
    sign = group(put(inked(star(0, 0, 33, 33, 4), RED, 3), turn=22.5), put(palm, -2))
    stayer = put(goblin(team, look, 0, "standing"), -36, 40, 0.74)
    return Picture(group(_stepping_stone(-36), stayer, put(sign, 39, 0)), WIDE)


@lru_cache(maxsize=32)
def pass_turn(look: Look, team: Team) -> Picture:
    """A goblin that takes a nap."""
    snores = (
        put(tube("M-8-8H8L-8 8H8", SKY, 4.5), x, y, size)
        for x, y, size in ((22, 4, 0.7), (39, -12, 1), (59, -31, 1.25))
    )
    return Picture(group(put(goblin(team, look, 0, "napping"), -28, 46, 0.84), *snores), WIDE)


@lru_cache(maxsize=32)
def jump(look: Look, team: Team) -> Picture:
    scene = group(
        bricks(Box(8, 14, 64, 33), 11),
        coping(6, 8, 68),
        put(goblin(team, look, 0, "triumphant"), -40, 40, 0.72, 10),
        put(marks.arrow(GO), 44, -22, 0.5, 45),
    )
    return Picture(scene, WIDE)


@lru_cache(maxsize=32)
def two_faces(edition: Edition) -> Picture:
    scene = group(
        put(die_of(edition, 5), -32, -4, 0.72, -10), put(die_of(edition, 3), 32, 4, 0.72, 9)
    )
    return Picture(scene, WIDE)


@lru_cache(maxsize=32)
def three_dice(edition: Edition) -> Picture:
    dice = (
        put(cube_of(edition), x, y, 0.62, turn)
        for x, y, turn in ((-44, 16, -12), (44, 16, 12), (0, -16, 0))
    )
    return Picture(group(*dice), WIDE)


@cache
def trophy() -> Picture:
    cup = shaded(
        "M-27-43H27C27-12 17 3 5 7V22H14V30H-14V22H-5V7C-17 3-27-12-27-43Z",
        GOLD,
        flat("M14-45C15-15 10 0 0 6V32H30V-45Z", GOLD_DARK),
        flat(star(-2, -23, 13, 6), GOLD_LIGHT),
        width=3.5,
    )
    handles = both_sides(tube("M26-34C48-38 44-8 18-6", GOLD, 4.5, 3))
    return Picture(group(handles, cup, inked(rect(-23, 30, 46, 16, 3), WOOD_DARK, 3.5)), SQUARE)


@cache
def match_stars() -> Picture:
    stars = both_sides(put(marks.gold_star(), 52, 18, 0.42, 12))
    return Picture(group(trophy(), stars), WIDE)


@cache
def undo() -> Picture:
    bend = tube("M-14-14H10C44-14 44 34 10 34H-12", SKY, 13, 5)
    head = inked("M-44-14L-12-43V15Z", SKY, 5)
    return Picture(group(bend, head, stroke("M-16-14H0", SKY, 13)), SQUARE)


@cache
def again() -> Picture:
    loop = tube("M31 14A33 33 0 1 1 18-27", WHITE, 13, 5)
    head = inked("M44-8L36-46L6-14Z", WHITE, 5)
    return Picture(group(loop, head, stroke("M12-30L24-23", WHITE, 13)), SQUARE)


@cache
def go() -> Picture:
    return Picture(inked("M-26-38L38 0L-26 38Z", WHITE, 7), SQUARE)


@cache
def house() -> Picture:
    parts = inked(rect(-31, -6, 62, 48), CREAM, 5), inked("M-45 0L0-42L45 0Z", RED, 5)
    return Picture(group(*parts, inked(rect(-9, 14, 18, 28), WOOD, 4)), SQUARE)


@cache
def download() -> Picture:
    down = put(marks.arrow(), 0, -10, 0.85, 180)
    return Picture(group(down, tube("M-38 22V40H38V22", WHITE, 8, 5)), SQUARE)


@lru_cache(maxsize=2)
def turn_page(direction: int) -> Picture:
    return Picture(put(marks.arrow(SKY), turn=90 * direction), SQUARE)


@cache
def page_of_text() -> Picture:
    lines = stroke("M-2-28H22M-2-16H22M-22 2H22M-22 15H22M-22 28H8", width=4)
    page = inked(rect(-35, -46, 70, 92, 6), WHITE, 4)
    return Picture(group(page, inked(rect(-24, -32, 15, 19, 3), SKIN, 3), lines), SQUARE)


@cache
def blank_board() -> Picture:
    fields = (
        inked(rect(x, y, 24, 24, 5), WHITE, 3) for x in (-42, -12, 18) for y in (-42, -12, 18)
    )
    pencil = group(inked(rect(-6, -44, 12, 48), RED, 3), inked("M-6 4L0 18L6 4Z", WOOD, 3))
    return Picture(group(*fields, put(pencil, 14, 0, 1, 38)), SQUARE)


@cache
def notebook() -> Picture:
    page = inked(rect(-34, -44, 74, 88, 8), WHITE, 4)
    rings = (inked(rect(-44, y, 20, 8, 4), WOOD, 3) for y in (-30, -4, 22))
    heights = ((-14, 24, SKY), (3, 54, GOLD), (20, 38, RED))
    bars = (
        inked(rect(x, 32 - height, 13, height, 2), colour, 2.5) for x, height, colour in heights
    )
    return Picture(group(page, *rings, *bars), SQUARE)


@cache
def printer() -> Picture:
    parts = (
        inked(rect(-26, -44, 52, 30, 3), WHITE, 4),
        inked(rect(-46, -20, 92, 44, 10), SKY, 4),
        inked(rect(-28, 4, 56, 40, 3), WHITE, 4),
        *(inked(rect(x, 14, 16, 16, 4), c, 2.5) for x, c in ((-20, RED), (4, GOLD))),
        flat(oval(33, -8, 3.5), WHITE),
    )
    return Picture(group(*parts), SQUARE)


@cache
def pie() -> Picture:
    """A pie chart that shows four sixths."""
    good = inked("M0 0V-42A42 42 0 1 1-36.4 21Z", GO, 5)
    cuts = stroke("M0 0L36.4-21M0 0L36.4 21M0 0V42M0 0L-36.4-21", width=4)
    return Picture(group(inked(oval(0, 0, 42), WHITE, 5), good, cuts), SQUARE)


@cache
def redo() -> Picture:
    return Picture(put(undo(), flip=True), SQUARE)


@cache
def present() -> Picture:
    bow = both_sides(inked("M0-22C10-52 40-40 24-22Z", GOLD, 4))
    parcel = inked(rect(-34, -8, 68, 50, 4), RED, 4), inked(rect(-40, -22, 80, 18, 4), RED, 4)
    return Picture(group(bow, *parcel, inked(rect(-7, -22, 14, 64), GOLD, 4)), SQUARE)
