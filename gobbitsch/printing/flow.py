"""Sets blocks one below the other, over as many sheets as they need. Nothing is ever shrunk."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Anchor, Box, Node, Picture, fit, group, put, stroke
from gobbitsch.art.text import LEADING, paragraph
from gobbitsch.printing.sheet import SAFE, cut, sheet

TEXT = 4.3  # This is 12 points.
LARGE = 1.5  # Large print has 18 points.
PAGE = Box(0.4, 0.4, SAFE.width - 0.8, SAFE.height - 9)  # It leaves room for the footer.

_MOST_ZOOM = 2.6
_ZOOM_STEPS = 4  # The search for the largest zoom halves its range this often.
_MOST_AIR = 12  # The room that is left on a filled sheet widens each gap by this much at most.


class Style(NamedTuple):
    """`solved` fills in the answers. `zoom` enlarges pictures and room to write, but no text."""

    solved: bool = False
    zoom: float = 1


class Drawn(NamedTuple):
    node: Node
    height: float


class Block(ABC):
    @abstractmethod
    def draw(self, width: float, style: Style) -> Drawn:
        """Draw the block with its top left corner at the origin."""


@dataclass(frozen=True)
class Say(Block):
    text: str
    bold: bool = False
    size: float = TEXT
    anchor: Anchor = "start"

    def draw(self, width: float, style: Style) -> Drawn:
        return _set_text(self, width)


@lru_cache(maxsize=512)  # A sheet is drawn at several zooms, and wrapping is its slowest part.
def _set_text(say: Say, width: float) -> Drawn:
    lines = paragraph(say.text, Box(0, 0, width, 0), say.size, say.bold, say.anchor)
    return Drawn(lines, len(lines.children) * say.size * LEADING)


@dataclass(frozen=True)
class PictureBlock(Block):
    """A picture that shrinks if it is too wide. It should hold no text, which would shrink too."""

    picture: Picture
    height: float
    solution: Picture | None = None
    most_zoom: float = 1.6

    def draw(self, width: float, style: Style) -> Drawn:
        picture = self.solution if style.solved and self.solution else self.picture
        wanted = self.height * min(style.zoom, self.most_zoom)
        height = min(wanted, width * picture.box.height / picture.box.width)
        return Drawn(fit(picture, Box(0, 0, width, height)), height)


class Stack(Block):
    """Blocks one below the other, which stay together if they fit on one sheet."""

    def __init__(self, *blocks: Block, gap: float = 2) -> None:
        self.blocks = blocks
        self.gap = gap

    def draw(self, width: float, style: Style) -> Drawn:
        blocks = [
            _SetBlock(block, block.draw(width, style), self.gap if index else 0)
            for index, block in enumerate(self.blocks)
        ]
        return Drawn(_stacked(blocks), _height(blocks))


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

    def draw(self, width: float, style: Style) -> Drawn:
        margin = 1.4 if self.ruled else 0
        gap = 0 if self.ruled else 3
        spare = width - sum(self.widths) - gap * (len(self.blocks) - 1)
        widths = [each or spare / self.widths.count(0) for each in self.widths]
        columns = zip(self.blocks, widths, strict=True)
        drawn = [block.draw(room - 2 * margin, style) for block, room in columns]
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
class Illustrated(Block):
    """A picture, and a block to its right that takes the room that the picture leaves."""

    picture: PictureBlock
    block: Block
    most_share: float = 0.4

    def draw(self, width: float, style: Style) -> Drawn:
        box = self.picture.picture.box
        height = self.picture.draw(self.most_share * width, style).height
        columns = Beside(self.picture, self.block, widths=[height * box.width / box.height])
        return columns.draw(width, style)


@dataclass(frozen=True)
class ByWidth(Block):
    """Two layouts of the same content. The narrow one is for large print."""

    wide: Block
    narrow: Block

    def draw(self, width: float, style: Style) -> Drawn:
        return (self.narrow if width <= PAGE.width / LARGE else self.wide).draw(width, style)


@dataclass(frozen=True)
class Framed(Block):
    block: Block
    line: float = 0.4

    def draw(self, width: float, style: Style) -> Drawn:
        margin = 2.5
        node, height = self.block.draw(width - 2 * margin, style)
        frame = Box(0, 0, width, height + 2 * margin)
        edge = stroke(rect(*frame.inset(self.line / 2), 4), width=self.line)
        return Drawn(group(put(node, margin, margin), edge), frame.height)


@dataclass(frozen=True)
class Space(Block):
    height: float

    def draw(self, width: float, style: Style) -> Drawn:
        return Drawn(group(), self.height)


class NewSheet(Block):
    """The blocks after this one begin on a new sheet."""

    def draw(self, width: float, style: Style) -> Drawn:
        return Drawn(group(), 0)


def title(text: str) -> Say:
    return Say(text, bold=True, size=7)


def heading(text: str) -> Say:
    return Say(text, bold=True, size=5.2)


def item(text: str, bullet: str = "•") -> Block:
    return Beside(Say(bullet), Say(text), widths=[1.5 + len(bullet) * 1.2], at_top=True)


def table(
    head: Sequence[str], rows: Iterable[Sequence[Block | str]], widths: Sequence[float] = ()
) -> Stack:
    lines = [[Say(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if head:
        lines.insert(0, [Say(text, bold=True) for text in head])
    return Stack(*(Beside(*cells, widths=widths, ruled=True) for cells in lines), gap=0)


class _SetBlock(NamedTuple):
    """A block as it is drawn, and the space above it."""

    block: Block
    drawn: Drawn
    above: float


def flow(
    blocks: Iterable[Block],
    *foot: Node,
    scale: float = 1,
    solved: bool = False,
    gap: float = 6,
    fill: bool = False,
) -> list[Picture]:
    """Set the blocks on sheets, each of which also gets the nodes in `foot`.

    `scale` enlarges everything. With `fill`, each sheet is zoomed until it is full.
    """
    room = Box(0, 0, PAGE.width / scale, PAGE.height / scale)
    pages: list[list[_SetBlock]] = [[]]
    for each in _set_blocks(blocks, gap, gap, room, Style(solved)):
        is_break = isinstance(each.block, NewSheet)
        if pages[-1] and (is_break or _height([*pages[-1], each]) > room.height):
            pages.append([])
        if not is_break:
            pages[-1].append(each if pages[-1] else each._replace(above=0))
    if fill:
        pages = [_filled(page, room, solved) for page in pages]
    return [sheet(put(_stacked(page), PAGE.x, PAGE.y, scale), *foot) for page in pages]


def _set_blocks(
    blocks: Iterable[Block], above: float, gap: float, room: Box, style: Style
) -> Iterator[_SetBlock]:
    """Yields each block drawn, with the space above it. A stack higher than a sheet is split."""
    for index, block in enumerate(blocks):
        drawn = block.draw(room.width, style)
        space = gap if index else above
        if isinstance(block, Stack) and drawn.height > room.height:
            yield from _set_blocks(block.blocks, space, block.gap, room, style)
        else:
            yield _SetBlock(block, drawn, space)


def _height(page: Iterable[_SetBlock]) -> float:
    return sum(each.above + each.drawn.height for each in page)


def _filled(page: list[_SetBlock], room: Box, solved: bool) -> list[_SetBlock]:
    """Draw the page again at the largest zoom that fits, and share out the room that is left."""
    fitting = 1.0
    too_large = _MOST_ZOOM
    for _step in range(_ZOOM_STEPS):
        style = Style(solved, (fitting + too_large) / 2)
        zoomed = [each._replace(drawn=each.block.draw(room.width, style)) for each in page]
        if _height(zoomed) <= room.height:
            fitting = style.zoom
            page = zoomed
        else:
            too_large = style.zoom
    air = min(_MOST_AIR, max(0, room.height - _height(page)) / max(1, len(page) - 1))
    return [*page[:1], *(each._replace(above=each.above + air) for each in page[1:])]


def _stacked(page: Iterable[_SetBlock]) -> Node:
    nodes = []
    top = 0.0
    for each in page:
        top += each.above
        nodes.append(put(each.drawn.node, 0, top))
        top += each.drawn.height
    return group(*nodes)
