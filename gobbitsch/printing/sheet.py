"""What all sheets share: their size, lines to cut and fold along, tabs for glue, and the footer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import CREAM, INK, WHITE
from gobbitsch.art.paths import Path, Point, line, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, Text, flat, group
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names

SAFE = Box(0, 0, 184, 254)  # Printers reach this area on both A4 and Letter.
BODY = Box(0, 0, 184, 240)  # This is the area above the footer.
PAGE_NUMBER = Box(0, 249.5, 9, 4.5)  # Every sheet leaves this corner free.
TOKEN = 25  # A standee or a disc is this wide.
LINE = 0.3  # Thinner lines vanish in a copier.


@dataclass(frozen=True)
class PrintContext:
    """What is being printed. A unit of a sheet comes out as `scale` millimetres."""

    edition: Edition
    _: Translator
    outline: bool = False
    scale: float = 1

    @cached_property
    def names(self) -> Names:
        return Names(self.edition, self._)

    @property
    def title(self) -> str:
        """The edition's title, or else the game's own."""
        title = self.edition.title
        if text_width(title, 1, True):
            return title
        # A title of emoji alone prints as nothing. It stays in the text, so that it is warned of.
        return " ".join([title, self._("The hunt for the golden Göffel")]).strip()

    @property
    def squig_name(self) -> str:
        return self.names.squig or self._("Squig")


def sheet(*nodes: Node) -> Picture:
    return Picture(group(*nodes), SAFE)


def page_number(number: int) -> Picture:
    return sheet(Text(str(number), 0.2, PAGE_NUMBER.bottom - 0.5, 4.3))


def cut(path: Path) -> Shape:
    return Shape(path, stroke=INK, width=LINE)


def fold(path: Path) -> Node:
    """A dashed line to fold along. It is white between the dashes, to show on dark colours."""
    return group(
        Shape(path, stroke=WHITE, width=LINE), Shape(path, stroke=INK, width=LINE, dash=(1.4, 1.4))
    )


def glue_tab(corners: Sequence[Point], hint: str, room: float, paint: str = CREAM) -> Node:
    """A tab that is folded between its first and its last corner. `room` is the hint's width."""
    x, y = (sum(along) / len(corners) for along in zip(*corners, strict=True))
    return group(
        flat(polygon(*corners), paint),
        cut(line(*corners)),
        fold(line(corners[0], corners[-1])),
        label(hint, x, y, 3, room, bold=False),
    )


def footer(context: PrintContext, note: str, right: float = SAFE.right) -> Node:
    """A bar of 100 mm, which shows whether the printer has scaled the page, and a note."""
    top = BODY.bottom + 4
    bar = 100 / context.scale
    end = 0.2 + bar
    tenth = bar / 10
    tenths = (
        Shape(rect(0.2 + tenth * i, top, tenth, 2), WHITE if i % 2 else INK) for i in range(10)
    )
    caption = context._("This bar is 100 mm long. If it isn’t, print at “actual size”.")
    return group(
        *tenths,
        cut(rect(0.2, top, bar, 2)),
        *(cut(line((x, top - 1), (x, top + 3))) for x in (0.2, end)),
        label(caption, end, top + 6.2, 2.8, bar - PAGE_NUMBER.right, anchor="end", bold=False),
        paragraph_to_fit(note, Box(104, top - 2.8, right - 104, 12.6), 3.0),
    )
