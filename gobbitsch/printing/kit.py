"""The print kit: the ordered parts, bound into one PDF."""

from gobbitsch.art.scene import Picture
from gobbitsch.edition.edition import Edition
from gobbitsch.printing.board import board_sheets
from gobbitsch.printing.document import Document, bind
from gobbitsch.printing.order import Order, Part
from gobbitsch.printing.paper_die import die_sheets
from gobbitsch.printing.picture_rules import picture_sheet
from gobbitsch.printing.rule_sheet import rule_sheets
from gobbitsch.printing.sheet import Job
from gobbitsch.printing.token_sheets import token_sheets
from gobbitsch.words.translator import Words


def make_kit(edition: Edition, order: Order, words: Words) -> Document:
    job = Job(edition, words, outline=order.ink == "outline")
    sheets = [sheet for part in order.parts for sheet in _sheets(part, job, order)]
    return bind(sheets, job, order.paper)


def _sheets(part: Part, job: Job, order: Order) -> list[Picture]:
    match part:
        case "board" | "blank":
            return board_sheets(job, large=order.large, blank=part == "blank") * order.pairs
        case "tokens":
            return token_sheets(job, order.tokens, order.pairs)
        case "die":
            return die_sheets(job, order.pairs)
        case "rules":
            return rule_sheets(job) * order.pairs
        case "pictures":
            return [picture_sheet(job)] * order.pairs
