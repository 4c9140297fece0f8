"""Puzzle cards to cut out, a sheet for each level, and their answers on a sheet apart."""

from collections.abc import Iterator
from typing import NamedTuple

from gobbitsch.art.palette import GOLD, INK, WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, stroke
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.printing.sheet import BODY, LINE, PrintContext, cut, sheet
from gobbitsch.puzzling.dealing import deal, levels_for
from gobbitsch.puzzling.on_the_board import PuzzleBoard
from gobbitsch.puzzling.pictures import answer_picture, counted_faces, question_picture
from gobbitsch.puzzling.puzzle import Asks, Puzzle
from gobbitsch.puzzling.wording import LEVEL_NAMES, PuzzleWords

_COLUMNS = 2
_ROWS = 3
_ANSWER_ROWS = 9
_AREA = Box(0.2, 9, BODY.width - 0.4, 238)
_SEED = 0  # The same edition always prints the same cards, so that an answer sheet fits them.


class _Card(NamedTuple):
    number: int
    puzzle: Puzzle


def card_sheets(context: PrintContext) -> list[Picture]:
    _ = context.translator
    return [
        sheet(
            _heading(context, _(LEVEL_NAMES[cards[0].puzzle.level])),
            *(_card(context, card, box) for card, box in zip(cards, _grid(_ROWS), strict=True)),
        )
        for cards in _cards_by_level(context)
    ]


def answer_sheets(context: PrintContext) -> list[Picture]:
    _ = context.translator
    cards = [card for level in _cards_by_level(context) for card in level]
    places = zip(cards, _grid(_ANSWER_ROWS), strict=False)
    answers = (_answer(context, card, box) for card, box in places)
    return [sheet(_heading(context, _("Answers")), *answers)]


def _cards_by_level(context: PrintContext) -> list[list[_Card]]:
    edition = context.edition
    count = _COLUMNS * _ROWS
    return [
        [_Card(count * done + n + 1, deal(edition, level, _SEED, n)) for n in range(count)]
        for done, level in enumerate(levels_for(edition))
    ]


def _grid(rows: int) -> Iterator[Box]:
    width = _AREA.width / _COLUMNS
    height = _AREA.height / rows
    for row in range(rows):
        for column in range(_COLUMNS):
            yield Box(_AREA.x + column * width, _AREA.y + row * height, width, height)


def _heading(context: PrintContext, what: str) -> Node:
    _ = context.translator
    text = " · ".join([context.names.title, _("Puzzles"), what])
    return label(text, _AREA.x, 4, 5, _AREA.width, anchor="start")


def _card(context: PrintContext, card: _Card, box: Box) -> Node:
    puzzle = card.puzzle
    words = PuzzleWords(puzzle, context.translator)
    inner = box.inset(3)
    side = Box(inner.right - 29, inner.y + 14, 29, 17)
    question = Box(inner.x + 10, inner.y - 0.5, inner.width - 10, 12)
    parts = [
        cut(rect(*box)),
        _number(card, inner.x + 4, inner.y + 5.5),
        paragraph_to_fit(words.question(), question, 4.2, bold=True),
        fit(PuzzleBoard(puzzle).picture(), Box(inner.x, inner.y + 13, 55, 60)),
        fit(question_picture(puzzle), side),
    ]
    for n, answer in enumerate(puzzle.answers):
        row = Box(side.x + 1, side.bottom + 2 + 13.6 * n, side.width - 1, 12)
        room = Box(row.x + 8, row.y, row.width - 8, row.height)
        parts.append(inked(rect(row.x, row.y + 3, 6, 6, 1), WHITE, 1.3 * LINE))
        if puzzle.asks is Asks.WORD:
            parts.append(paragraph_to_fit(words.label(answer), room, 3.6, bold=True))
        else:
            parts.append(fit(answer_picture(puzzle, answer), room._replace(width=13).inset(0.5)))
    return group(*parts)


def _answer(context: PrintContext, card: _Card, box: Box) -> Node:
    puzzle = card.puzzle
    right = puzzle.right
    words = PuzzleWords(puzzle, context.translator)
    inner = box.inset(1.5)
    text = Box(inner.x + 10, inner.y, inner.width - 12, 13)
    faces = counted_faces(puzzle, right.trial)
    width = 7 * faces.box.width / faces.box.height
    told = words.reason(right)
    if puzzle.asks is Asks.WORD:
        told = f"{words.label(right).capitalize()}. {told}"
    elif puzzle.is_on_the_board:
        others = (each for each in puzzle.answers if each is not right)
        told += (
            " ("
            + ", ".join(f"{words.label(each)}: {words.odds(each.trial)}" for each in others)
            + ")"
        )
    return group(
        stroke(line((box.x, box.y), (box.right - 3, box.y)), INK, LINE),
        _number(card, inner.x + 3, inner.y + 5),
        fit(answer_picture(puzzle, right), Box(inner.x - 1, inner.y + 13, 9, 9)),
        paragraph_to_fit(told, text, 3.6),
        fit(faces, Box(text.x, inner.y + 14, width, 7)),
    )


def _number(card: _Card, x: float, y: float) -> Node:
    return group(inked(oval(x, y, 4), GOLD, 1.3 * LINE), label(str(card.number), x, y, 4.4, 6.5))
