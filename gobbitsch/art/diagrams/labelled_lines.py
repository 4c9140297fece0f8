"""Labelled lines. Each has its name and its last value at its end, so no legend is needed."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from gobbitsch.art.diagrams.axes import FONT_SIZE, Axis, ChartFrame, caption, widest, y_of
from gobbitsch.art.palette import BLUE, FUR_DARK, GOLD_DARK, INK, LEAF, RED, WOOD_DARK
from gobbitsch.art.paths import Point, line, oval
from gobbitsch.art.scene import Box, Picture, Shape, inked, stroke
from gobbitsch.art.text import label

# A line's colour and its dashes, so that lines can be told apart without colour too.
_PENS: tuple[tuple[str, tuple[float, ...]], ...] = (
    (LEAF, ()),
    (FUR_DARK, (12, 6)),
    (RED, (1, 6)),
    (BLUE, (12, 6, 1, 6)),
    (GOLD_DARK, (5, 6)),
    (WOOD_DARK, (22, 6)),
)
MOST_LINES = len(_PENS)
_WIDEST_END = 170
_LABEL_GAP = 20


def lines(frame: ChartFrame, curves: Mapping[str, Sequence[Point]]) -> Picture:
    """Draw each curve, whose points are in order from left to right."""
    drawn = {name: points for name, points in curves.items() if points}
    across = Axis.holding(x for points in drawn.values() for x, _y in points)
    up = frame.value_axis(y for points in drawn.values() for _x, y in points)
    ends = [f"{name} {frame.value(points[-1][1])}".strip() for name, points in drawn.items()]
    plot = frame.upright_plot(up, min(_WIDEST_END, widest(ends)) + 20)

    parts = [frame.grid(up, plot), frame.mark_line(up, plot)]
    room = plot.width / len(across.ticks)
    for tick in across.ticks:
        x = plot.x + across.share(tick) * plot.width
        parts.append(stroke(line((x, plot.bottom), (x, plot.bottom + 5)), INK))
        parts.append(caption(frame.number(tick), x, plot.bottom + 18, room))

    paths = [_placed(points, across, up, plot) for points in drawn.values()]
    heights = _spread([path[-1][1] for path in paths], plot.bottom)
    for path, end, y, (paint, dash) in zip(paths, ends, heights, _PENS, strict=False):
        parts += [
            Shape(line(*_thinned(path)), stroke=paint, width=3, dash=dash),
            stroke(line(path[-1], (path[-1][0] + 14, y)), paint, 1),
            inked(oval(*path[-1], 5), paint, 1.5),
            label(end, path[-1][0] + 18, y, FONT_SIZE, _WIDEST_END, anchor="start"),
        ]
    return frame.picture(plot, *parts)


def _placed(points: Sequence[Point], across: Axis, up: Axis, plot: Box) -> list[Point]:
    return [(plot.x + across.share(x) * plot.width, y_of(y, up, plot)) for x, y in points]


def _thinned(path: Sequence[Point]) -> list[Point]:
    """Keep the highest and the lowest point in each column of pixels. It looks the same."""
    kept = []
    for _column, points in groupby(path, key=lambda point: round(point[0])):
        by_height = sorted(points, key=lambda point: point[1])
        kept += sorted({by_height[0], by_height[-1]})
    return [*kept, path[-1]]


def _spread(heights: Sequence[float], bottom: float) -> list[float]:
    """Move labels up and down until none covers another, and none is below the plot."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread = list(heights)
    for upper, lower in pairwise(order):
        spread[lower] = max(spread[lower], spread[upper] + _LABEL_GAP)
    for from_below, number in enumerate(reversed(order)):
        spread[number] = min(spread[number], bottom - 10 - from_below * _LABEL_GAP)
    return spread
