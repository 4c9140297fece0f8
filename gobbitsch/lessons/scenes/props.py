"""What the lessons' pictures are built from."""

from collections.abc import Sequence
from functools import lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die, mark
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.figures.scenery import bricks, coping, stone
from gobbitsch.art.palette import CREAM, LAWN, SKY, WHITE, mix
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Node, Picture, flat, group, inked, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.base.wording import whole_shares
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, Face

STAGE = Box(0, 0, 900, 400)
_COVER = Box(0, 0, 420, 300)


def staged(*nodes: Node, horizon: float | None = None, box: Box = STAGE) -> Picture:
    """Make a picture of these nodes. Given a horizon, it has a sky and a lawn behind them."""
    if horizon is None:
        return Picture(group(*nodes), box)
    sky = flat(rect(*box), mix(SKY, WHITE, 0.7))
    lawn = flat(rect(box.x, horizon, box.width, box.bottom - horizon), mix(LAWN, WHITE, 0.35))
    return Picture(group(group(sky, lawn, clip=rect(*box, 18)), *nodes), box)


def banner(*nodes: Node, height: float) -> Picture:
    """Make a picture that is as wide as the stage, but lower."""
    return staged(*nodes, box=STAGE._replace(height=height))


def caption(text: object, x: float, y: float, size: float = 26, room: float = 400) -> Node:
    return label(str(text), x, y, size, room)


def snip(look: Look, pose: Pose = "standing") -> Picture:
    """The goblin whom the stories are about."""
    return goblin("south", look, 1, pose)


def wall(x: float, top: float, width: float, height: float) -> Node:
    return group(bricks(Box(x, top, width, height), 15), coping(x - 3, top - 4, width + 6))


def plain_field(face: Face) -> Node:
    return group(stone(None), put(mark(face, None), 0, -2, 0.8))


def dice_in_a_row(faces: Sequence[Face], x: float, y: float, size: float) -> Node:
    """Draw dice side by side, centred on the point (x, y)."""
    offsets = ((index - (len(faces) - 1) / 2) * size * 1.12 for index in range(len(faces)))
    return group(
        *(put(die(f), x + dx, y, size / 100) for f, dx in zip(faces, offsets, strict=True))
    )


def judged_faces(good: Sequence[Face], x: float, y: float, size: float) -> Node:
    """Draw all six faces, with the good ones lit and ticked and the others crossed."""
    parts: list[Node] = []
    for face in FACES:
        at = x + (face - 3.5) * size * 1.22
        if face in good:
            parts.append(put(marks.ring(), at, y, size / 88))
        verdict = marks.tick() if face in good else marks.cross()
        parts += [
            put(die(face), at, y, size / 100),
            put(verdict, at, y + size * 0.78, size / 240),
        ]
    return group(*parts)


@lru_cache(maxsize=32)
def judged_row(good: tuple[Face, ...]) -> Picture:
    return Picture(judged_faces(good, 380, 60, 100), Box(0, 0, 760, 162))


def scaled_down(counts: Sequence[int], most: int) -> list[int]:
    """Scale the counts down so that they add up to `most`, if they add up to more."""
    return whole_shares(counts, min(most, sum(counts)))


def remember_board(look: Look, heading: str, sentence: str) -> Picture:
    """Draw Snip beside a board with the sentence to remember."""
    card = Box(230, 14, 650, 372)
    return staged(
        put(snip(look, "cheering"), 118, 372, 2),
        inked(rect(*card, 28), CREAM, 4),
        put(marks.bulb(), card.x + 56, 66, 0.7),
        label(heading, card.x + 104, 66, 40, 500, anchor="start"),
        paragraph_to_fit(sentence, Box(260, 112, 590, 250), 50, bold=True, anchor="middle"),
    )


@lru_cache(maxsize=8)
def crossed(face: Face) -> Picture:
    return Picture(group(die(face), put(marks.cross(), 22, 22, 0.56)), marks.SQUARE)


def cover_of(look: Look, thought: str, *props: Node, pose: Pose = "standing") -> Picture:
    """Draw a lesson's title picture, in which Snip thinks something beside these things."""
    hero = put(snip(look, pose), 95, 272, 1.65)
    bubble = _thought_bubble(thought, Box(180, 18, 222, 84), 150, 128)
    return staged(*props, hero, bubble, horizon=225, box=_COVER)


def _thought_bubble(text: str, box: Box, x: float, y: float) -> Node:
    """Its puffs lead to the point (x, y)."""
    puffs = (
        inked(oval(x + (box.centre[0] - x) * t, y + (box.bottom - y) * t * 2.2, r), WHITE, 2.5)
        for t, r in ((0.08, 5), (0.26, 9))
    )
    words = label(text, *box.centre, 58, box.width - 14)
    return group(*puffs, inked(rect(*box, 34), WHITE, 3), words)
