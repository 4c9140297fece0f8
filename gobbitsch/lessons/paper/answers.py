"""The places where a child answers. Each knows its answer, and shows it in a key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Node, Picture, Text, group, inked, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.questions import cloze
from gobbitsch.printing.flow import (
    TEXT,
    Beside,
    Block,
    Drawn,
    Illustrated,
    PictureBlock,
    Say,
    Space,
    Stack,
    Style,
)
from gobbitsch.printing.sheet import cut

_ANSWER = 5.6  # This is the size of the text that a key fills in.
GAP = "___"
_ROW = 9.5  # A row leaves room for a child's handwriting.
_MOST_ROW = 12.5
_LEAST_GAP = 16
_HANDWRITING = 1.6  # A child's word is this many times as wide as the key's.
_BOX = 8
_TICK = "M1.9 4.3L3.4 6L6.2 2"
_CROSS = "M2 2L6 6M6 2L2 6"
_LEAST_COLUMN = 30  # A narrower column would hold only one word a line.


def written(answer: object, x: float, y: float) -> Text:
    return Text(str(answer), x, y, _ANSWER, bold=True, anchor="middle")


@lru_cache(maxsize=1024)
def _width(text: str, bold: bool = False) -> float:
    return text_width(text, TEXT, bold)


def _places(widths: Sequence[float], width: float) -> Iterator[tuple[float, int]]:
    """Wrap words of these widths, and give each one's left end and row."""
    x = 0.0
    row = 0
    for each in widths:
        if x and x + each > width:
            x = 0
            row += 1
        yield x, row
        x += each + _width(" ")


class Gaps(Block):
    """Sentences with gaps. Each "___" takes the next of the answers, and "\\n" starts a row."""

    def __init__(self, text: str, *answers: object, bold: bool = False) -> None:
        self.text = text
        self.answers = answers
        self.bold = bold

    def draw(self, width: float, style: Style) -> Drawn:
        answers = map(str, self.answers)
        sentences = (
            _Sentence([(word, next(answers) if GAP in word else "") for word in words], self.bold)
            for words in (sentence.split(" ") for sentence in self.text.splitlines())
        )
        return Stack(*sentences, gap=0).draw(width, style)


@dataclass(frozen=True)
class _Sentence(Block):
    """Each word comes with an answer, which is empty unless the word begins with a gap."""

    words: Sequence[tuple[str, str]]
    bold: bool

    def draw(self, width: float, style: Style) -> Drawn:
        texts = [word.removeprefix(GAP) for word, _answer in self.words]
        gaps = [_gap_for(answer) for _word, answer in self.words]
        widths = [gap + _width(text, self.bold) for gap, text in zip(gaps, texts, strict=True)]
        nodes: list[Node] = []
        y = 0.0
        for index, (x, row) in enumerate(_places(widths, width)):
            y = (row + 1) * _ROW - 2
            if gap := gaps[index]:
                nodes.append(cut(line((x, y + 1), (x + gap - 0.5, y + 1))))
            if gap and style.solved:
                nodes.append(written(self.words[index][1], x + gap / 2, y - 0.3))
            if texts[index]:
                nodes.append(Text(texts[index], x + gap, y, TEXT, self.bold))
        return Drawn(group(*nodes), y + 2)


def _gap_for(answer: str) -> float:
    if not answer:
        return 0
    return max(_LEAST_GAP, _HANDWRITING * _width(answer, True) * _ANSWER / TEXT + 3)


@dataclass(frozen=True)
class ReasonLines(Block):
    """Lines to write a reason on. `text` has its printed beginning, then the key's [example]."""

    text: str
    count: int = 2

    def draw(self, width: float, style: Style) -> Drawn:
        starter, example, _after = cloze(self.text)
        words = [(word, False) for word in starter.split()]
        first = len(words)
        words += [(word, True) for word in example.split()]
        places = list(_places([_width(*word) for word in words], width))
        rows = max(self.count + (style.zoom > 1.5), places[-1][1] + 1)
        height = min(_MOST_ROW, _ROW * style.zoom)
        nodes: list[Node] = [
            Text(word, x, (row + 1) * height - 2.5, TEXT, is_example)
            for (word, is_example), (x, row) in zip(words, places, strict=True)
            if style.solved or not is_example
        ]
        start, first_row = places[first]
        for row in range(first_row, rows):
            y = (row + 1) * height - 1
            nodes.append(cut(line((start if row == first_row else 0, y), (width, y))))
        return Drawn(group(*nodes), rows * height)


