"""A numbered task on a worksheet or in a test."""

from enum import Enum
from functools import cache

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Node, Picture, Text, group, inked, put, stroke
from gobbitsch.base.errors import N_
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, PictureBlock, Say, Stack, Style


class Do(Enum):
    """What the child does. A sign beside the task shows it to those who can't read yet."""

    TICK = N_("Tick a box")
    ROLL = N_("Roll the die")
    CIRCLE = N_("Circle it")
    COLOUR = N_("Colour in")
    JOIN = N_("Draw lines")
    WRITE = N_("Write")

    @property
    def sign(self) -> Picture:
        return _picture_of(self)


class When(Enum):
    """When a task is done. Only the `CORE` tasks have to fit into the lesson's hour."""

    CORE = ""
    SPARE_TIME = N_("If there is time")
    HOME = N_("Homework")

    @property
    def sign(self) -> Picture:
        return icons.house() if self is When.HOME else marks.gold_star()


class Task:
    """An instruction with the blocks below it. `points` is what it is worth in the final test."""

    def __init__(
        self, do: Do, text: str, *blocks: Block, when: When = When.CORE, points: int = 1
    ) -> None:
        self.do = do
        self.text = text
        self.blocks = blocks
        self.when = when
        self.points = points

    def numbered(self, number: object, score: Block | None = None) -> Stack:
        """Lay the task out under its number. In a test, `score` is the place for the points."""
        head = [_Badge(str(number)), sign(self.do.sign), Say(self.text, bold=True)]
        widths = [8, 7, 0]
        if score:
            head.append(score)
            widths.append(16)
        elif self.when is not When.CORE:
            head.append(sign(self.when.sign))
            widths.append(7)
        return Stack(Beside(*head, widths=widths), *self.blocks)


def sign(picture: Picture, height: float = 7) -> PictureBlock:
    return PictureBlock(picture, height, most_zoom=1)


class _Badge(Block):
    def __init__(self, text: str) -> None:
        self.text = text

    def draw(self, width: float, style: Style) -> Drawn:
        number = Text(self.text, 4, 5.5, TEXT, bold=True, anchor="middle")
        return Drawn(group(inked(oval(4, 4, 3.7), WHITE, 0.6), number), 8)


@cache
def _picture_of(do: Do) -> Picture:
    pencil = group(inked("M-11-46H11V22L0 46L-11 22Z", WHITE, 6), inked("M-6 33H6L0 46Z", INK, 5))
    written = stroke("M-44 44Q-34 22-26 38T-8 40H2", width=6)
    scribble = stroke("M-44 8L-22-2L-44 26L-12 12L-42 44L-6 28L-16 44", width=7)
    loop = stroke("M-10-14C-58-10-54 42-6 42C42 42 46 4 10-2", width=7)
    dots = (inked(oval(x, -x, 11), INK) for x in (-33, 33))
    nodes: dict[Do, tuple[Node, ...]] = {
        Do.TICK: (stroke(rect(-44, -16, 58, 58, 9), width=7), put(pencil, 13, -14, 0.8, 40)),
        Do.ROLL: (put(die(5), scale=0.78, turn=14),),
        Do.CIRCLE: (loop, put(pencil, 26, -22, 0.55, 40)),
        Do.COLOUR: (scribble, put(pencil, 18, -10, 0.85, 35)),
        Do.JOIN: (stroke("M-33 33L33-33", width=7), *dots),
        Do.WRITE: (written, put(pencil, 18, -4, 0.9, 25)),
    }
    return Picture(group(*nodes[do]), marks.SQUARE)
