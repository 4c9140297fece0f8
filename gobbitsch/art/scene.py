"""The parts that a picture is described with. y grows downwards, and angles turn clockwise."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from fontTools.misc.transform import Identity, Transform

from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import Path, Point, path

LINE = 2.0
Anchor: TypeAlias = Literal["start", "middle", "end"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> Box:
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)


@dataclass(frozen=True)
class Shape:
    """A path with round line ends.

    In the outline version, a `solid` one is filled black, and a `traced` one gains a line.
    """

    path: Path
    fill: str | None = None
    stroke: str | None = None
    width: float = LINE
    opacity: float = 1.0
    dash: tuple[float, ...] = ()
    solid: bool = False
    traced: bool = False


@dataclass(frozen=True)
class Text:
    """One line of text, with its baseline at `y`."""

    text: str
    x: float
    y: float
    size: float
    bold: bool = False
    anchor: Anchor = "start"
    fill: str = INK


@dataclass(frozen=True)
class Group:
    children: tuple[Node, ...]
    transform: Transform = Identity
    clip: Path | None = None


@dataclass(frozen=True, eq=False)
class Picture:
    """A scene that stays inside its box.

    Pictures compare by identity, and the functions that make them are cached. So an output
    can cheaply draw each once and reuse it.
    """

    scene: Node
    box: Box


Node: TypeAlias = Shape | Text | Group | Picture


def group(*children: Node, clip: Path | None = None) -> Group:
    return Group(children, clip=clip)


def put(
    node: Node, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> Group:
    """`node`, scaled and turned about its origin, with that origin at (x, y)."""
    moved = Identity.translate(x, y).rotate(math.radians(turn))
    return Group((node,), moved.scale(-scale if flip else scale, scale))


def fit(picture: Picture, box: Box, turn: float = 0) -> Group:
    """`picture`, as large as it goes, in the middle of `box`."""
    scale = min(box.width / picture.box.width, box.height / picture.box.height)
    x, y = picture.box.centre
    return put(put(picture, -x, -y), *box.centre, scale, turn)


def both_sides(*nodes: Node) -> Group:
    """The nodes and their mirror image."""
    return group(*nodes, put(group(*nodes), flip=True))


def inked(outline: Path | str, fill: str, width: float = LINE, *, solid: bool = False) -> Shape:
    """A filled shape with an ink line around it."""
    return Shape(_path(outline), fill, INK, width, solid=solid)


def flat(outline: Path | str, fill: str, opacity: float = 1.0) -> Shape:
    """A fill without a line: shade, shine or pattern."""
    return Shape(_path(outline), fill, opacity=opacity)


def stroke(
    outline: Path | str, colour: str = INK, width: float = LINE, opacity: float = 1
) -> Shape:
    return Shape(_path(outline), None, colour, width, opacity)


def tube(outline: Path | str, colour: str, width: float, line: float = LINE) -> Group:
    """A thick stroke with an ink line around it: an arm, a tail, a pole."""
    return group(stroke(outline, INK, width + 2 * line), stroke(outline, colour, width))


def shaded(outline: Path | str, fill: str, *inside: Node, width: float = LINE) -> Group:
    """An inked shape with shade or pattern that is cut off at its edge."""
    edge = _path(outline)
    return group(flat(edge, fill), group(*inside, clip=edge), stroke(edge, INK, width))


def _path(outline: Path | str) -> Path:
    return path(outline) if isinstance(outline, str) else outline


def in_outline(shape: Shape) -> Shape | None:
    """Convert a shape for a copier or for colouring in.

    Ink stays and colours turn white. A translucent shape is dropped, which gives None.
    """
    if shape.opacity < 1:
        return None
    if shape.traced:
        return replace(shape, fill=WHITE, stroke="#000000")
    fill = shape.fill and ("#000000" if shape.fill == INK or shape.solid else WHITE)
    line = shape.stroke and ("#000000" if shape.stroke == INK else WHITE)
    # Without colour, the art's bold lines would only cost ink.
    width = shape.width * (0.7 if 1 < shape.width < 5 and shape.stroke == INK else 1)
    return replace(shape, fill=fill, stroke=line, width=width)


def leaves(node: Node, transform: Transform = Identity) -> Iterator[tuple[Shape | Text, Transform]]:
    """Every shape and text in drawing order, with the transform that applies to it."""
    match node:
        case Picture():
            yield from leaves(node.scene, transform)
        case Group():
            for child in node.children:
                yield from leaves(child, transform.transform(node.transform))
        case _:
            yield node, transform


def outlined(picture: Picture) -> Picture:
    """The picture as the outline version prints it."""

    def redraw(node: Node) -> Node:
        match node:
            case Picture():
                return redraw(node.scene)
            case Group():
                return replace(node, children=tuple(map(redraw, node.children)))
            case Shape():
                return in_outline(node) or group()
        return node

    return Picture(redraw(picture), picture.box)


def pictures_in(node: Node) -> list[Picture]:
    """The pictures that a scene uses directly, listed once for each use."""
    if isinstance(node, Group):
        return [picture for child in node.children for picture in pictures_in(child)]
    return [node] if isinstance(node, Picture) else []
