"""Puts as many special fields on a board as its size allows."""

from typing import NamedTuple

from gobbitsch.game.board import Board
from gobbitsch.game.special.fields import NO_SPECIAL_FIELDS, SpecialFields


class Fitted(NamedTuple):
    board: Board
    left_over: SpecialFields


def fitted(board: Board, *wanted: SpecialFields) -> Fitted:
    """Give a board the wanted special fields in place of its own, as far as the rules allow.

    Where two can't both be had, the one that is wanted first stays.
    """
    waiting = [each for special in wanted for each in special.one_by_one()]
    everything = NO_SPECIAL_FIELDS.joined(*wanted)
    if not board.refusal(everything):
        return Fitted(board.with_special(everything), NO_SPECIAL_FIELDS)

    # A rock that would cut a field off fits once that field is a rock too, so this repeats.
    kept = NO_SPECIAL_FIELDS
    before = None
    while kept != before:
        before = kept
        for each in tuple(waiting):
            if not board.refusal(kept.joined(each)):
                kept = kept.joined(each)
                waiting.remove(each)
    return Fitted(board.with_special(kept), NO_SPECIAL_FIELDS.joined(*waiting))
