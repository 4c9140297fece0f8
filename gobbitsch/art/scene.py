"""The parts that a picture is described with. y grows downwards, and angles turn clockwise."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from fontTools.misc.transform import Identity, Transform

from gobbitsch.art.palette import BLACK, INK, WHITE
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
    """Scale and turn a node about its origin, and put that origin at (x, y)."""
    across = -scale if flip else scale
    if not turn:  # This is the usual case, and it needs no arithmetic.
        return Group((node,), Transform(across, 0, 0, scale, x, y))
    return Group((node,), Transform(dx=x, dy=y).rotate(math.radians(turn)).scale(across, scale))


def fit(picture: Picture, box: Box, turn: float = 0) -> Group:
    """Put a picture into the middle of a box, as large as it fits."""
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
        return replace(shape, fill=WHITE, stroke=BLACK)
    fill = shape.fill and (BLACK if shape.fill == INK or shape.solid else WHITE)
    line = shape.stroke and (BLACK if shape.stroke == INK else WHITE)
    # Without colour, the art's bold lines would only cost ink.
    width = shape.width * (0.7 if 1 < shape.width < 5 and shape.stroke == INK else 1)
    return replace(shape, fill=fill, stroke=line, width=width)


def leaves(node: Node, transform: Transform = Identity) -> Iterator[tuple[Shape | Text, Transform]]:
    """Every shape and text in drawing order, with the transform that applies to it."""
    match node:
        case Picture():
            yield from leaves(node.scene, transform)
        case Group():
            inner = transform.transform(node.transform) if node.transform else transform
            for child in node.children:
                yield from leaves(child, inner)
        case _:
            yield node, transform


def redrawn(picture: Picture, change: Callable[[Shape | Text], Node]) -> Picture:
    """A copy of the picture in which `change` has replaced each shape and text."""

    @cache
    def copy(part: Picture) -> Picture:
        return Picture(redraw(part.scene), part.box)

    def redraw(node: Node) -> Node:
        match node:
            case Picture():
                return copy(node)
            case Group():
                return replace(node, children=tuple(map(redraw, node.children)))
        return change(node)

    return copy(picture)


def outlined(picture: Picture) -> Picture:
    """The picture as the outline version prints it."""

    def change(leaf: Shape | Text) -> Node:
        return (in_outline(leaf) or group()) if isinstance(leaf, Shape) else leaf

    return redrawn(picture, change)


def pictures_in(node: Node) -> list[Picture]:
    """The pictures that a scene uses directly, listed once for each use."""
    if isinstance(node, Group):
        return [picture for child in node.children for picture in pictures_in(child)]
    return [node] if isinstance(node, Picture) else []
