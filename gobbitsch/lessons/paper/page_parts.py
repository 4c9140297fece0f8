"""The heads and feet of the lessons' sheets."""

from dataclasses import dataclass

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, fit, group, inked
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.paper.options import Level
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, Say
from gobbitsch.printing.sheet import SAFE, cut

# Shapes have no order, so no child reads a rank from one.
_SHAPES = {
    "easy": oval(2, 2, 1.8),
    "usual": rect(0.3, 0.3, 3.4, 3.4),
    "hard": polygon((2, 0.3), (3.8, 3.7), (0.2, 3.7)),
}


def level_mark(level: Level) -> Picture:
    return Picture(inked(_SHAPES[level], WHITE, 0.35), Box(0, 0, 4, 4))


def foot(text: str, level: Level | None = None) -> Node:
    words = Text(text, SAFE.right - (7 if level else 0.3), SAFE.bottom - 1.2, TEXT, anchor="end")
    if not level:
        return words
    return group(words, fit(level_mark(level), Box(SAFE.right - 4, SAFE.bottom - 4.7, 4, 4)))


def with_name(heading: Say, _: Translator) -> Block:
    return Beside(heading, _NameLine(_("Name:")), widths=[0, 50], at_top=True)


@dataclass(frozen=True)
class _NameLine(Block):
    label: str

    def draw(self, width: float, solved: bool) -> Drawn:
        start = text_width(self.label, TEXT, False) + 1
        return Drawn(group(Text(self.label, 0, 7, TEXT), cut(line((start, 8), (width, 8)))), 9)
