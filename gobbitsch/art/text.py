"""Sets text. Nothing here reads markup, so names print as they were typed."""

from collections.abc import Iterator

from gobbitsch.art.lettering import runs, text_width
from gobbitsch.art.palette import INK
from gobbitsch.art.scene import Anchor, Box, Group, Node, Picture, Shape, Text, group, put, redrawn

LEADING = 1.3
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}  # This share of a line is left of its anchor.
_TRACED_SIZE = 100  # Letters are traced this large, since outputs round to hundredths.


def left_end(text: Text) -> float:
    return text.x - _ANCHORS[text.anchor] * text_width(text.text, text.size, text.bold)


def in_curves(picture: Picture) -> Picture:
    """The picture with its letters turned into shapes, so that it needs no font."""
    return redrawn(picture, lambda leaf: group(*_curves(leaf)) if isinstance(leaf, Text) else leaf)


def _curves(text: Text) -> Iterator[Node]:
    """The letters are solid, so that the outline version prints them black."""
    x = left_end(text)
    for font, run in runs(text.text, text.bold):
        for character in run:
            letter = Shape(font.outline(character, _TRACED_SIZE), text.fill, solid=True)
            yield put(letter, x, text.y, text.size / _TRACED_SIZE)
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


def wrap(text: str, width: float, size: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for block in text.splitlines():
        lines.append("")
        for word in split_words(block, width / size, bold):
            longer = f"{lines[-1]} {word}".lstrip()
            if text_width(longer, size, bold) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def split_words(text: str, width: float, bold: bool) -> Iterator[str]:
    """Split text into words, and cut up any word that is wider than a whole line."""
    for word in text.split(" "):
        if text_width(word, 1, bold) <= width:
            yield word
            continue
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
) -> Group:
    """Set text from the top of a box, wrapped to the box's width. Each child is a line."""
    x = box.x + _ANCHORS[anchor] * box.width
    lines = (
        Text(line, x, box.y + size * (1 + LEADING * n), size, bold, anchor, fill)
        for n, line in enumerate(wrap(text, box.width, size, bold))
    )
    return group(*lines)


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
    if longest := max((text_width(word, 1, bold) for word in text.split()), default=0):
        size = min(size, max(0.99 * box.width / longest, 0.6 * size))
    while (height := height_of(text, box.width, size, bold)) > box.height:
        size *= 0.96
    top = box.y + (box.height - height) / 2
    return paragraph(text, box._replace(y=top), size, bold, anchor, fill)
