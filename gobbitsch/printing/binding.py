"""Binds sheets into a PDF."""

import io
import threading
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.lettering import MISSING, font_for, fonts
from gobbitsch.art.pdf import PdfPainter, font_name
from gobbitsch.art.scene import Picture, Text
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import Paper
from gobbitsch.printing.sheet import SAFE, PrintContext

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
_FONTS = threading.Lock()  # all documents share reportlab's fonts, which two threads would garble


def bind(sheets: Sequence[Picture], context: PrintContext, paper: Paper) -> Document:
    """The same sheets give the same bytes."""
    with _FONTS:
        return _bind(sheets, context, paper)


def _bind(sheets: Sequence[Picture], context: PrintContext, paper: Paper) -> Document:
    width, height = _SIZES[paper]
    pdf = io.BytesIO()
    canvas = Canvas(
        pdf,
        (width, height),
        pageCompression=1,
        invariant=1,
        pdfVersion=(1, 6),  # the first with PrintScaling
        initialFontName=font_name(fonts(False)[0]),  # or Helvetica is listed, and not embedded
        lang=context.translator.lang,
    )
    canvas.setTitle(context.names.title)
    canvas.setAuthor("")
    canvas.setSubject("Gobbitsch")
    canvas.setCreator("Gobbitsch")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = PdfPainter(canvas, outline=context.outline)
    for sheet in sheets:
        canvas.translate((width - SAFE.width * mm) / 2, (height + SAFE.height * mm) / 2)
        canvas.scale(mm, -mm)
        painter.paint(sheet)
        canvas.showPage()
    canvas.save()
    return Document(
        pdf.getvalue(), len(sheets), tuple(_warnings(painter.texts, context.translator))
    )


def _warnings(texts: Collection[Text], _: Translator) -> Iterator[str]:
    """reportlab itself prints what it can't without a word."""
    missing = dict.fromkeys(c for t in texts for c in t.text if not font_for(c, t.bold))
    if missing:
        named = ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})" for c in missing)
        text = _("No font has {characters}. The PDF shows “{sign}” instead.")
        yield text.format(characters=named, sign=MISSING)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for t in texts for c in t.text):
        yield _("Writing that runs from right to left comes out in the wrong order.")
