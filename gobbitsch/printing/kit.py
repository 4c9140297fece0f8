"""The print kit: the ordered parts, bound into one PDF."""

from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.printing.binding import bind
from gobbitsch.printing.board import board_sheets
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import KitOptions, Part
from gobbitsch.printing.paper_die import die_sheets
from gobbitsch.printing.picture_rules import picture_sheet
from gobbitsch.printing.rule_sheet import rule_sheets
from gobbitsch.printing.sheet import PrintContext
from gobbitsch.printing.token_sheets import token_sheets


def make_kit(edition: Edition, options: KitOptions, translator: Translator) -> Document:
    context = PrintContext(edition, translator, outline=options.ink == "outline")
    sheets = [sheet for part in options.parts for sheet in _sheets(part, context, options)]
    return bind(sheets, context, options.paper)


def _sheets(part: Part, context: PrintContext, options: KitOptions) -> list[Picture]:
    match part:
        case "board" | "blank":
            return board_sheets(context, large=options.large, blank=part == "blank") * options.pairs
        case "tokens":
            return token_sheets(context, options.tokens, options.pairs)
        case "die":
            return die_sheets(context, options.pairs)
        case "rules":
            return rule_sheets(context) * options.pairs
        case "pictures":
            return [picture_sheet(context)] * options.pairs
