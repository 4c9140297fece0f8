"""The diagrams that a child completes on lesson 5's sheets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from gobbitsch.art.figures.dice import die
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, Text, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, WALL_FACE, Face
from gobbitsch.lessons.paper.answers import written
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock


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
