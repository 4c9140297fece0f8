"""The pictures that the public functions return."""

from __future__ import annotations

import base64
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gobbitsch.art.lettering import fonts
from gobbitsch.art.scene import Box, Picture, Text, fit, group, leaves
from gobbitsch.art.svg import font_weight, to_svg
from gobbitsch.art.text import in_curves
from gobbitsch.base.checks import file_path, instance_of
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, write_whole

_GAP = 10
_WIDEST = 760  # Below sliders, a notebook cuts off a picture that is too wide for it.
_SHARPNESS = 2  # A PNG has so many pixels for each one on the screen.


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture that shows itself in a notebook. `save` writes it to a file."""

    _picture: Picture
    _label: str
    _pixels_a_unit: float = 1

    def save(self, path: PathLike) -> None:
        """Write the picture to a file whose name ends in .svg or .png."""
        path = file_path("path", path)
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise GobbitschError(N_("A picture’s name must end in .svg or .png.")).at(file=path)
        if ending == ".png":
            write_whole(path, self._png())
        else:
            picture = in_curves(self._picture)  # Other programs don't have our font.
            write_whole(path, self._svg(picture).encode())

    def beside(self, *others: Drawing) -> Drawing:
        """One picture with this one on the left, and the others one below another on the right."""
        left = self._box_at(0, 0)
        parts = [fit(self._picture, left)]
        whole = left
        y = 0.0
        for other in others:
            box = instance_of("others", other, Drawing)._box_at(left.right + _GAP, y)
            parts.append(fit(other._picture, box))
            whole = Box(0, 0, max(whole.right, box.right), max(whole.bottom, box.bottom))
            y = box.bottom + _GAP
        label = " | ".join(each._label for each in (self, *others))
        return Drawing(Picture(group(*parts), whole), label, min(1, _WIDEST / whole.width))

    def _box_at(self, x: float, y: float) -> Box:
        box = self._picture.box
        return Box(x, y, box.width * self._pixels_a_unit, box.height * self._pixels_a_unit)

    def __repr__(self) -> str:
        return f"<Drawing {self._label}>"

    def _repr_svg_(self) -> str:
        """A notebook shows an SVG as an image, which can use only the fonts that are inside it."""
        texts = (leaf for leaf, _transform in leaves(self._picture) if isinstance(leaf, Text))
        style = "".join(map(_font_face, sorted({text.bold for text in texts})))
        return self._svg(self._picture, style)

    def _svg(self, picture: Picture, style: str = "") -> str:
        height = round(picture.box.height * self._pixels_a_unit)
        return to_svg(picture, height=height, label=self._label, style=style)

    def _png(self) -> bytes:
        try:
            from gobbitsch.art.raster import picture_png
        except ImportError as error:
            cause = N_("A .png needs {library}, which isn’t installed here. Save it as .svg.")
            raise GobbitschError(cause, library=error.name) from None
        return picture_png(self._picture, _SHARPNESS * self._pixels_a_unit)


@cache
def _font_face(bold: bool) -> str:
    data = base64.b64encode(fonts(bold)[0].file.with_suffix(".woff").read_bytes()).decode()
    source = f"url(data:font/woff;base64,{data})"
    return f"@font-face{{font-family:Nunito;font-weight:{font_weight(bold)};src:{source}}}"
