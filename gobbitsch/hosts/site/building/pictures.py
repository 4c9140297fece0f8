"""The site's icon for a home screen, and its ready PDFs for browsers that can't make them."""

from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import CREAM
from gobbitsch.art.paths import rect
from gobbitsch.art.raster import picture_png
from gobbitsch.art.scene import Box, Picture, fit, flat, group
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.lessons.curriculum import all_lessons
from gobbitsch.lessons.paper.booklet import make_booklet
from gobbitsch.lessons.paper.options import UnitOptions
from gobbitsch.printing.kit import make_kit
from gobbitsch.printing.options import KitOptions, Paper

_SIDE = 128
_SAFE = Box(18, 18, 92, 92)  # A tablet's home screen may cut the rest away.


def icon(edition: Edition, pixels: int) -> bytes:
    head = goblin_head("south", edition.look)
    scene = group(flat(rect(0, 0, _SIDE, _SIDE), CREAM), fit(head, _SAFE))
    return picture_png(Picture(scene, Box(0, 0, _SIDE, _SIDE)), pixels / _SIDE)


def ready_pdfs(edition: Edition, paper: Paper, _: Translator) -> dict[str, bytes]:
    """The PDFs that the site offers ready-made, by their titles."""
    options = KitOptions(paper=paper)
    lessons = all_lessons(edition, _)
    return {
        _("The game with numbers"): make_kit(with_rules(edition, die="numbers"), options, _).pdf,
        _("The game with colours"): make_kit(with_rules(edition, die="colours"), options, _).pdf,
        _("Probability lessons"): make_booklet(lessons, UnitOptions(paper=paper)).pdf,
    }
