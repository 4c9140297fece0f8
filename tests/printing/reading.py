"""Reads PDFs back, as a ruler, an eye and a reader would. Lengths are in millimetres."""

import io
from functools import cache

import numpy as np
import pdfplumber
import pypdfium2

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


def plumbed(document):
    """The same PDF in a reader that knows where each path lies."""
    saved = io.BytesIO()
    document.save(saved)
    return pdfplumber.open(saved)
