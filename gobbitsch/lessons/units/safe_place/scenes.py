"""The fields around the Squig, shaded by how often it lands there."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gobbitsch.art.figures import scenery
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import FUR_DARK, SKIN, STONE, WHITE, legible_on, mix
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import Field, column_and_row
from gobbitsch.lessons.scenes.props import caption, plain_field, snip, staged

CLOSE_UP = 3  # A small map has only so many rows and columns, counted from a1.

Shades = Mapping[Field, tuple[float, str]]
"""The fields to shade, each with its chance and the text that is written on it."""


class Try(NamedTuple):
    """How many turns reach this try, how many of them catch Snip, and how many fit no field."""

    rolls: int
    caught: int
    idle: int


def cell(board: Board, field: Field) -> Box:
    column, row = column_and_row(field)
    return Box(100 * column, 100 * (board.height - 1 - row), 100, 100)


def danger_map(
    edition: Edition, at: Field, shades: Shades, sleeper: Field | None = None, size: int = CLOSE_UP
) -> Picture:
    """Draw the board with the Squig `at` a field, but only `size` rows and columns from a1."""
    board = edition.board
    width = min(size, board.width)
    height = min(size, board.height)
    box = Box(0, 100 * (board.height - height), 100 * width, 100 * height)
    lawn = group(scenery.lawn(width, height), clip=rect(0, 0, box.width, box.height, 14))
    parts: list[Node] = [put(lawn, 0, box.y)]
    figures = {sleeper: snip(edition.look, "napping"), at: squig()}
    for field in board.fields:
        if max(column_and_row(field)) < size:
            stone = _field(board[field], figures.get(field), shades.get(field))
            parts.append(put(stone, *cell(board, field).centre))
    return Picture(group(*parts), box)


def _field(face: int, figure: Picture | None, shade: tuple[float, str] | None) -> Node:
    if not (figure or shade):
        return plain_field(face)
    paint = mix(WHITE, FUR_DARK, min(1.0, 0.15 + 2.2 * shade[0])) if shade else STONE
    parts = [scenery.stone(paint)]
    if figure:
        parts.append(put(figure, 8, 36, 0.74))
    elif shade:
        parts.append(label(shade[1], 0, -12, 32, 78, fill=legible_on(paint)))
    return group(*parts, put(die(face), -28, 27, 0.35))


def side_by_side(maps: Sequence[tuple[str, Picture, str]]) -> Picture:
    """Each map has a heading above it, and a result below."""
    width = 900 / len(maps)
    parts = []
    for index, (heading, picture, result) in enumerate(maps):
        x = width * (index + 0.5)
        parts += [
            caption(heading, x, 22, 28, width - 12),
            fit(picture, Box(x - width / 2 + 12, 48, width - 24, 296)),
            caption(result, x, 374, 34, width - 12),
        ]
    return staged(*parts)


def try_by_try(place: Picture, tries: Sequence[Try], total: str, _: Translator) -> Picture:
    """Draw a bar for each try. It is as long as the part of the bar above where no field fitted."""
    kinds = {FUR_DARK: _("caught"), SKIN: _("hops elsewhere"), WHITE: _("no field matches")}
    unit = 520 / tries[0].rolls
    step = min(84, 280 / len(tries))
    parts: list[Node] = [fit(place, Box(0, 90, 200, 200))]
    for index, (paint, word) in enumerate(kinds.items()):
        x = 230.0 + 225 * index
        parts += [
            inked(rect(x, 8, 28, 28, 6), paint),
            label(word, x + 36, 22, 23, 180, anchor="start"),
        ]
    for index, each in enumerate(tries):
        top = 66 + index * step
        x = 890 - each.rolls * unit
        name = _("Try {number}").format(number=index + 1)
        parts.append(label(name, x - 12, top + 0.4 * step, 26, 140, anchor="end"))
        pieces = (each.caught, each.rolls - each.caught - each.idle, each.idle)
        for paint, count in zip(kinds, pieces, strict=True):
            width = count * unit
            parts.append(inked(rect(x, top, width, 0.8 * step), paint, 1.5))
            if width > 8:
                middle = x + width / 2, top + 0.4 * step
                parts.append(label(str(count), *middle, 30, width - 2, fill=legible_on(paint)))
            x += width
    return staged(*parts, caption(f"{kinds[FUR_DARK]}: {total}", 560, 368, 36, 640))
