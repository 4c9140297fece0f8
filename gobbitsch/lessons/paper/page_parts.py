"""The heads and feet of the lessons' sheets."""

from collections.abc import Iterable
from dataclasses import dataclass

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, fit, group, inked
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.paper.options import Level
from gobbitsch.lessons.paper.task import When
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, Style
from gobbitsch.printing.sheet import PAGE_NUMBER, SAFE, cut

# Shapes have no order, so no child reads a rank from one.
_SHAPES = {
    "easy": oval(2, 2, 1.8),
    "usual": rect(0.3, 0.3, 3.4, 3.4),
    "hard": polygon((2, 0.3), (3.8, 3.7), (0.2, 3.7)),
}
_BASELINE = SAFE.bottom - 1.2


def level_mark(level: Level) -> Picture:
    return Picture(inked(_SHAPES[level], WHITE, 0.35), Box(0, 0, 4, 4))


def foot(text: str, level: Level | None = None) -> Node:
    words = Text(text, SAFE.right - (7 if level else 0.3), _BASELINE, TEXT, anchor="end")
    if not level:
        return words
    return group(words, fit(level_mark(level), Box(SAFE.right - 4, SAFE.bottom - 4.7, 4, 4)))


def legend(times: Iterable[When], _: Translator) -> Node:
    """Explain the signs of the tasks outside the core, in a sheet's foot."""
    nodes: list[Node] = []
    x = PAGE_NUMBER.right + 1
    for when in times:
        words = Text(_(when.value), x + 6, _BASELINE, TEXT)
        nodes += [fit(when.sign, Box(x, SAFE.bottom - 5.4, 5, 5)), words]
        x = words.x + text_width(words.text, TEXT) + 5
    return group(*nodes)


def name_and_date(_: Translator) -> Block:
    return Beside(WritingLine(_("Name:")), WritingLine(_("Date:")), widths=[0, 46])


@dataclass(frozen=True)
class WritingLine(Block):
    """A line to write on, between two texts."""

    before: str = ""
    after: str = ""

    def draw(self, width: float, style: Style) -> Drawn:
        start = text_width(self.before, TEXT) + 1
        end = width - text_width(self.after, TEXT) - 1
        texts = Text(self.before, 0, 6, TEXT), Text(self.after, width, 6, TEXT, anchor="end")
        return Drawn(group(*texts, cut(line((start, 7), (end, 7)))), 8)
