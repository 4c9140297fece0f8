"""Labelled bars. They lie if words name them, and stand if whole numbers do."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gobbitsch.art.diagrams.axes import (
    FONT_SIZE,
    MARGIN,
    WIDTH,
    ChartFrame,
    caption,
    dashed,
    grid_line,
    widest,
    y_of,
)
from gobbitsch.art.diagrams.small_charts import round_step
from gobbitsch.art.palette import CREAM, INK, SKIN
from gobbitsch.art.paths import Point, line, rect
from gobbitsch.art.scene import Box, Node, Picture, flat, group, inked, stroke
from gobbitsch.art.text import label

_ROW = 38
_WIDEST_NAME = 220


class BarValue(NamedTuple):
    """A bar's value, and the range in which the true value lies. Most have no range."""

    value: float
    low: float
    high: float


def lying_bars(frame: ChartFrame, bars: Sequence[tuple[str, BarValue]]) -> Picture:
    axis = frame.value_axis(end for _name, bar in bars for end in bar)
    names = min(_WIDEST_NAME, widest(name for name, _bar in bars))
    values = widest(map(frame.value, [*axis.ticks, *(bar.value for _name, bar in bars)]))
    left = MARGIN + names + 12
    plot = Box(left, frame.top, WIDTH - MARGIN - values - 8 - left, _ROW * max(1, len(bars)))

    def x_of(value: float) -> float:
        return plot.x + axis.share(value) * plot.width

    parts: list[Node] = []
    for tick in axis.ticks:
        x = x_of(tick)
        parts.append(grid_line(line((x, plot.y), (x, plot.bottom)), tick))
        parts.append(caption(frame.value(tick), x, plot.bottom + 16, plot.width / len(axis.ticks)))
    written: list[Node] = []
    for row, (name, bar) in enumerate(bars):
        y = plot.y + (row + 0.5) * _ROW
        start, end = sorted((x_of(0), x_of(bar.value)))
        parts.append(label(name, left - 12, y, FONT_SIZE, _WIDEST_NAME, anchor="end"))
        parts.append(inked(rect(start, y - 13, end - start, 26), SKIN))
        parts.append(_whisker((x_of(bar.low), y), (x_of(bar.high), y)))
        written.append(_value(frame.value(bar.value), x_of(max(0, bar.high)) + 8, y))
    if frame.mark is not None:
        x = x_of(frame.mark)
        parts.append(dashed(line((x, plot.y), (x, plot.bottom))))
    return frame.picture(plot, *parts, *written)


def standing_bars(frame: ChartFrame, bars: Mapping[int, BarValue]) -> Picture:
    """Each bar stands at its number, so a number that is missing leaves a gap."""
    axis = frame.value_axis(end for bar in bars.values() for end in bar)
    plot = frame.upright_plot(axis, 0)
    plot = plot._replace(y=plot.y + 14)  # The tallest bar's value is written above it.
    numbers = range(min(bars), max(bars) + 1)
    room = plot.width / len(numbers)
    has_values = widest(frame.value(bar.value) for bar in bars.values()) <= room

    def x_of(number: int) -> float:
        return plot.x + (number - numbers[0] + 0.5) * room

    parts = [frame.grid(axis, plot)]
    written = []
    width = min(0.8 * room, 80)
    for number, bar in bars.items():
        x = x_of(number)
        zero, end, low, high = (y_of(value, axis, plot) for value in (0, *bar))
        outline = rect(x - width / 2, min(zero, end), width, abs(zero - end))
        parts.append(inked(outline, SKIN, min(2, room / 10)))
        parts.append(_whisker((x, low), (x, high)))
        if has_values:
            text = frame.value(bar.value)
            written.append(_value(text, x - widest([text]) / 2, min(zero, high) - 13))
    label_width = widest(map(str, (numbers[0], numbers[-1]))) + 14
    step = round_step(len(numbers), max(1, int(plot.width / label_width)))
    shown = (number for number in numbers if number % step == 0)
    parts += [caption(str(number), x_of(number), plot.bottom + 16, room * step) for number in shown]
    return frame.picture(plot, *parts, frame.mark_line(axis, plot), *written)


def _value(text: str, x: float, y: float) -> Node:
    """A value beside its bar, on a patch that keeps the lines behind from crossing it."""
    patch = flat(rect(x - 2, y - 9, widest([text]) + 4, 18), CREAM)
    return group(patch, label(text, x, y, FONT_SIZE, WIDTH, anchor="start"))


def _whisker(low: Point, high: Point) -> Node:
    """A line over a bar's range with a stop at each end, or nothing if the range is too small."""
    if math.dist(low, high) < 5:
        return group()
    across, up = (0, 6) if low[1] == high[1] else (6, 0)
    stops = (line((x - across, y - up), (x + across, y + up)) for x, y in (low, high))
    return group(*(stroke(path, INK, 2) for path in (line(low, high), *stops)))
