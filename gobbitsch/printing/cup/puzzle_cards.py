"""Puzzle cards to cut out, a sheet for each level, and their answers on a sheet apart."""

from collections.abc import Iterable, Iterator
from itertools import chain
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
_ROWS = 2
_ANSWER_ROWS = 6
_AREA = Box(0.2, 9, BODY.width - 0.4, 238)
_SEED = 0  # The same edition always prints the same cards, so that an answer sheet fits them.


class _PuzzleCard(NamedTuple):
    number: int
    puzzle: Puzzle


def puzzle_sheets(context: PrintContext, pairs: int) -> list[Picture]:
    """The cards for each pair, and the answers once."""
    levels = _cards_by_level(context)
    sheets = [_card_sheet(context, cards) for cards in levels]
    return [*sheets * pairs, _answer_sheet(context, chain(*levels))]


def _card_sheet(context: PrintContext, cards: list[_PuzzleCard]) -> Picture:
    level = context._(LEVEL_NAMES[cards[0].puzzle.level])
    drawn = (_card(context, card, box) for card, box in zip(cards, _grid(_ROWS), strict=True))
    return sheet(_heading(context, level), *drawn)


def _answer_sheet(context: PrintContext, cards: Iterable[_PuzzleCard]) -> Picture:
    places = zip(cards, _grid(_ANSWER_ROWS), strict=False)
    answers = (_answer(context, card, box) for card, box in places)
    return sheet(_heading(context, context._("Answers")), *answers)


def _cards_by_level(context: PrintContext) -> list[list[_PuzzleCard]]:
    """Each level begins one kind further on, so that the cards show more kinds in all."""
    edition = context.edition
    count = _COLUMNS * _ROWS
    return [
        [
            _PuzzleCard(count * done + n + 1, deal(edition, level, _SEED, done + n))
            for n in range(count)
        ]
        for done, level in enumerate(levels_for(edition))
    ]


def _grid(rows: int) -> Iterator[Box]:
    width = _AREA.width / _COLUMNS
    height = _AREA.height / rows
    for row in range(rows):
        for column in range(_COLUMNS):
            yield Box(_AREA.x + column * width, _AREA.y + row * height, width, height)


def _heading(context: PrintContext, what: str) -> Node:
    text = " · ".join([context.names.title, context._("Puzzles"), what])
    return label(text, _AREA.x, 4, 5, _AREA.width, anchor="start")


def _card(context: PrintContext, card: _PuzzleCard, box: Box) -> Node:
    puzzle = card.puzzle
    words = PuzzleWords(puzzle, context._)
    inner = box.inset(3)
    question = Box(inner.x + 10, inner.y, inner.width - 38, 16)
    board = Box(inner.x, inner.y + 18, inner.width, inner.height - 35)
    parts = [
        cut(rect(*box)),
        _number(card, inner.x + 4, inner.y + 8),
        paragraph_to_fit(words.question(), question, 4.4, bold=True),
        fit(question_picture(puzzle), Box(inner.right - 27, inner.y, 27, 16)),
        fit(PuzzleBoard(puzzle).picture(), board),
    ]
    width = inner.width / len(puzzle.answers)
    for n, answer in enumerate(puzzle.answers):
        x = inner.x + width * (n + 0.5) - 14
        room = Box(x + 7.5, inner.bottom - 14, 20.5, 14)
        parts.append(inked(rect(x, room.y + 4, 6, 6, 1), WHITE, 1.3 * LINE))
        if puzzle.asks is Asks.WORD:
            parts.append(paragraph_to_fit(words.label(answer), room, 3.6, bold=True))
        else:
            parts.append(fit(answer_picture(puzzle, answer), room._replace(width=14)))
    return group(*parts)


def _answer(context: PrintContext, card: _PuzzleCard, box: Box) -> Node:
    puzzle = card.puzzle
    right = puzzle.right
    words = PuzzleWords(puzzle, context._)
    inner = box.inset(1.5)
    text = Box(inner.x + 13, inner.y, inner.width - 15, 19)
    faces = counted_faces(puzzle, right.trial)
    width = min(text.width, 10 * faces.box.width / faces.box.height)
    told = words.reason(right)
    if puzzle.asks is Asks.WORD:
        told = f"{words.label(right).capitalize()}. {told}"
    elif puzzle.is_on_the_board:
        others = (each for each in puzzle.answers if each is not right)
        told += "\n" + ", ".join(
            f"{words.label(each)}: {words.odds(each.trial)}" for each in others
        )
    return group(
        stroke(line((box.x, box.y), (box.right - 3, box.y)), INK, LINE),
        _number(card, inner.x + 3, inner.y + 9.5),
        stroke(line((text.x - 2.5, inner.y + 3), (text.x - 2.5, inner.y + 32)), INK, LINE),
        fit(answer_picture(puzzle, right), Box(inner.x - 1, inner.y + 21, 9, 10)),
        paragraph_to_fit(told, text, 4),
        fit(faces, Box(text.x, inner.y + 21, width, 10)),
    )


def _number(card: _PuzzleCard, x: float, y: float) -> Node:
    return group(inked(oval(x, y, 4), GOLD, 1.3 * LINE), label(str(card.number), x, y, 4.4, 6.5))
