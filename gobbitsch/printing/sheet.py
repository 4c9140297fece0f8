"""What all sheets share: their size, cut and fold lines, and the check bar."""

from dataclasses import dataclass
from functools import cached_property

from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import Path, line, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, Text, group
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition, with_rules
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
    translator: Translator
    outline: bool = False
    scale: float = 1

    @cached_property
    def names(self) -> Names:
        return Names(self.edition, self.translator)

    @property
    def title(self) -> str:
        """The edition's title, or else the game's own."""
        _ = self.translator
        title = self.edition.title
        if text_width(title, 1, True):
            return title
        # A title of emoji alone prints as nothing. It stays in the text, so that it is warned of.
        return " ".join([title, _("The hunt for the golden Göffel")]).strip()

    @property
    def squig_name(self) -> str:
        _ = self.translator
        return self.names.squig or _("Squig")

    @cached_property
    def colour_names(self) -> Names:
        """The names that the faces have in the colour game."""
        return Names(with_rules(self.edition, die="colours"), self.translator)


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


def footer(context: PrintContext, note: str = "", right: float = SAFE.right) -> Node:
    """A bar of 100 mm, which shows whether the printer has scaled the page, and a note."""
    _ = context.translator
    top = BODY.bottom + 4
    bar = 100 / context.scale
    tenth = bar / 10
    tenths = (
        Shape(rect(0.2 + tenth * i, top, tenth, 2), WHITE if i % 2 else INK) for i in range(10)
    )
    caption = _("This bar is 100 mm long. If it isn’t, print at “actual size”.")
    return group(
        *tenths,
        cut(rect(0.2, top, bar, 2)),
        *(cut(line((x, top - 1), (x, top + 3))) for x in (0.2, 0.2 + bar)),
        label(
            caption, 0.2 + bar, top + 6.2, 2.8, bar - PAGE_NUMBER.right, anchor="end", bold=False
        ),
        paragraph_to_fit(note, Box(104, top - 2.8, right - 104, 12.6), 3.0),
    )
