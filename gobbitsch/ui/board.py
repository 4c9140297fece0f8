"""A board in a view: a list of figures, which a host shows as pictures or paints on a canvas."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.board.placing import Figure, Figures, drawing_order
from gobbitsch.art.scene import Box, Picture
from gobbitsch.ui.actions import TextAction
from gobbitsch.ui.controls import Button
from gobbitsch.ui.parts.name_tags import NameTag

_KEYFRAMES_A_SECOND = 24  # The browser fills in the frames between them.


@dataclass(frozen=True, eq=False)
class Clip:
    """An animation. `frame` gives the same figures for each share of its time, from 0 to 1."""

    seconds: float
    frame: Callable[[float], Figures]


class Hotspot(NamedTuple):
    """A see-through button on a picture. With a `drag`, its `ghost` can be dragged onto another."""

    button: Button
    area: Box
    drag: TextAction | None = None  # Its text is the action of the drop's target.
    ghost: Picture | None = None


@dataclass(frozen=True)
class BoardView:
    """A board with its figures. While a `clip` plays, they stand where it will end."""

    backdrop: Picture
    figures: Figures
    hotspots: tuple[Hotspot, ...] = ()
    clip: Clip | None = None
    tags: tuple[NameTag, ...] = ()


def figure_id(key: Hashable) -> str:
    if isinstance(key, tuple):
        return "-".join(figure_id(part) for part in key)
    return str(key)


def keyframes(clip: Clip) -> dict[str, list[dict[str, object]]]:
    """The keyframes of each figure that moves, in the form that a browser's `animate` takes."""
    count = max(8, round(clip.seconds * _KEYFRAMES_A_SECOND))
    frames = [drawing_order(clip.frame(number / count)) for number in range(count + 1)]
    return {
        figure_id(key): [
            {"transform": transform(frame[key]), "opacity": round(frame[key].opacity, 2)}
            for frame in frames
        ]
        for key, last in frames[-1].items()
        if any(frame[key] != last for frame in frames)
    }


def transform(figure: Figure) -> str:
    """The CSS transform that puts a figure in its place. Percentages are of its own size."""
    box = figure.picture.box
    right = figure.x / box.width
    down = (figure.y - figure.lift) / box.height
    return (
        f"translate({right:.2%},{down:.2%}) rotate({figure.turn:.1f}deg) scale({figure.scale:.3f})"
    )


def figure_style(figure: Figure, whole: Box) -> str:
    box = figure.picture.box
    origin = f"{-box.x / box.width:.2%} {-box.y / box.height:.2%}"
    return (
        f"{area_style(box, whole)};transform-origin:{origin};"
        f"transform:{transform(figure)};opacity:{figure.opacity:.2f}"
    )


def area_style(area: Box, whole: Box) -> str:
    left = (area.x - whole.x) / whole.width
    top = (area.y - whole.y) / whole.height
    size = f"width:{area.width / whole.width:.3%};height:{area.height / whole.height:.3%}"
    return f"left:{left:.3%};top:{top:.3%};{size}"
