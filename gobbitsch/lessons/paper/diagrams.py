"""Diagrams that a child reads, draws or completes."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.diagrams.small_charts import round_step
from gobbitsch.art.figures.dice import die
from gobbitsch.art.lettering import text_width
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, fit, group, put, stroke
from gobbitsch.game.terms import FACES, Face
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Style
from gobbitsch.printing.sheet import cut

_MOST_ROW = 15  # A higher row would turn the boxes into slivers.


def _hatched(box: Box) -> Node:
    """Hatch a box where a child would colour it in. Unlike a colour, that survives a copier."""
    starts = (box.x - box.height + 2 * n for n in range(int((box.width + box.height) / 2) + 1))
    steps = (step for x in starts for step in line((x, box.bottom), (x + box.height, box.y)))
    strokes = stroke(tuple(steps), width=0.4)
    return group(group(strokes, clip=rect(*box)), stroke(rect(*box), width=0.4))


class ChartRow(NamedTuple):
    """One bar of a chart. If it is the task's answer, the key circles the picture at its head."""

    head: Picture | str
    length: int
    is_answer: bool = False


@dataclass(frozen=True)
class Bars(Block):
    """A bar chart made of boxes. If it is `given` the child reads it, and otherwise draws it."""

    bars: Sequence[ChartRow]
    most: int
    given: bool = False
    row: float = 8
    most_boxes: int = 20

    def draw(self, width: float, style: Style) -> Drawn:
        step = round_step(self.most, self.most_boxes)
        boxes = math.ceil(self.most / step)
        row = min(self.row * style.zoom, _MOST_ROW)
        words = [bar.head for bar in self.bars if isinstance(bar.head, str)]
        left = 2 + max((text_width(word, TEXT) for word in words), default=1.2 * row)
        unit = (width - left - 5) / boxes
        between = [left + n * unit for n in range(1, boxes)]
        nodes: list[Node] = []
        for index, bar in enumerate(self.bars):
            top = index * (row + 1)
            if isinstance(bar.head, str):
                nodes.append(Text(bar.head, 0, top + row / 2 + 1.5, TEXT))
            elif bar.is_answer and style.solved:
                nodes.append(_circled(bar.head, Box(0, top, left - 2, row)))
            else:
                nodes.append(fit(bar.head, Box(0, top, left - 2, row)))
            edges = (line((x, top), (x, top + row)) for x in between)
            nodes.append(cut(sum(edges, rect(left, top, boxes * unit, row))))
            if (style.solved or self.given) and bar.length:
                nodes.append(_hatched(Box(left, top, unit * min(boxes, bar.length / step), row)))
        bottom = len(self.bars) * (row + 1)
        most_numbers = int(boxes * unit / (text_width(str(self.most), TEXT) + 1.5))
        for n in range(0, boxes + 1, round_step(boxes, most_numbers)):
            x = left + n * unit
            nodes.append(cut(line((x, bottom - 1), (x, bottom + 0.6))))
            nodes.append(Text(str(n * step), x, bottom + 4.6, TEXT, anchor="middle"))
        return Drawn(group(*nodes), bottom + 5.5)


def _circled(picture: Picture, box: Box) -> Node:
    ring = stroke(oval(*box.centre, box.width / 2 - 0.4), width=0.8)
    return group(fit(picture, box.inset(0.14 * box.height)), ring)


def faces_to_circle(right: Collection[Face], height: float = 15) -> PictureBlock:
    box = Box(0, 0, 150 * len(FACES), 150)
    dice = [put(die(face), 150 * face - 75, 75, 0.9) for face in FACES]
    rings = [stroke(oval(150 * face - 75, 75, 68), width=9) for face in right]
    return PictureBlock(Picture(group(*dice), box), height, Picture(group(*dice, *rings), box))
