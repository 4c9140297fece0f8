"""Binds sheets into a PDF."""

import io
import threading
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A3, A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.lettering import MISSING, font_for, fonts, stand_in
from gobbitsch.art.pdf import PdfPainter, font_name
from gobbitsch.art.scene import Box, Picture, Text
from gobbitsch.base.direction import as_printed
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import SCALES, Paper
from gobbitsch.printing.sheet import SAFE, PrintContext, page_number

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER, "a3": A3}
_LONGEST_UNNUMBERED = 4  # A PDF with more pages than this gets page numbers.
_FONTS = threading.Lock()  # All documents share reportlab's fonts, which threads would garble.


class Section(NamedTuple):
    """A titled part of a PDF. `both_sides` suits only sheets that aren't cut or handed out."""

    title: str
    sheets: Sequence[Picture]
    both_sides: bool = False

    def pages(self, duplex: bool) -> list[Picture | None]:
        """The section's pages in order. None stands for the empty back of a sheet."""
        if not duplex:
            return [*self.sheets]
        if self.both_sides:
            return [*self.sheets, *[None] * (len(self.sheets) % 2)]
        return [page for front in self.sheets for page in (front, None)]


def page_ranges(sections: Sequence[Section], duplex: bool) -> list[range]:
    """Gives each section's page numbers, without an empty back at its end."""
    ranges = []
    first = 1
    for section in sections:
        pages = section.pages(duplex)
        ranges.append(range(first, first + len(pages) - (pages[-1] is None)))
        first += len(pages)
    return ranges


def bind(
    sections: Sequence[Section], context: PrintContext, paper: Paper, *, duplex: bool
) -> Document:
    """Make the PDF. The same sheets always give the same bytes."""
    pages = [page for section in sections for page in section.pages(duplex)]
    starts = zip(page_ranges(sections, duplex), sections, strict=True)
    titles = {numbers[0]: section.title for numbers, section in starts}
    is_long = sum(page is not None for page in pages) > _LONGEST_UNNUMBERED
    pdf = io.BytesIO()
    with _FONTS:
        canvas = _canvas(pdf, context, paper, duplex)
        painter = PdfPainter(canvas, outline=context.outline)
        for number, page in enumerate(pages, 1):
            if number in titles and len(titles) > 1:
                canvas.bookmarkPage(f"page-{number}")
                canvas.addOutlineEntry(titles[number], f"page-{number}")
            if page:
                _begin_page(canvas, page.box, paper)
                painter.paint(page)
                if is_long and page.box == SAFE:
                    painter.paint(page_number(number))
            canvas.showPage()
        canvas.save()
    return Document(pdf.getvalue(), len(pages), font_warnings(painter.texts, context._), titles)


def _canvas(pdf: io.BytesIO, context: PrintContext, paper: Paper, duplex: bool) -> Canvas:
    canvas = Canvas(
        pdf,
        _SIZES[paper],
        pageCompression=1,
        invariant=1,
        pdfVersion=(1, 6),  # This is the first version with PrintScaling.
        initialFontName=font_name(fonts(False)[0]),  # Otherwise an unembedded Helvetica is listed.
        lang=context._.lang,
    )
    canvas.setTitle(context.edition.title or "Gobbitsch")
    canvas.setAuthor("")
    canvas.setSubject("Gobbitsch")
    canvas.setCreator("Gobbitsch")
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    return canvas


def _begin_page(canvas: Canvas, box: Box, paper: Paper) -> None:
    """Put a sheet's box into the middle of the paper. A poster gets a page of its own size."""
    width, height = _SIZES[paper] if box == SAFE else (box.width * mm, box.height * mm)
    unit = SCALES[paper] * mm
    canvas.setPageSize((width, height))
    canvas.translate((width - box.width * unit) / 2, (height + box.height * unit) / 2)
    canvas.scale(unit, -unit)


def font_warnings(texts: Iterable[Text], _: Translator) -> tuple[str, ...]:
    """Warns of characters that no font has, since reportlab doesn't."""
    missing = dict.fromkeys(c for t in texts for c in as_printed(t.text) if not font_for(c, t.bold))
    texts_by_sign = {
        MISSING: _("No font has {characters}. The PDF shows “{sign}” instead."),
        "": _("No font has {characters}. The PDF leaves that out."),
    }
    return tuple(
        text.format(characters=", ".join(named), sign=sign)
        for sign, text in texts_by_sign.items()
        if (named := [_named(c) for c in missing if stand_in(c) == sign])
    )


def _named(character: str) -> str:
    return f"{character if character.isprintable() else ''} (U+{ord(character):04X})"
