"""The fonts: how wide text is, which font has a character, and letters as outlines."""

import io
import threading
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path as FilePath

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from gobbitsch.art.paths import Path, from_pen
from gobbitsch.base.direction import as_printed

FONTS = FilePath(__file__).parent / "fonts"
MISSING = "?"  # This is printed for a letter that no font has.
_READING = threading.Lock()  # fontTools reads a table at its first use, which threads would garble.


@dataclass(frozen=True)
class Font:
    file: FilePath

    @property
    def name(self) -> str:
        return self.file.stem

    @cached_property
    def _tables(self) -> TTFont:
        return TTFont(io.BytesIO(self.file.read_bytes()))

    @cached_property
    def widths(self) -> dict[str, float]:
        """The width of every character that the font has, at size 1."""
        with _READING:
            em = self._tables["head"].unitsPerEm
            metrics = self._tables["hmtx"]
            names = self._tables.getBestCmap()
        return {chr(code): metrics[name][0] / em for code, name in names.items()}

    def outline(self, character: str, size: float) -> Path:
        with _READING:
            glyphs = self._tables.getGlyphSet()
            scale = size / self._tables["head"].unitsPerEm
            pen = DecomposingRecordingPen(glyphs)
            glyph = glyphs[self._tables.getBestCmap()[ord(character)]]
            glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
        return from_pen(pen.value)


@cache
def fonts(bold: bool) -> tuple[Font, ...]:
    """The fonts in the order of use: Nunito, and DejaVu Sans for characters that Nunito lacks."""
    names = ("Nunito-Black", "DejaVuSans-Bold") if bold else ("Nunito-SemiBold", "DejaVuSans")
    return tuple(Font(FONTS / f"{name}.ttf") for name in names)


@lru_cache(maxsize=2048)
def font_for(character: str, bold: bool) -> Font | None:
    return next((font for font in fonts(bold) if character in font.widths), None)


def stand_in(character: str) -> str:
    """What is printed if no font has a character: a sign for a letter, and nothing for an emoji."""
    return MISSING if character.isalnum() else ""


def runs(text: str, bold: bool) -> list[tuple[Font, str]]:
    """Split text, from left to right, into stretches that one font each can print."""
    typed = as_printed(text)
    usual = fonts(bold)[0]
    if typed and usual.widths.keys() >= set(typed):
        return [(usual, typed)]
    shown = "".join(c if font_for(c, bold) else stand_in(c) for c in typed)
    if len(shown) < len(typed):
        shown = " ".join(shown.split())  # What is left out leaves no gap.
    by_font = groupby(shown, lambda character: font_for(character, bold) or usual)
    return [(font, "".join(run)) for font, run in by_font]


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _width_at_size_one(text, bold)


@lru_cache(maxsize=8192)  # Text is wrapped again for each size that is tried.
def _width_at_size_one(text: str, bold: bool) -> float:
    return sum(font.widths[c] for font, run in runs(text, bold) for c in run)
