"""The small charts in the report of a simulation and in the workshop."""

import math
from collections.abc import Mapping

from gobbitsch.art.palette import FUR_DARK, INK, SKIN, WHITE, legible_on, mix
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, Text, group, inked, stroke
from gobbitsch.game.board import Board
from gobbitsch.game.terms import COLUMNS, Field, column_and_row


def round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 … that cuts a span into `most` pieces at most."""
    power = 10 ** max(0, math.floor(math.log10(max(span / most, 1))))
    return int(next(n * power for n in (1, 2, 5, 10) if span / (n * power) <= most))


def bar_chart(bars: Mapping[int, int]) -> Picture:
    """Draw a bar for each item. The keys are evenly spaced numbers, which label the axis."""
    numbers = list(bars)
    plot = Box(12, 4, 340, 170)
    span = numbers[1] - numbers[0] if len(numbers) > 1 else 1
    unit = plot.width / (span * len(numbers))
    tallest = max(bars.values()) or 1
    parts: list[Node] = []
    for number, count in bars.items():
        height = plot.height * count / tallest
        bar = rect(plot.x + (number - numbers[0]) * unit, plot.bottom - height, span * unit, height)
        parts.append(inked(bar, SKIN, 0.7))
    step = round_step(span * len(numbers), 8)
    for number in range(step, numbers[-1] + span, step):
        x = plot.x + (number - numbers[0] + 0.5) * unit
        parts.append(Text(str(number), x, plot.bottom + 18, 13, anchor="middle"))
    axis = stroke(line((plot.x, plot.bottom), (plot.right, plot.bottom)), INK, 1.5)
    return Picture(group(*parts, axis), Box(0, 0, plot.right + 16, 200))


def heat_map(board: Board, values: Mapping[Field, float], written: Mapping[Field, str]) -> Picture:
    """Draw the board, and shade each field darker the higher its value is."""
    highest = max(values.values()) or 1
    parts: list[Node] = []
    for field, value in values.items():
        column, row = column_and_row(field)
        cell = Box(20 + 50 * column, 50 * (board.height - 1 - row), 50, 50).inset(2)
        paint = mix(WHITE, FUR_DARK, value / highest)
        x, y = cell.centre
        parts.append(inked(rect(*cell, 8), paint, 1))
        parts.append(Text(written[field], x, y + 5, 13, anchor="middle", fill=legible_on(paint)))
    bottom = 50 * board.height
    parts += [
        Text(COLUMNS[c], 45 + 50 * c, bottom + 15, 13, anchor="middle") for c in range(board.width)
    ]
    parts += [Text(str(r + 1), 4, bottom - 20 - 50 * r, 13) for r in range(board.height)]
    return Picture(group(*parts), Box(0, 0, 22 + 50 * board.width, bottom + 22))
