"""A PDF's page as a PNG. It does without Pillow, which a browser's Python lacks."""

import io
import math
import threading
from contextlib import closing

import png
import pypdfium2

_PDFIUM = threading.Lock()  # PDFium crashes when two threads use it.


def as_png(pdf: bytes, index: int, pixels_a_point: float, longest: float = math.inf) -> bytes:
    """A page is drawn smaller if its longer side would have more than `longest` pixels."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        page = pages[index]
        scale = min(pixels_a_point, longest / max(page.get_size()))
        bitmap = page.render(scale=scale, rev_byteorder=True)
        pixels = bytes(bitmap.buffer)
        bitmap.close()
    starts = range(0, len(pixels), bitmap.stride)
    rows = (pixels[start : start + 3 * bitmap.width] for start in starts)
    file = io.BytesIO()
    png.Writer(bitmap.width, bitmap.height, greyscale=False, compression=2).write_packed(file, rows)
    return file.getvalue()
