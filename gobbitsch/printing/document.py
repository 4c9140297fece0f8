"""Binds sheets into a PDF."""

import io
from collections.abc import Sequence
from typing import Literal, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gobbitsch.art.lettering import fonts
from gobbitsch.art.pdf import PdfPainter, font_name
from gobbitsch.art.scene import Picture
from gobbitsch.printing.sheet import SAFE, Job

Paper: TypeAlias = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}


def bind(sheets: Sequence[Picture], job: Job, paper: Paper) -> bytes:
    """The same sheets give the same bytes."""
    width, height = PAPERS[paper]
    pdf = io.BytesIO()
    canvas = Canvas(
        pdf,
        (width, height),
        pageCompression=1,
        invariant=1,
        pdfVersion=(1, 6),  # the first with PrintScaling
        initialFontName=font_name(fonts(False)[0]),  # or Helvetica is listed, and not embedded
        lang=job.words.lang,
    )
    canvas.setTitle(job.names.title)
    canvas.setAuthor("")
    canvas.setSubject("Gobbitsch")
    canvas.setCreator("Gobbitsch")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = PdfPainter(canvas, outline=job.outline)
    for sheet in sheets:
        canvas.translate((width - SAFE.width * mm) / 2, (height + SAFE.height * mm) / 2)
        canvas.scale(mm, -mm)
        painter.paint(sheet)
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()
