"""A PDF's page as a PNG. It does without Pillow, which a browser's Python lacks."""

import io
import threading
from contextlib import closing

import png
import pypdfium2

_PDFIUM = threading.Lock()  # PDFium crashes when two threads use it.


def as_png(pdf: bytes, index: int, pixels_a_point: float) -> bytes:
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        bitmap = pages[index].render(scale=pixels_a_point, rev_byteorder=True)
        pixels = bytes(bitmap.buffer)
        bitmap.close()
    starts = range(0, len(pixels), bitmap.stride)
    rows = (pixels[start : start + 3 * bitmap.width] for start in starts)
    file = io.BytesIO()
    png.Writer(bitmap.width, bitmap.height, greyscale=False, compression=2).write_packed(file, rows)
    return file.getvalue()
