"""What the lessons' pictures are built from."""

import math
from collections.abc import Sequence
from functools import lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import Pose, goblin, goblin_head
from gobbitsch.art.figures.scenery import bricks, coping
from gobbitsch.art.palette import INK, LAWN, SKY, WHITE, mix
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, inked, put, stroke
from gobbitsch.art.text import label
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, Face

STAGE = Box(0, 0, 900, 400)
MOST_HEADS = 216


def staged(*nodes: Node, horizon: float | None = None, box: Box = STAGE) -> Picture:
    """With a horizon, under a sky and on a lawn."""
    if horizon is None:
        return Picture(group(*nodes), box)
    sky = flat(rect(*box), mix(SKY, WHITE, 0.7))
    lawn = flat(rect(box.x, horizon, box.width, box.bottom - horizon), mix(LAWN, WHITE, 0.35))
    return Picture(group(group(sky, lawn, clip=rect(*box, 18)), *nodes), box)


def caption(text: object, x: float, y: float, size: float = 26, room: float = 400) -> Node:
    return label(str(text), x, y, size, room)


def snip(look: Look, pose: Pose = "standing") -> Picture:
    """The goblin whom the stories are about."""
    return goblin("south", look.team_paint("south"), 1, pose)


def wall(x: float, top: float, width: float, height: float = 44) -> Node:
    return group(bricks(Box(x, top, width, height), 15), coping(x - 3, top - 4, width + 6))


def dice_in_a_row(faces: Sequence[Face], x: float, y: float, size: float) -> Node:
    """Around the point (x, y)."""
    offsets = ((index - (len(faces) - 1) / 2) * size * 1.12 for index in range(len(faces)))
    return group(
        *(put(die(f), x + dx, y, size / 100) for f, dx in zip(faces, offsets, strict=True))
    )


def judged_faces(good: Sequence[Face], x: float, y: float, size: float) -> Node:
    """All six, with the good ones lit and ticked."""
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


@lru_cache(maxsize=16)
def tries_marked(misses: int, *, then_hits: bool) -> Picture:
    """A cross for each try that failed, and a tick for the one that worked."""
    signs = [*[marks.cross()] * misses, *([marks.tick()] if then_hits else [])]
    width = 104 * max(3, len(signs))
    left = (width - 104 * len(signs)) / 2
    placed = (put(sign, left + 104 * n + 52, 52, 0.9) for n, sign in enumerate(signs))
    return Picture(group(*placed), Box(0, 0, width, 104))


def framed_heads(look: Look, count: int, frame: int, ringed: int = 0) -> Picture:
    """Goblins in frames of so many, three frames to a row, with some ringed in each."""
    width = 76 * frame + 12
    parts: list[Node] = []
    frames = count // frame
    each_row = max(1, 9 // frame)
    for index in range(frames):
        row, column = divmod(index, each_row)
        box = Box(4 + column * (width + 16), 4 + 78 * row, width, 68)
        parts.append(inked(rect(*box, 14), WHITE))
        for n in range(frame):
            head = Box(box.x + 8 + 76 * n, box.y + 6, 72, 56)
            parts.append(fit(goblin_head("south", look.team_paint("south"), (index + n) % 4), head))
            if n < ringed:
                parts.append(stroke(oval(*head.centre, 35, 29), INK, 4.5))
    return Picture(
        group(*parts), Box(0, 0, each_row * (width + 16), 78 * math.ceil(frames / each_row))
    )


def faces_in_frames(good: Sequence[Face], frames: int) -> Picture:
    """The six faces, dealt out so that each frame has as many good ones."""
    ordered = sorted(FACES, key=lambda face: face not in good)
    size = len(FACES) // frames
    width = 122 * size + 20
    parts: list[Node] = []
    for index in range(frames):
        left = 4 + index * (width + 40)
        parts.append(inked(rect(left, 4, width, 190, 22), WHITE, 3))
        for n, face in enumerate(ordered[index::frames]):
            x = left + 71 + 122 * n
            parts += [
                put(die(face), x, 72),
                put(marks.tick() if face in good else marks.cross(), x, 156, 0.44),
            ]
    return Picture(group(*parts), Box(0, 0, frames * (width + 40) - 32, 198))


def crowd(look: Look, count: int, box: Box, size_for: int) -> Node:
    """Heads that fill the box from below, as large as lets `size_for` of them fit."""
    columns = next(
        n
        for n in range(1, size_for + 2)
        if math.ceil(size_for / n) * 0.7 * min(box.width / n, 84) <= box.height or n > size_for
    )
    width = min(box.width / columns, 84)
    left = box.centre[0] - min(columns, count) * width / 2
    heads = []
    for index in range(count):
        row, column = divmod(index, columns)
        place = Box(
            left + column * width, box.bottom - (row + 1) * width * 0.7, width, width * 0.75
        )
        heads.append(fit(goblin_head("south", look.team_paint("south"), index % 4), place))
    return group(*reversed(heads))


def shared_out(counts: Sequence[int], most: int) -> list[int]:
    """The counts themselves, or if they are too many, `most` in the same proportions."""
    total = sum(counts)
    if total <= most:
        return list(counts)
    shares = [count * most // total for count in counts]
    by_remainder = sorted(range(len(counts)), key=lambda i: -(counts[i] * most % total))
    for index in by_remainder[: most - sum(shares)]:
        shares[index] += 1
    return shares


def bubble(text: str, box: Box, towards: tuple[float, float]) -> Node:
    """A thought."""
    x, y = towards
    puffs = (
        inked(oval(x + (box.centre[0] - x) * t, y + (box.bottom - y) * t * 2.2, r), WHITE, 2.5)
        for t, r in ((0.08, 5), (0.26, 9))
    )
    words = label(text, *box.centre, 44, box.width - 30, fill=INK)
    return group(*puffs, inked(rect(*box, 34), WHITE, 3), words)


@lru_cache(maxsize=8)
def crossed(face: Face) -> Picture:
    return Picture(group(die(face), put(marks.cross(), 22, 22, 0.56)), marks.SQUARE)


COVER = Box(0, 0, 420, 300)


def cover_of(look: Look, thought: str, *props: Node, pose: Pose = "standing") -> Picture:
    hero = put(snip(look, pose), 95, 272, 1.65)
    return staged(
        *props, hero, bubble(thought, Box(180, 18, 222, 84), (150, 128)), horizon=225, box=COVER
    )


@lru_cache(maxsize=1)
def seven() -> Picture:
    """The face that no die has."""
    return Picture(
        group(inked(rect(-47, -47, 94, 94, 20), WHITE, 4.5), stroke("M-19-26H20L-6 28", width=12)),
        marks.SQUARE,
    )
