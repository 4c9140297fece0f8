"""One picture for each stop's idea, which explains it without a word."""

from functools import lru_cache
from typing import assert_never

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import die_of, face_paint, mark
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.scenery import stone
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import RED
from gobbitsch.art.scene import Box, Node, Picture, fit, group, put
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import WALL_FACE, Face
from gobbitsch.goeffel_cup.stops import Idea
from gobbitsch.printing.rules.field_pictures import field_pictures
from gobbitsch.puzzling.pictures import another_try, arrow_at, word_picture
from gobbitsch.puzzling.puzzle import WORDS

_BOX = Box(-230, -105, 460, 210)


@lru_cache(maxsize=16)
def idea_picture(idea: Idea, edition: Edition) -> Picture:
    match idea:
        case "hop":
            scene = _hop(edition)
        case "danger":
            scene = _danger(edition)
        case "jump":
            scene = _jump(edition)
        case "rock" | "bush" | "tunnel":
            scene = field_pictures(edition, _BOX.inset(8))
        case "words":
            scene = _words(edition)
        case "tries":
            scene = _tries(edition)
        case _:
            assert_never(idea)
    return Picture(scene, _BOX)


def _field(edition: Edition, face: Face, x: float, y: float) -> Node:
    paint = face_paint(edition, face)
    return put(group(stone(paint), put(mark(face, paint), 0, -2, 0.88)), x, y)


def _hop(edition: Edition) -> Node:
    return group(
        put(die_of(edition, 1), 0, -62, 0.74, -10),
        _field(edition, 5, -150, 44),
        put(marks.cross(), -112, 80, 0.44),
        put(goblin("south", edition.look), -6, 100, 1.08),
        _field(edition, 1, 150, 44),
        arrow_at(76, 48),
        put(marks.tick(), 188, 80, 0.48),
    )


def _danger(edition: Edition) -> Node:
    """The Squig among its four neighbours, and a goblin on a corner that it can't reach."""
    parts: list[Node] = [put(stone(None), 100 * x, 100 * y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    for x, y, turn in ((0, -1, 0), (1, 0, 90), (0, 1, 180), (-1, 0, 270)):
        parts += [
            put(marks.danger(), 100 * x, 100 * y),
            put(marks.oops(), 104 * x, 104 * y, 0.56),
            arrow_at(54 * x, 54 * y, turn, RED),
        ]
    safe = put(goblin("south", edition.look, 0, "cheering"), 100, 138, 0.86)
    parts += [put(squig(), -2, 36, 0.74), safe, put(marks.tick(), 158, 118, 0.5)]
    return put(group(*parts), scale=0.7)


def _jump(edition: Edition) -> Node:
    look = edition.look
    first = goeffel() if edition.rules.easy_jump else die_of(edition, WALL_FACE)
    return group(
        fit(first, Box(-222, -56, 104, 112), 10),
        arrow_at(-84, 4),
        fit(icons.jump(look, "south"), Box(-50, -95, 276, 190)),
    )


def _words(edition: Edition) -> Node:
    parts: list[Node] = []
    poses: tuple[Pose, ...] = ("sad", "standing", "cheering")
    for n, (word, pose) in enumerate(zip(WORDS, poses, strict=True)):
        x = 152 * (n - 1)
        parts.append(put(goblin("south", edition.look, n, pose), x, 8, 0.98))
        parts.append(put(word_picture(word), x, 60, 0.84))
    return group(*parts)


def _tries(edition: Edition) -> Node:
    parts: list[Node] = [put(another_try(), x, 0, 0.46) for x in (-82, 82)]
    rolls = (-164, 2, marks.cross()), (0, 5, marks.cross()), (164, 4, marks.tick())
    for x, face, verdict in rolls:
        parts += [put(die_of(edition, face), x, 0), put(verdict, x + 34, 46, 0.5)]
    return group(*parts)
