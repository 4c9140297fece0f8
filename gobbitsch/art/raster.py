"""Draws a picture or a PDF's page as a PNG, without Pillow, which a browser's Python lacks."""

import io
import math
import threading
from contextlib import closing

import png
import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.pdf import PdfPainter
from gobbitsch.art.scene import Picture
from gobbitsch.art.text import in_curves

_PDFIUM = threading.Lock()  # PDFium crashes when two threads use it.


def picture_png(picture: Picture, pixels_a_unit: float, *, outline: bool = False) -> bytes:
    box = picture.box
    pdf = io.BytesIO()
    canvas = Canvas(pdf, (box.width, box.height), pageCompression=0)
    canvas.transform(1, 0, 0, -1, -box.x, box.bottom)
    PdfPainter(canvas, outline=outline).paint(in_curves(picture))
    canvas.save()
    return page_png(pdf.getvalue(), 0, pixels_a_unit)


def page_png(pdf: bytes, index: int, pixels_a_point: float, longest: float = math.inf) -> bytes:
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
