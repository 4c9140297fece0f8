"""Sets blocks one below the other, over as many sheets as they need. Nothing is ever shrunk."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Anchor, Box, Node, Picture, fit, group, put
from gobbitsch.art.text import height_of, paragraph
from gobbitsch.printing.sheet import SAFE, cut, sheet

TEXT = 4.3  # This is 12 points.
LARGE = 1.5  # Large print has 18 points.
PAGE = Box(0.4, 0.4, SAFE.width - 0.8, SAFE.height - 9)  # It leaves room for the footer.


class Drawn(NamedTuple):
    node: Node
    height: float


class Block(ABC):
    @abstractmethod
    def draw(self, width: float, solved: bool) -> Drawn:
        """Draw the block with its top left corner at the origin. `solved` fills in answers."""


@dataclass(frozen=True)
class Say(Block):
    text: str
    bold: bool = False
    size: float = TEXT
    anchor: Anchor = "start"

    def draw(self, width: float, solved: bool) -> Drawn:
        node = paragraph(self.text, Box(0, 0, width, 0), self.size, self.bold, self.anchor)
        return Drawn(node, height_of(self.text, width, self.size, self.bold))


@dataclass(frozen=True)
class PictureBlock(Block):
    """A picture that shrinks if it is too wide. It should hold no text, which would shrink too."""

    picture: Picture
    height: float
    solution: Picture | None = None

    def draw(self, width: float, solved: bool) -> Drawn:
        picture = self.solution if solved and self.solution else self.picture
        height = min(self.height, width * picture.box.height / picture.box.width)
        return Drawn(fit(picture, Box(0, 0, width, height)), height)


class Stack(Block):
    """Blocks one below the other, which stay together if they fit on one sheet."""

    def __init__(self, *blocks: Block, gap: float = 2) -> None:
        self.blocks = blocks
        self.gap = gap

    def draw(self, width: float, solved: bool) -> Drawn:
        nodes = []
        top = 0.0
        for block in self.blocks:
            node, height = block.draw(width, solved)
            nodes.append(put(node, 0, top))
            top += height + self.gap
        return Drawn(group(*nodes), max(0, top - self.gap))


class Beside(Block):
    """Blocks side by side. Columns with a width of 0 share the room that the others leave."""

    def __init__(
        self,
        *blocks: Block,
        widths: Sequence[float] = (),
        ruled: bool = False,
        at_top: bool = False,
    ) -> None:
        self.blocks = blocks
        self.widths = [*widths, *[0] * (len(blocks) - len(widths))]
        self.ruled = ruled
        self.at_top = at_top

    def draw(self, width: float, solved: bool) -> Drawn:
        margin = 1.4 if self.ruled else 0
        gap = 0 if self.ruled else 3
        spare = width - sum(self.widths) - gap * (len(self.blocks) - 1)
        widths = [each or spare / self.widths.count(0) for each in self.widths]
        columns = zip(self.blocks, widths, strict=True)
        drawn = [block.draw(room - 2 * margin, solved) for block, room in columns]
        height = max(each.height for each in drawn) + 2 * margin
        nodes: list[Node] = []
        left = 0.0
        for each, room in zip(drawn, widths, strict=True):
            top = margin if self.at_top else (height - each.height) / 2
            nodes.append(put(each.node, left + margin, top))
            if self.ruled:
                nodes.append(cut(rect(left, 0, room, height)))
            left += room + gap
        return Drawn(group(*nodes), height)


@dataclass(frozen=True)
class Space(Block):
    height: float

    def draw(self, width: float, solved: bool) -> Drawn:
        return Drawn(group(), self.height)


class NewSheet(Block):
    def draw(self, width: float, solved: bool) -> Drawn:
        return Drawn(group(), 0)


def title(text: str) -> Say:
    return Say(text, bold=True, size=7)


def heading(text: str) -> Say:
    return Say(text, bold=True, size=5.2)


def table(
    head: Sequence[str], rows: Iterable[Sequence[Block | str]], widths: Sequence[float] = ()
) -> Stack:
    lines = [[Say(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if head:
        lines.insert(0, [Say(text, bold=True) for text in head])
    return Stack(*(Beside(*cells, widths=widths, ruled=True) for cells in lines), gap=0)


def flow(
    blocks: Iterable[Block], *foot: Node, large: bool = False, solved: bool = False, gap: float = 6
) -> list[Picture]:
    scale = LARGE if large else 1
    room = Box(0, 0, PAGE.width / scale, PAGE.height / scale)
    pages: list[list[Node]] = [[]]
    top = 0.0
    for block, drawn, above in _pieces(blocks, gap, gap, room, solved):
        is_break = isinstance(block, NewSheet)
        if pages[-1] and (is_break or top + above + drawn.height > room.height):
            pages.append([])
        if not is_break:
            top = top + above if pages[-1] else 0
            pages[-1].append(put(drawn.node, 0, top))
            top += drawn.height
    return [sheet(put(group(*nodes), PAGE.x, PAGE.y, scale), *foot) for nodes in pages]


def _pieces(
    blocks: Iterable[Block], above: float, gap: float, room: Box, solved: bool
) -> Iterator[tuple[Block, Drawn, float]]:
    """Yields each block drawn, with the space above it. A stack higher than a sheet is split."""
    for index, block in enumerate(blocks):
        drawn = block.draw(room.width, solved)
        space = gap if index else above
        if isinstance(block, Stack) and drawn.height > room.height:
            yield from _pieces(block.blocks, space, block.gap, room, solved)
        else:
            yield block, drawn, space