@dataclass(frozen=True)
class KeyNote(Block):
    """A note that only the key shows. It takes its room anyway, so that both sheets look alike."""

    text: str

    def draw(self, width: float, style: Style) -> Drawn:
        note = Say(self.text, bold=True).draw(width, style)
        return note if style.solved else Drawn(group(), note.height)


@dataclass(frozen=True)
class Blank(Block):
    """An empty cell of a table, for a child to fill in."""

    answer: object = ""

    def draw(self, width: float, style: Style) -> Drawn:
        height = 7 * style.zoom
        answer = written(self.answer, width / 2, height / 2 + 2)
        return Drawn(answer if style.solved else group(), height)


@dataclass(frozen=True)
class TallyMarks(Block):
    """Room for tally marks, in fives."""

    count: int

    def draw(self, width: float, style: Style) -> Drawn:
        step = min(2.2, width / (self.count + 2))
        strokes = []
        for index in range(self.count if style.solved else 0):
            x = step * (index + 1.5)
            upright = line((x, 0.5), (x, 6.5))
            across = line((x - 4.5 * step, 6), (x - step / 2, 1))
            strokes.append(stroke(across if index % 5 == 4 else upright, width=0.5))
        return Drawn(group(*strokes), 7)


@dataclass(frozen=True)
class CountOff(Block):
    """Numbered circles. A pair crosses one out for each roll, and so knows when to stop."""

    count: int

    def draw(self, width: float, style: Style) -> Drawn:
        rows = math.ceil(self.count / (width // 8.2))
        columns = math.ceil(self.count / rows)
        pitch = min(11, width / columns)
        nodes: list[Node] = []
        for index in range(self.count):
            row, column = divmod(index, columns)
            x = width * (column + 0.5) / columns
            y = pitch * (row + 0.5)
            nodes.append(cut(oval(x, y, pitch / 2 - 0.6)))
            nodes.append(Text(str(index + 1), x, y + 1.5, TEXT, anchor="middle"))
        return Drawn(group(*nodes), rows * pitch)


@dataclass(frozen=True)
class TickBox(Block):
    """A box to choose. The key ticks or crosses it, as is the custom in its language."""

    is_right: bool
    translator: Translator

    def draw(self, width: float, style: Style) -> Drawn:
        box = inked(rect(0.3, 0.3, _BOX - 0.6, _BOX - 0.6, 1.5), WHITE, 0.5)
        _ = self.translator
        custom = _.pgettext("how a box is marked: write tick or cross, in English", "tick")
        mark = stroke(_CROSS if custom == "cross" else _TICK, width=0.99)
        return Drawn(group(box, mark) if style.solved and self.is_right else box, _BOX)


@dataclass(frozen=True)
class Ticks(Block):
    """Answers to tick, side by side if they fit. An answer with a picture needs no text."""

    texts: Sequence[str]
    right: int
    translator: Translator
    pictures: Sequence[Picture] = ()

    def draw(self, width: float, style: Style) -> Drawn:
        count = len(self.texts)
        options = [self._option(number) for number in range(count)]
        if not self.pictures:
            lengths = [_width(text) + _BOX + 7 for text in self.texts]
            if (spare := width - sum(lengths)) > 0:
                widths = [length - 3 + spare / count for length in lengths]
                return Beside(*options, widths=widths).draw(width, style)
        longest = max(_width(word) for text in self.texts for word in text.split(" "))
        needed = longest + 3 if self.pictures else max(longest, _LEAST_COLUMN) + _BOX + 6
        if needed < width / count:
            return Beside(*options, at_top=True).draw(width, style)
        return Stack(*options).draw(width, style)

    def _option(self, number: int) -> Block:
        box = TickBox(number == self.right, self.translator)
        words = Say(self.texts[number])
        if not self.pictures:
            return Beside(box, Stack(Space(1), words, gap=0), widths=[_BOX], at_top=True)
        picture = Illustrated(PictureBlock(self.pictures[number], 16), Space(0), most_share=0.9)
        return Stack(Beside(box, picture, widths=[_BOX]), words, gap=1)
