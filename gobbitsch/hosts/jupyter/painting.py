"""Draws a scene on an ipycanvas. It has no text: a web font isn't ready for the first draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fontTools.misc.transform import Identity

from gobbitsch.art.paths import Path
from gobbitsch.art.scene import Group, Node, Picture, Shape, Text

if TYPE_CHECKING:
    from ipycanvas import Canvas


def paint(canvas: Canvas, picture: Picture) -> None:
    """Fill the canvas with the picture. It relies on nothing that was set before."""
    box = picture.box
    canvas.clear()
    canvas.save()
    canvas.line_cap = canvas.line_join = "round"
    canvas.scale(canvas.width / box.width, canvas.height / box.height)
    canvas.translate(-box.x, -box.y)
    _draw(canvas, picture.scene)
    canvas.restore()


def _draw(canvas: Canvas, node: Node) -> None:
    match node:
        case Picture():
            _draw(canvas, node.scene)
        case Group():
            _draw_group(canvas, node)
        case Shape():
            _draw_shape(canvas, node)
        case Text():
            raise TypeError("Text belongs in a widget beside the canvas.")


def _draw_group(canvas: Canvas, group: Group) -> None:
    plain = group.transform == Identity and not group.clip
    if not plain:
        canvas.save()
        canvas.transform(*group.transform)
    if group.clip:
        _trace(canvas, group.clip)
        canvas.clip()
    for child in group.children:
        _draw(canvas, child)
    if not plain:
        canvas.restore()


def _draw_shape(canvas: Canvas, shape: Shape) -> None:
    special = shape.opacity < 1 or shape.dash
    if special:
        canvas.save()
        canvas.global_alpha = shape.opacity
        canvas.set_line_dash(list(shape.dash))
    _trace(canvas, shape.path)
    if shape.fill:
        canvas.fill_style = shape.fill
        canvas.fill()
    if shape.stroke:
        canvas.stroke_style = shape.stroke
        canvas.line_width = shape.width
        canvas.stroke()
    if special:
        canvas.restore()


def _trace(canvas: Canvas, path: Path) -> None:
    """Draw a path with plain commands, since a Path2D is a widget that can never be closed."""
    verbs = {
        "M": canvas.move_to,
        "L": canvas.line_to,
        "C": canvas.bezier_curve_to,
        "Z": canvas.close_path,
    }
    canvas.begin_path()
    for letter, values in path:
        verbs[letter](*(round(value, 2) for value in values))
