"""The certificate for the team that has won the Göffel Cup."""

from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.figures.stickers import STICKERS, goeffel_cup, sticker
from gobbitsch.art.figures.team_photo import team_photo
from gobbitsch.art.palette import CREAM, GOLD, INK, WHITE, legible_on
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put, stroke
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.printing.landscape import landscape
from gobbitsch.printing.sheet import BODY, PrintContext, sheet

_FRAME = BODY._replace(height=247).inset(0.5)
_MIDDLE = BODY.centre[0]


def certificate(context: PrintContext) -> Picture:
    """It is made out to south's team. The coach's name and the day are written in by hand."""
    _ = context._
    praise = _("This team has braved the Squig, beaten the queen and won the Göffel Cup.")
    return sheet(
        inked(rect(*_FRAME, 9), GOLD, 0.7),
        inked(rect(*_FRAME.inset(4), 6), CREAM, 0.5),
        fit(logo(), Box(_MIDDLE - 32, 10, 64, 15)),
        label(_("Certificate"), _MIDDLE, 38, 21, 112),
        *(fit(goeffel_cup(), Box(x, 15, 30, 34)) for x in (7, 147)),
        _on_the_lawn(context, Box(12, 54, 160, 92)),
        _ribbon(context, Box(24, 139, 136, 19)),
        paragraph_to_fit(praise, Box(22, 162, 140, 18), 6.2, bold=True, anchor="middle"),
        _stickers(Box(10.5, 184, 162, 23)),
        _to_fill_in(_("Coach"), 18, 88),
        _to_fill_in(_("Date"), 116, 50),
    )


def _on_the_lawn(context: PrintContext, box: Box) -> Node:
    look = context.edition.look
    horizon = box.y + 30
    peeping = put(squig(), box.right - 42, horizon + 6, 0.24, 10)
    team = team_photo(look, context.edition.rules.goblins, has_won=True)
    scene = group(
        landscape(look, box, horizon, ("south", "south"), peeping),
        fit(team, Box(box.x + 3, box.y + 24, box.width - 6, 60)),
        clip=rect(*box, 6),
    )
    return group(scene, stroke(rect(*box, 6), INK, 0.7))


def _stickers(box: Box) -> Node:
    """All stickers in a row. Every second one sits lower, and leans the other way."""
    step = box.width / len(STICKERS)
    laid = []
    for n, name in enumerate(STICKERS):
        room = Box(box.x + n * step, box.y + 4 * (n % 2), step + 1, step + 1)
        laid.append(fit(sticker(name), room, -8 if n % 2 else 8))
    return group(*laid)


def _ribbon(context: PrintContext, box: Box) -> Node:
    """A team without a name of its own gets an empty ribbon to write on."""
    look = context.edition.look
    if not look.south.name:
        return inked(rect(*box, 6), WHITE, 0.7)
    paint = look.team_paint("south")
    name = context.names.team("south")
    words = label(name, *box.centre, 12, box.width - 8, fill=legible_on(paint))
    return group(inked(rect(*box, 6), paint, 0.7), words)


def _to_fill_in(what: str, x: float, width: float) -> Node:
    y = 229
    return group(
        stroke(line((x, y), (x + width, y)), INK, 0.4),
        label(what, x + width / 2, y + 4.5, 4.2, width, bold=False),
    )
