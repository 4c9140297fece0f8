"""What all labelled charts share: a frame with the title, the axes and their numbers."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from babel.numbers import format_decimal

from gobbitsch.art.figures.squig import squig
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import CREAM, INK, MOUTH, STONE_DARK
from gobbitsch.art.paths import Path, line, rect
from gobbitsch.art.scene import Anchor, Box, Node, Picture, Shape, fit, group, inked, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import percent

WIDTH = 620
MARGIN = 20
FONT_SIZE = 16
_MOST_STEPS = 6


class Axis(NamedTuple):
    """The round numbers along an axis, from its one end to the other."""

    ticks: tuple[float, ...]

    @classmethod
    def holding(cls, values: Iterable[float]) -> "Axis":
        """An axis that holds the values. If they are all whole, so are its numbers."""
        numbers = list(values) or [0]
        low = min(numbers)
        high = max(numbers)
        if math.isclose(low, high, abs_tol=1e-9):
            high = low + max(1, abs(low))
        power = 10 ** math.floor(math.log10((high - low) / _MOST_STEPS))
        step = next(n * power for n in (1, 2, 5, 10, 20) if n * power * _MOST_STEPS >= high - low)
        if all(number == round(number) for number in numbers):
            step = max(1, step)
        first = math.floor(round(low / step, 9))
        last = math.ceil(round(high / step, 9))
        return cls(tuple(n * step for n in range(first, last + 1)))

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


@dataclass(frozen=True)
class ChartFrame:
    """All of a chart but its data: its words, its dashed mark, and how it writes numbers."""

    title: str
    x_label: str
    y_label: str
    is_percent: bool
    mark: float | None
    translator: Translator

    @property
    def top(self) -> float:
        """Where the plot begins, below the title and the label of the upright axis."""
        return 62 + 24 * bool(self.y_label)

    def number(self, number: float) -> str:
        """Write a number with three significant digits, but never round its whole part."""
        places = max(0, 2 - math.floor(math.log10(abs(number)))) if number else 0
        return format_decimal(number, "#,##0." + "#" * min(places, 12), self.translator.locale)

    def value(self, value: float) -> str:
        """Write a value. Only the impossible is written as 0 %, and only the certain as 100 %."""
        if not self.is_percent:
            return self.number(value)
        sign = "<" if 0 < value < 0.005 else ">" if 0.995 < value < 1 else ""
        return sign + percent(value, self.translator)

    def value_axis(self, values: Iterable[float]) -> Axis:
        """An axis that includes 0. For percentages it always runs from 0 to 100."""
        if self.is_percent:
            return Axis((0, 0.25, 0.5, 0.75, 1))
        return Axis.holding([0, self.mark or 0, *values])

    def upright_plot(self, axis: Axis, room_at_right: float) -> Box:
        """The plot's place, if the values rise from the bottom."""
        left = MARGIN + 8 + widest(map(self.value, axis.ticks))
        return Box(left, self.top, WIDTH - MARGIN - room_at_right - left, 210)

    def grid(self, axis: Axis, plot: Box) -> Node:
        """A faint line across the plot for each number of the upright axis."""
        parts: list[Node] = []
        for tick in axis.ticks:
            y = y_of(tick, axis, plot)
            parts.append(grid_line(line((plot.x, y), (plot.right, y)), tick))
            parts.append(caption(self.value(tick), plot.x - 8, y, plot.x, "end"))
        return group(*parts)

    def mark_line(self, axis: Axis, plot: Box) -> Node:
        """The dashed line across the plot at the height of `mark`."""
        if self.mark is None:
            return group()
        y = y_of(self.mark, axis, plot)
        return dashed(line((plot.x, y), (plot.right, y)))

    def picture(self, plot: Box, *parts: Node) -> Picture:
        """The whole chart, with the frame around the plot's parts."""
        box = Box(0, 0, WIDTH, plot.bottom + 38 + 24 * bool(self.x_label))
        room = WIDTH - 2 * MARGIN
        scene = group(
            inked(rect(*box.inset(1), 18), CREAM),
            fit(squig(), Box(WIDTH - 62, 8, 46, 42)),
            label(self.title, MARGIN, 31, 22, room - 50, anchor="start"),
            caption(self.y_label, MARGIN, self.top - 24, room, "start"),
            caption(self.x_label, plot.centre[0], plot.bottom + 42, plot.width),
            *parts,
        )
        return Picture(scene, box)


def y_of(value: float, axis: Axis, plot: Box) -> float:
    return plot.bottom - axis.share(value) * plot.height


def widest(texts: Iterable[str]) -> float:
    return max((text_width(text, FONT_SIZE, True) for text in texts), default=0)


def caption(text: str, x: float, y: float, room: float, anchor: Anchor = "middle") -> Node:
    return label(text, x, y, FONT_SIZE, room, anchor=anchor, bold=False)


def grid_line(path: Path, tick: float) -> Node:
    """The line at 0 is drawn in ink, and the others are faint."""
    return stroke(path, STONE_DARK, 1) if tick else stroke(path, INK, 2)


def dashed(path: Path) -> Node:
    return Shape(path, stroke=MOUTH, width=2, dash=(7, 7))
