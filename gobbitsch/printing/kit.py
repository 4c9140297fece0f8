"""The print kit: the chosen parts, bound into one PDF."""

import math

from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.examples import retitled
from gobbitsch.printing.binding import Section, bind
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.board.poster import poster
from gobbitsch.printing.board.sheets import board_sheets
from gobbitsch.printing.cup.certificate import certificate
from gobbitsch.printing.cup.puzzle_cards import puzzle_sheets
from gobbitsch.printing.document import Document
from gobbitsch.printing.masters import with_copy_list
from gobbitsch.printing.options import PART_NAMES, SCALES, KitOptions, Part
from gobbitsch.printing.pieces.box import box_sheets
from gobbitsch.printing.pieces.paper_die import die_sheets
from gobbitsch.printing.pieces.token_sheets import TokenSheets
from gobbitsch.printing.rules.picture_rules import picture_sheet
from gobbitsch.printing.rules.rule_sheet import rule_sheets
from gobbitsch.printing.sheet import PrintContext


def kit_context(edition: Edition, options: KitOptions, _: Translator) -> PrintContext:
    is_outline = options.ink == "outline"
    return PrintContext(retitled(edition, _), _, is_outline, SCALES[options.sheet_paper])


def make_kit(edition: Edition, options: KitOptions, _: Translator) -> Document:
    context = kit_context(edition, options, _)
    sections = []
    copies = {}
    for part in options.parts:
        name = _(PART_NAMES[part])
        pairs = _pairs_to_a_master(part, context, options) if options.masters else options.pairs
        copies[name] = math.ceil(options.pairs / pairs)
        sections.append(Section(name, _sheets(part, context, options, pairs), part == "rules"))
    if options.masters:
        sections = with_copy_list(sections, copies, options.pairs, options.duplex, _)
    return bind(sections, context, options.sheet_paper, duplex=options.duplex)


def _pairs_to_a_master(part: Part, context: PrintContext, options: KitOptions) -> int:
    """How many pairs one copy of this part serves."""
    if part in ("tokens", "blank-tokens"):
        return min(options.pairs, _tokens(part, context, options).pairs_to_a_sheet())
    if part == "die":
        return min(options.pairs, 2)  # The dice of two pairs fill their sheets.
    return 1


def _tokens(part: Part, context: PrintContext, options: KitOptions) -> TokenSheets:
    plan = plan_board(context.edition, large=options.has_large_board, scale=context.scale)
    blank = part == "blank-tokens"
    return TokenSheets(context, options.tokens, plan.zoom, blank, square=options.pairs > 1)


def _sheets(part: Part, context: PrintContext, options: KitOptions, pairs: int) -> list[Picture]:
    match part:
        case "board" | "blank" if options.paper == "poster":
            return [poster(context, blank=part == "blank")] * pairs
        case "board" | "blank":
            return board_sheets(context, large=options.large, blank=part == "blank") * pairs
        case "tokens" | "blank-tokens":
            return _tokens(part, context, options).for_pairs(pairs)
        case "die":
            return die_sheets(context, pairs)
        case "box":
            return box_sheets(context) * pairs
        case "puzzles":
            return puzzle_sheets(context, pairs)
        case "certificate":
            return [certificate(context)] * pairs
        case "rules":
            return rule_sheets(context) * pairs
        case "pictures":
            return [picture_sheet(context)] * pairs
