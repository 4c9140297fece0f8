"""Sets text. Nothing here reads markup, so names print as they were typed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from gobbitsch.art.lettering import runs, text_width
from gobbitsch.art.palette import INK
from gobbitsch.art.scene import Anchor, Box, Group, Node, Picture, Shape, Text, group, put

LEADING = 1.3
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_CURVES = 100  # the size at which letters are traced, since outputs round to hundredths


def left_end(text: Text) -> float:
    return text.x - _ANCHORS[text.anchor] * text_width(text.text, text.size, text.bold)


def in_curves(picture: Picture) -> Picture:
    """The picture with its letters turned into shapes, so that it needs no font."""

    @cache
    def redrawn(inner: Picture) -> Picture:
        return Picture(redraw(inner.scene), inner.box)

    def redraw(node: Node) -> Node:
        match node:
            case Picture():
                return redrawn(node)
            case Group():
                return replace(node, children=tuple(map(redraw, node.children)))
            case Text():
                return group(*_curves(node))
        return node

    return redrawn(picture)


def _curves(text: Text) -> Iterator[Node]:
    x = left_end(text)
    for font, run in runs(text.text, text.bold):
        for character in run:
            letter = Shape(
                font.outline(character, _CURVES), text.fill, solid=True
            )  # black in outline
            yield put(letter, x, text.y, text.size / _CURVES)
            x += text.size * font.widths[character]


def label(
    text: str,
    x: float,
    y: float,
    size: float,
    room: float,
    *,
    anchor: Anchor = "middle",
    bold: bool = True,
    fill: str = INK,
) -> Text:
    """One line whose middle is at height `y`, shrunk if it is wider than `room`."""
    size = min(size, room / (text_width(text, 1, bold) or 1))
    return Text(text, x, y + 0.35 * size, size, bold, anchor, fill)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for block in text.splitlines():
        lines.append("")
        for word in pieces(block, width / size, bold):
            longer = f"{lines[-1]} {word}".lstrip()
            if text_width(longer, size, bold) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def pieces(text: str, width: float, bold: bool) -> Iterator[str]:
    """Split text into words, and cut up any word that is wider than a whole line."""
    for word in text.split(" "):
        piece = ""
        for character in word:
            if piece and text_width(piece + character, 1, bold) > width:
                yield piece
                piece = ""
            piece += character
        yield piece


def height_of(text: str, width: float, size: float, bold: bool = False) -> float:
    return len(wrap(text, width, size, bold)) * size * LEADING


def paragraph(
    text: str, box: Box, size: float, bold: bool = False, anchor: Anchor = "start", fill: str = INK
) -> Node:
    """Set text from the top of a box, wrapped to the box's width."""
    x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
    lines = enumerate(wrap(text, box.width, size, bold))
    return group(
        *(
            Text(line, x, box.y + size * (1 + LEADING * n), size, bold, anchor, fill)
            for n, line in lines
        )
    )


def paragraph_to_fit(
    text: str,
    box: Box,
    size: float,
    *,
    bold: bool = False,
    anchor: Anchor = "start",
    fill: str = INK,
) -> Node:
    """Set text in the middle of a box, shrunk until it fits, if possible without cutting words."""
    longest = max((text_width(word, 1, bold) for word in text.split()), default=1)
    size = min(size, max(0.99 * box.width / longest, 0.6 * size)) if longest else size
    while (height := height_of(text, box.width, size, bold)) > box.height:
        size *= 0.96
    top = box.y + (box.height - height) / 2
    return paragraph(text, box._replace(y=top), size, bold, anchor, fill)
