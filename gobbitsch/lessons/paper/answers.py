"""The places where a child answers. Each knows its answer, and shows it in a key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Node, Picture, Text, group, inked, stroke
from gobbitsch.art.text import wrap
from gobbitsch.printing.flow import TEXT, Beside, Block, Drawn, PictureBlock, Say, Space, Stack
from gobbitsch.printing.sheet import cut

ANSWER = 5.6  # This is the size of the text that a key fills in.
_ROW = 10  # A row leaves room for a child's handwriting.
_GAP = 17
_BOX = 8


def written(answer: object, x: float, y: float) -> Text:
    return Text(str(answer), x, y, ANSWER, bold=True, anchor="middle")


class Gaps(Block):
    """A sentence with gaps. Each "___" in the text takes the next of the answers."""

    def __init__(self, text: str, *answers: object) -> None:
        self.text = text
        self.answers = answers

    def draw(self, width: float, solved: bool) -> Drawn:
        space = text_width(" ", TEXT, False)
        answers = iter(self.answers)
        nodes: list[Node] = []
        x = 0.0
        y = _ROW - 2.0
        for word in re.findall(r"_{3,}|[^ _]+", self.text):
            answer = str(next(answers)) if word.startswith("_") else None
            room = text_width(word, TEXT, False)
            if answer is not None:
                room = max(_GAP, text_width(answer, ANSWER, True) + 2)
            if word in (".", ","):
                x -= space
            elif x and x + room + (space if answer else 0) > width:
                x = 0
                y += _ROW
            if answer is None:
                nodes.append(Text(word, x, y, TEXT))
            else:
                nodes.append(cut(line((x, y + 1), (x + room, y + 1))))
                nodes += [written(answer, x + room / 2, y - 0.3)] if solved else []
            x += room + space
        return Drawn(group(*nodes), y + 2)


@dataclass(frozen=True)
class Blank(Block):
    """An empty cell of a table, for a child to fill in."""

    answer: object = ""

    def draw(self, width: float, solved: bool) -> Drawn:
        return Drawn(written(self.answer, width / 2, 5.6) if solved else group(), 7)


@dataclass(frozen=True)
class Lines(Block):
    """Lines on which a child writes a reason. The key shows `answer` as an example."""

    answer: str
    count: int = 2

    def draw(self, width: float, solved: bool) -> Drawn:
        rows = wrap(self.answer, width, TEXT, bold=True)
        heights = [_ROW * (n + 1) for n in range(max(self.count, len(rows)))]
        nodes: list[Node] = [cut(line((0, y - 1), (width, y - 1))) for y in heights]
        if solved:
            nodes += [
                Text(row, 0, y - 2.5, TEXT, True) for row, y in zip(rows, heights, strict=False)
            ]
        return Drawn(group(*nodes), heights[-1])


@dataclass(frozen=True)
class Marks(Block):
    """Room for tally marks, in fives."""

    count: int

    def draw(self, width: float, solved: bool) -> Drawn:
        step = min(1.8, width / (self.count + 2))
        strokes = []
        for index in range(self.count if solved else 0):
            x = step * (index + 1.5)
            ends = (
                ((x - 4.5 * step, 6), (x - step / 2, 1)) if index % 5 == 4 else ((x, 0.5), (x, 6.5))
            )
            strokes.append(stroke(line(*ends), width=0.5))
        return Drawn(group(*strokes), 7)


@dataclass(frozen=True)
class TickBox(Block):
    is_right: bool

    def draw(self, width: float, solved: bool) -> Drawn:
        box = inked(rect(0.3, 0.3, _BOX - 0.6, _BOX - 0.6, 1.5), WHITE, 0.5)
        cross = stroke("M2 2L6 6M6 2L2 6", width=0.99)
        return Drawn(group(box, cross) if solved and self.is_right else box, _BOX)


@dataclass(frozen=True)
class Ticks(Block):
    """Answers to tick, side by side if they fit. An answer with a picture needs no text."""

    texts: Sequence[str]
    right: int
    pictures: Sequence[Picture] = ()

    def draw(self, width: float, solved: bool) -> Drawn:
        longest = max(text_width(w, TEXT, False) for text in self.texts for w in text.split(" "))
        is_row = longest + _BOX + 6 < width / len(self.texts)
        options = [self._option(number, is_row) for number in range(len(self.texts))]
        return (Beside(*options, at_top=True) if is_row else Stack(*options)).draw(width, solved)

    def _option(self, number: int, is_in_a_row: bool) -> Block:
        box = TickBox(number == self.right)
        words = Say(self.texts[number])
        if not self.pictures:
            return Beside(box, Stack(Space(1), words, gap=0), widths=[_BOX], at_top=True)
        picture = PictureBlock(self.pictures[number], 20)
        if not words.text:
            return Beside(box, picture, widths=[_BOX, 24])
        if is_in_a_row:
            return Stack(Beside(box, picture, widths=[_BOX, 24]), words, gap=1)
        return Beside(box, picture, words, widths=[_BOX, 24])
