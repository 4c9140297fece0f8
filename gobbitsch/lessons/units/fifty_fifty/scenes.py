"""Lesson 2's pictures, in which the good faces of the die light up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.marks import GO
from gobbitsch.art.palette import CREAM, GOLD, INK, RED, WHITE, mix
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.terms import Face
from gobbitsch.lessons.scenes.props import caption, judged_faces, staged


class Panel(NamedTuple):
    """One experiment's half of the picture. `yes` and `no` count the good and bad rolls."""

    title: str
    picture: Picture
    good: tuple[Face, ...]
    last: Face | None
    yes: int
    no: int
    note: str  # It is shown while there are no counts.


def panels(both: Sequence[Panel], _: Translator) -> Picture:
    return staged(*(put(_panel(panel, _), 4 + 452 * index, 4) for index, panel in enumerate(both)))


def _panel(panel: Panel, _: Translator) -> Node:
    parts = [
        inked(rect(0, 0, 440, 392, 20), CREAM, 2.5),
        caption(panel.title, 220, 30, 30),
        fit(panel.picture, Box(20, 52, 230, 140) if panel.last else Box(105, 52, 230, 140)),
        judged_faces(panel.good, 220, 240, 52),
    ]
    if panel.last:
        parts.append(put(die(panel.last), 335, 122, 0.95, 8))
        parts.append(put(marks.arrow(GOLD), 220 + (panel.last - 3.5) * 63.4, 196, 0.3, 180))
    if total := panel.yes + panel.no:
        split = 400 * panel.yes / total
        parts += [
            inked(rect(20, 308, 400, 34), mix(RED, WHITE, 0.3)),
            inked(rect(20, 308, split, 34), GO),
            stroke(line((220, 300), (220, 350)), INK, 3),
            put(marks.tick(), 36, 368, 0.28),
            caption(decimal(panel.yes, _, 0), 105, 368, 28, 100),
            caption(decimal(panel.no, _, 0), 335, 368, 28, 100),
            put(marks.cross(), 404, 368, 0.28),
        ]
    else:
        parts.append(caption(panel.note, 220, 342, 44))
    return group(*parts)


@lru_cache(maxsize=1)
def seven() -> Picture:
    """Draw a die that shows a seven, as an example of something impossible."""
    blank = inked(rect(-47, -47, 94, 94, 20), WHITE, 4.5)
    return Picture(group(blank, stroke("M-19-26H20L-6 28", width=12)), marks.SQUARE)
