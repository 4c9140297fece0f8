"""Binds sheets into a PDF."""

import io
import threading
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.lettering import MISSING, font_for, fonts
from gobbitsch.art.pdf import PdfPainter, font_name
from gobbitsch.art.scene import Picture, Text
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import Paper
from gobbitsch.printing.sheet import SAFE, PrintContext, page_number

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
_LONGEST_UNNUMBERED = 4  # pages
_FONTS = threading.Lock()  # all documents share reportlab's fonts, which two threads would garble


class Section(NamedTuple):
    """Only what is read, and not cut out or handed out singly, may go on `both_sides`."""

    title: str
    sheets: Sequence[Picture]
    both_sides: bool = False

    def pages(self, duplex: bool) -> list[Picture | None]:
        """None is an empty back."""
        if not duplex:
            return [*self.sheets]
        if self.both_sides:
            return [*self.sheets, *[None] * (len(self.sheets) % 2)]
        return [page for front in self.sheets for page in (front, None)]


def page_ranges(sections: Sequence[Section], duplex: bool) -> list[range]:
    """For each section, the numbers of its pages from the first to the last with ink."""
    ranges = []
    first = 1
    for section in sections:
        pages = section.pages(duplex)
        ranges.append(range(first, first + len(pages) - (pages[-1] is None)))
        first += len(pages)
    return ranges


def bind(
    sections: Sequence[Section], context: PrintContext, paper: Paper, *, duplex: bool = False
) -> Document:
    """The same sheets give the same bytes."""
    with _FONTS:
        return _bind(sections, context, paper, duplex)


def _bind(
    sections: Sequence[Section], context: PrintContext, paper: Paper, duplex: bool
) -> Document:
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
    if duplex:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pages = [page for section in sections for page in section.pages(duplex)]
    starts = zip(page_ranges(sections, duplex), sections, strict=True)
    titles = {numbers[0]: section.title for numbers, section in starts}
    is_long = sum(page is not None for page in pages) > _LONGEST_UNNUMBERED
    for number, page in enumerate(pages, 1):
        if number in titles and len(titles) > 1:
            canvas.bookmarkPage(f"page-{number}")
            canvas.addOutlineEntry(titles[number], f"page-{number}")
        if page:
            canvas.translate((width - SAFE.width * mm) / 2, (height + SAFE.height * mm) / 2)
            canvas.scale(mm, -mm)
            painter.paint(page)
            if is_long:
                painter.paint(page_number(number))
        canvas.showPage()
    canvas.save()
    warnings = tuple(_warnings(painter.texts, context.translator))
    return Document(pdf.getvalue(), len(pages), warnings)


def _warnings(texts: Collection[Text], _: Translator) -> Iterator[str]:
    """reportlab itself prints what it can't without a word."""
    missing = dict.fromkeys(c for t in texts for c in t.text if not font_for(c, t.bold))
    if missing:
        named = ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})" for c in missing)
        text = _("No font has {characters}. The PDF shows “{sign}” instead.")
        yield text.format(characters=named, sign=MISSING)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for t in texts for c in t.text):
        yield _("Writing that runs from right to left comes out in the wrong order.")
