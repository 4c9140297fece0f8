"""The head of a rule sheet, and of its numbered steps."""

from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.palette import GOLD
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Box, Node, fit, group, inked
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.printing.sheet import SAFE, PrintContext

MASTHEAD = 22


def masthead(context: PrintContext) -> Node:
    look = context.edition.look
    carrier = goblin("south", look, 0, "carrying")
    return group(
        fit(goblin("north", look), Box(0, 0, 20, 20)),
        fit(logo(), Box(21, 0, 68, 19)),
        paragraph_to_fit(context.title, Box(92, 2, 68, 17), 6, bold=True, anchor="middle"),
        fit(carrier, Box(SAFE.right - 23, 0, 23, 20)),
    )


def step_heading(number: int | None, text: str, x: float, y: float, room: float) -> Node:
    """Draws a heading that begins at `x` and has its middle at the height `y`."""
    if number is None:
        return label(text, x, y, 5, room, anchor="start")
    return group(
        inked(oval(x + 3.3, y, 3.3), GOLD, 0.4),
        label(str(number), x + 3.3, y, 4.4, 5),
        label(text, x + 8.5, y, 5, room - 8.5, anchor="start"),
    )
