"""Draws a picture as SVG."""

import base64
import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from fontTools.misc.transform import Identity

from gobbitsch.art.paths import Path
from gobbitsch.art.scene import Group, Node, Picture, Shape, Text, pictures_in

_Ids = dict[Picture, str]


def to_svg(
    picture: Picture, *, height: float | None = None, label: str = "", style: str = ""
) -> str:
    """A picture that the scene uses more than once is defined once, which keeps the text short."""
    box = picture.box
    uses = Counter(pictures_in(picture.scene))
    shared = {part: _definition(part) for part, count in uses.items() if count > 1}
    ids = {part: name for part, (name, _svg) in shared.items()}
    definitions = "".join(f'<defs><g id="{name}">{svg}</g></defs>' for name, svg in shared.values())
    if style:
        definitions += f"<style>{style}</style>"
    size = ""
    if height:
        size = f' width="{_number(height * box.width / box.height)}" height="{height}"'
    name = f' role="img" aria-label="{escape(label)}"' if label else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_numbers(box)}"'
        f'{size}{name} stroke-linecap="round" stroke-linejoin="round">'
        f"{definitions}{_element(picture.scene, ids)}</svg>"
    )


def font_weight(bold: bool) -> int:
    return 900 if bold else 600


def data_url(picture: Picture) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(to_svg(picture).encode()).decode()


@lru_cache(maxsize=64)
def _definition(picture: Picture) -> tuple[str, str]:
    """The id by which a picture is referred to, and its SVG."""
    svg = _element(picture.scene, {})
    return f"part{zlib.crc32(svg.encode()):x}", svg


def _element(node: Node, ids: _Ids) -> str:
    match node:
        case Shape():
            return _shape(node)
        case Group():
            return _group(node, ids)
        case Picture():
            return f'<use href="#{ids[node]}"/>' if node in ids else _element(node.scene, ids)
        case Text():
            return (
                f'<text x="{_number(node.x)}" y="{_number(node.y)}" '
                f'font-family="Nunito,Verdana,sans-serif" font-size="{_number(node.size)}" '
                f'font-weight="{font_weight(node.bold)}" '
                f'text-anchor="{node.anchor}" fill="{node.fill}">{escape(node.text)}</text>'
            )


def _group(group: Group, ids: _Ids) -> str:
    inner = "".join(_element(child, ids) for child in group.children)
    if group.clip:
        data = _data(group.clip)
        # Named after its outline, a clip can't be mixed up with one of another SVG on the page.
        name = f"clip{zlib.crc32(data.encode()):x}"
        inner = (
            f'<clipPath id="{name}"><path d="{data}"/></clipPath>'
            f'<g clip-path="url(#{name})">{inner}</g>'
        )
    if group.transform == Identity:
        return inner
    return f'<g transform="matrix({" ".join(f"{v:.6g}" for v in group.transform)})">{inner}</g>'


def _shape(shape: Shape) -> str:
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{_number(shape.width)}"'
    if shape.dash:
        style += f' stroke-dasharray="{_numbers(shape.dash)}"'
    if shape.opacity < 1:
        style += f' opacity="{_number(shape.opacity)}"'
    return f'<path d="{_data(shape.path)}" {style}/>'


@lru_cache(maxsize=2048)  # Writing numbers takes most of the time, and most paths come again.
def _data(path: Path) -> str:
    return "".join(letter + _numbers(values) for letter, values in path)


def _numbers(values: Iterable[float]) -> str:
    return " ".join(map(_number, values))


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").rstrip(".")
