"""Outlines made of lines and cubic curves, which all three outputs can draw."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[str, tuple[float, ...]]
"""M, L, C or Z, with its coordinates, as in SVG."""
Path: TypeAlias = tuple[Segment, ...]

_KAPPA = 0.5523  # A quarter circle's control points reach this share of its radius.


@lru_cache(maxsize=2048)
def path(data: str) -> Path:
    """Read SVG path data."""
    pen = RecordingPen()
    parse_path(data, pen)
    return from_pen(pen.value)


def from_pen(strokes: Iterable[tuple[str, Any]]) -> Path:
    """Convert what a fontTools pen recorded."""
    segments: list[Segment] = []
    for verb, points in strokes:
        if verb == "qCurveTo":
            for (cx, cy), (x, y) in decomposeQuadraticSegment(points):
                x0, y0 = segments[-1][1][-2:]
                first = ((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3)
                second = ((x + 2 * cx) / 3, (y + 2 * cy) / 3)
                segments.append(("C", (*first, *second, x, y)))
        elif verb != "endPath":
            letter = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}[verb]
            segments.append((letter, tuple(value for point in points for value in point)))
    return tuple(segments)


def line(*points: Point) -> Path:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(*points: Point) -> Path:
    return (*line(*points), ("Z", ()))


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    right = x + width
    bottom = y + height
    r = radius
    k = radius * (1 - _KAPPA)
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    return (
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (x + r, bottom)),
        ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        ("Z", ()),
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Path:
    ry = rx if ry is None else ry
    kx = rx * _KAPPA
    ky = ry * _KAPPA
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        ("Z", ()),
    )


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point on a circle, clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Path:
    corners = range(2 * points)
    return polygon(*(around(x, y, inner if i % 2 else outer, 180 * i / points) for i in corners))
