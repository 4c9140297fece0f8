"""Reads PDFs back, as a ruler, an eye and a reader would. Lengths are in millimetres."""

from ctypes import c_float, c_int
from functools import cache
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

from gobbitsch.base.translator import Translator
from gobbitsch.printing.kit import make_kit
from gobbitsch.printing.options import KitOptions
from gobbitsch.printing.sheet import SAFE

MM = 72 / 25.4
DOTS = 5  # pixels in a millimetre


def kit(edition, *parts, lang="en", **options):
    order = KitOptions(**({"parts": parts} if parts else {}), **options)
    return pypdfium2.PdfDocument(_pdf(edition, order, lang))


@cache
def _pdf(edition, order, lang):
    return make_kit(edition, order, Translator(lang)).pdf


def text(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def pixels(page, dots=DOTS):
    return np.asarray(page.render(scale=dots / MM).to_pil().convert("RGB")).astype(np.int16)


def safe_area(page):
    """The pixels from the safe area's top left corner on."""
    width, height = (points / MM for points in page.get_size())
    left, top = (width - SAFE.width) / 2, (height - SAFE.height) / 2
    return pixels(page)[round(top * DOTS) :, round(left * DOTS) :]


def margins(page):
    """How far the ink keeps inside the safe area: left, top, right, bottom."""
    width, height = (points / MM for points in page.get_size())
    rows, columns = np.nonzero(pixels(page, 3).min(axis=2) < 200)
    across, down = (width - SAFE.width) / 2, (height - SAFE.height) / 2
    return (
        columns.min() / 3 - across,
        rows.min() / 3 - down,
        width - across - columns.max() / 3,
        height - down - rows.max() / 3,
    )


class Extent(NamedTuple):
    """Where a path lies, from the paper's top left corner."""

    x: float
    y: float
    width: float
    height: float


def extents(page, *, filled):
    """The extents of a page's filled paths, or of those that are only lines."""
    to_mm = pypdfium2.PdfMatrix(1 / MM, 0, 0, -1 / MM, 0, page.get_height() / MM)
    matrices = [to_mm]  # one for each form that the current object lies in
    found = []
    for each in page.get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH]):
        if each.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[each.level + 1 :] = [each.get_matrix().multiply(matrices[each.level])]
        elif _is_filled(each.raw) == filled:
            matrix = each.get_matrix().multiply(matrices[each.level])
            xs, ys = zip(*(matrix.on_point(*point) for point in _points(each.raw)), strict=True)
            found.append(Extent(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    return found


def curves(document):
    """The middle and size of every filled path on the first page that is as high as it is wide."""
    return [
        (x + width / 2, y + height / 2, width)
        for x, y, width, height in extents(document[0], filled=True)
        if abs(width - height) < 0.035
    ]


def _is_filled(path):
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value)


def _points(path):
    x, y = c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        yield x.value, y.value
