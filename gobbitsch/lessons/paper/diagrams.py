"""Diagrams that a child reads, draws or completes."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from gobbitsch.art.diagrams.charts import round_step
from gobbitsch.art.figures.dice import die
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, fit, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.lesson import Event
from gobbitsch.lessons.paper.answers import written
from gobbitsch.lessons.scenes.chance_line import chance_words
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Say, Stack
from gobbitsch.printing.sheet import cut


def hatched(box: Box, spacing: float = 1.6, width: float = 0.45) -> Node:
    """Stands for colouring in, and survives a copier."""
    starts = (
        box.x - box.height + spacing * n for n in range(int((box.width + box.height) / spacing) + 1)
    )
    strokes = (stroke(line((x, box.bottom), (x + box.height, box.y)), width=width) for x in starts)
    return group(group(*strokes, clip=rect(*box)), stroke(rect(*box), width=width))


class Bar(NamedTuple):
    head: Picture | str
    length: int


@dataclass(frozen=True)
class Bars(Block):
    """Rows of boxes above a scale. The bars are `given` to be read, or the child draws them."""

    bars: Sequence[Bar]
    most: int
    given: bool = False
    row: float = 8
    most_boxes: int = 20

    def draw(self, width: float, solved: bool) -> Drawn:
        step = round_step(self.most, self.most_boxes)
        boxes = math.ceil(self.most / step)
        words = [bar.head for bar in self.bars if isinstance(bar.head, str)]
        left = 2 + max((text_width(word, TEXT, False) for word in words), default=1.5 * self.row)
        unit = (width - left - 5) / boxes
        nodes: list[Node] = []
        for index, bar in enumerate(self.bars):
            top = index * (self.row + 1)
            if isinstance(bar.head, str):
                nodes.append(Text(bar.head, 0, top + self.row / 2 + 1.5, TEXT))
            else:
                nodes.append(fit(bar.head, Box(0, top, left - 2, self.row)))
            nodes += [cut(rect(left + n * unit, top, unit, self.row)) for n in range(boxes)]
            if (solved or self.given) and bar.length:
                nodes.append(
                    hatched(Box(left, top, unit * min(boxes, bar.length / step), self.row))
                )
        bottom = len(self.bars) * (self.row + 1)
        every = round_step(
            boxes, int(boxes * unit / (text_width(str(self.most), TEXT, False) + 1.5))
        )
        for n in range(0, boxes + 1, every):
            x = left + n * unit
            nodes.append(cut(line((x, bottom - 1), (x, bottom + 0.6))))
            nodes.append(Text(str(n * step), x, bottom + 4.6, TEXT, anchor="middle"))
        return Drawn(group(*nodes), bottom + 5.5)


def faces_to_ring(right: Collection[Face], height: float = 16) -> PictureBlock:
    box = Box(0, 0, 150 * len(FACES), 150)
    dice = [put(die(face), 150 * face - 75, 75, 0.9) for face in FACES]
    rings = [stroke(oval(150 * face - 75, 75, 68), width=9) for face in right]
    return PictureBlock(Picture(group(*dice), box), height, Picture(group(*dice, *rings), box))


def two_dice(is_right: Callable[[Face, Face], bool], height: float = 66) -> PictureBlock:
    """All 36 throws, to ring some of them."""
    box = Box(0, 0, 260 * len(FACES), 135 * len(FACES))
    dice: list[Node] = []
    rings: list[Node] = []
    for first, second in product(FACES, FACES):
        x = 260 * second - 130
        y = 135 * first - 67
        dice += [put(die(first), x - 45, y, 0.88), put(die(second), x + 45, y, 0.88)]
        if is_right(first, second):
            rings.append(stroke(rect(x - 114, y - 60, 228, 120, 45), width=11))
    return PictureBlock(Picture(group(*dice), box), height, Picture(group(*dice, *rings), box))


@dataclass(frozen=True)
class Join(Block):
    """Cards above the line from impossible to certain."""

    events: Sequence[Event]
    translator: Translator

    def draw(self, width: float, solved: bool) -> Drawn:
        _ = self.translator
        pitch = width / len(self.events)
        room = min(pitch - 1.5, 40)
        cards = [
            Stack(PictureBlock(event.picture, 12), Say(event.text, anchor="middle"), gap=1).draw(
                room - 1, solved
            )
            for event in self.events
        ]
        bottom = max(card.height for card in cards) + 4
        y = bottom + 22

        def place(faces: float) -> float:
            return 11 + (width - 22) * faces / len(FACES)

        nodes: list[Node] = [stroke(line((place(0), y), (place(len(FACES)), y)), width=0.8)]
        for index, (event, card) in enumerate(zip(self.events, cards, strict=True)):
            x = pitch * (index + 0.5)
            nodes.append(inked(rect(x - room / 2, 0, room, bottom, 2), WHITE, 0.4))
            nodes.append(put(card.node, x - (room - 1) / 2, 2))
            if solved:
                nodes.append(stroke(line((x, bottom), (place(len(event.faces)), y)), width=0.7))
        for count in range(len(FACES) + 1):
            text = _("{count} of {total}").format(count=count, total=len(FACES))
            nodes.append(inked(oval(place(count), y, 2), WHITE, 0.5))
            nodes.append(Text(text, place(count), y + 7, TEXT, anchor="middle"))
        is_narrow = width < 160
        for at, word in chance_words(_).items():
            below = 19 if is_narrow and at % 1 else 13
            nodes.append(Text(word, place(at), y + below, TEXT, bold=True, anchor="middle"))
        return Drawn(group(*nodes), y + (20 if is_narrow else 14))


@dataclass(frozen=True)
class TreeDiagram(Block):
    """A branch for each die: below it those who get a six, and to its right those who go on."""

    start: int
    sixes: Sequence[int]
    translator: Translator

    def draw(self, width: float, solved: bool) -> Drawn:
        _ = self.translator
        pitch = width / (len(self.sixes) + 0.72)
        size = 0.7 * pitch
        nodes: list[Node] = [written(self.start, size / 2, 14)]
        answers: list[Node] = []
        left = self.start
        for column, count in enumerate([*self.sixes, None]):
            x = column * pitch
            middle = x + size / 2
            nodes.insert(0, inked(rect(x, 6, size, 12, 2), WHITE, 0.4))
            nodes.append(
                Text(_("no six") if column else _("goblins"), middle, 4, TEXT, anchor="middle")
            )
            if count is None:
                break
            across = f"M{x + size + 1} 12h{pitch - size - 2}m-2-1.6l2 1.6l-2 1.6"
            nodes.append(stroke(f"{across}M{middle} 19v9m-1.6-2l1.6 2l1.6-2", width=0.5))
            nodes.append(put(die(WALL_FACE), middle + 6, 23.5, 0.07))
            nodes.append(inked(rect(x, 29, size, 12, 2), WHITE, 0.4))
            nodes.append(
                Text(_("Die {number}").format(number=column + 1), middle, 46, TEXT, anchor="middle")
            )
            left -= count
            answers += [written(count, middle, 37), written(left, middle + pitch, 14)]
        return Drawn(group(*nodes, *(answers if solved else ())), 47)
