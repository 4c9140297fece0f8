"""The heads, feet and tables that several kinds of sheet share."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, fit, group, inked
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.paper.options import Level
from gobbitsch.lessons.paper.task import When
from gobbitsch.printing.flow import PAGE, TEXT, Beside, Block, Drawn, Say, Stack, Style, flow, table
from gobbitsch.printing.sheet import PAGE_NUMBER, SAFE, cut

# A sheet shows its level by a shape, so that no child can tell which level is the lowest.
_SHAPES = {
    "easy": oval(2, 2, 1.8),
    "usual": rect(0.3, 0.3, 3.4, 3.4),
    "hard": polygon((2, 0.3), (3.8, 3.7), (0.2, 3.7)),
}
_BASELINE = SAFE.bottom - 1.2
_MOST_COPIES = 6  # No sheet to cut apart holds more copies than this.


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


def labelled_rows(rows: Iterable[tuple[str, Block | str]], width: float) -> Stack:
    """A table with a bold label of this width before each row."""
    return table((), [(Say(label, bold=True), content) for label, content in rows], [width])


def timed_plan(steps: Iterable[tuple[int, str, str]], _: Translator) -> Stack:
    """A table of an hour's steps. Each has its minutes, its name and what to do."""
    rows: list[tuple[str, Block, str]] = []
    start = 0
    for minutes, name, doing in steps:
        rows.append((f"{start}–{start + minutes}", Say(name, bold=True), doing))
        start += minutes
    return table((_("Minutes"), _("Step"), _("What to do")), rows, [21, 33])


def copies_to_cut(
    block: Block, needed: int, name: str, _: Translator, scale: float = 1
) -> list[Picture]:
    """Fill a sheet with copies of the block. Its foot says how often the class needs the sheet."""
    gap = 3
    height = block.draw(PAGE.width / scale, Style()).height
    fitting = int((PAGE.height / scale + gap) / (height + gap))
    count = max(1, min(_MOST_COPIES, fitting))
    text = _("{name}: copy {copies} × and cut out")
    note = text.format(name=name, copies=math.ceil(needed / count))
    return flow([block] * count, foot(note), scale=scale, gap=gap, fill=True)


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
