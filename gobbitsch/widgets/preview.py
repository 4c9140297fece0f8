"""Shows a PDF page by page, rendered from the very bytes that get downloaded."""

import io
from collections.abc import Callable
from contextlib import closing
from functools import partial

import pypdfium2
from ipywidgets import Box, Image

from gobbitsch.art.figures import icons
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.widgets.parts import PictureButton, box, html

_PIXELS_A_POINT = 1.7


class Preview(Box):  # type: ignore[misc]
    def __init__(
        self, _: Translator, wrap: Callable[[Callable[[], None]], Callable[..., None]]
    ) -> None:
        self._ = _
        self._document: Document | None = None
        self._page = 0
        self.image, self.caption = Image(format="png").add_class("gob-page"), html("gob-caption")
        self.back = PictureButton(
            "gob-tool gob-previous",
            wrap(partial(self._turn, -1)),
            _("Previous"),
            icons.turn_page(-1),
        )
        self.on = PictureButton(
            "gob-tool gob-next", wrap(partial(self._turn, 1)), _("Next"), icons.turn_page(1)
        )
        super().__init__([self.image, box("gob-pager", self.back, self.caption, self.on)])
        self.add_class("gob-preview")

    def show(self, document: Document) -> None:
        self._document = document
        self._turn(0)

    def _turn(self, pages: int) -> None:
        if not (document := self._document):
            return
        _ = self._
        self._page = min(max(self._page + pages, 0), document.pages - 1)
        self.image.value = _render(document.pdf, self._page)
        caption = _("Page {number} of {count}")
        self.caption.value = caption.format(number=self._page + 1, count=document.pages)
        self.back.button.disabled = self._page == 0
        self.on.button.disabled = self._page == document.pages - 1


def _render(pdf: bytes, page: int) -> bytes:
    png = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as pages:
        pages[page].render(scale=_PIXELS_A_POINT).to_pil().save(png, "png", compress_level=2)
    return png.getvalue()
