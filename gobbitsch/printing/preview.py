"""Shows a PDF page by page. The pictures are drawn from the same bytes that get downloaded."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import PAPERS, Paper
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons, Menu, options, switch
from gobbitsch.ui.effects import Download
from gobbitsch.ui.media import Medium, file_medium
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tasks import Heavy, one_slice
from gobbitsch.ui.url_state import UrlPart, UrlState

_PIXELS_A_POINT = 1.7
_MOST_PIXELS = 2100  # A poster needs no more than a page of A3.


@dataclass(frozen=True)
class DownloadPdf(Action):
    pass


@dataclass(frozen=True)
class PreviewView(View):
    template: ClassVar = "printing/templates/preview.html"
    page: Medium | None
    is_stale: bool
    caption: str
    parts: Menu | None
    previous: Button
    next: Button
    warnings: tuple[str, ...]
    download: Button


@dataclass(frozen=True)
class PaperChoices:
    paper: Paper = "a4"
    duplex: bool = False


@dataclass(frozen=True)
class PreviewChoices:
    sheet: Annotated[int, range(1, 10**6)] = 1


def paper_buttons(choices: UrlState[Any], papers: Iterable[str] = PAPERS) -> Buttons:
    return options(choices, "paper", {paper: (paper.capitalize(), None) for paper in papers})


def duplex_switch(choices: UrlState[Any], _: Translator) -> Button:
    return switch(choices, "duplex", _("My printer prints on both sides"))


class Preview(Screen):
    def __init__(self, services: Services, url: UrlPart) -> None:
        super().__init__(services, url)
        self.choices = url.state(PreviewChoices())
        self._drawn_sheet = 0
        self._document: Document | None = None
        self._is_stale = True
        self._file_name = ""
        self._picture: Medium | None = None

    def outdate(self) -> None:
        """Mark the PDF as stale, so that nobody can download it until the new one is made."""
        self._is_stale = True
        self.services.tasks.cancel("document", "page")

    def make(self, maker: Callable[[], Document], file_name: str) -> None:
        """Let the worker make a new PDF, and show it when it is ready."""
        self.outdate()
        self._file_name = file_name
        self.services.tasks.work("document", Heavy(one_slice(maker), needs="printing"), self._take)

    def handle(self, action: Action) -> None:
        if isinstance(action, DownloadPdf) and self._document:
            download = Download(self._file_name, "application/pdf", self._document.pdf)
            self.services.effects.append(download)
        elif self._number != self._drawn_sheet:
            self._render()

    def view(self) -> PreviewView:
        _ = self._
        document = self._document
        caption = _("Page {number} of {count}").format(number=self._number, count=self._pages[-1])
        return PreviewView(
            page=self._picture,
            is_stale=self._is_stale,
            caption=caption if document else "",
            parts=self._parts(document.parts) if document and len(document.parts) > 1 else None,
            previous=self._turn(_("Previous"), -1, "previous-sheet"),
            next=self._turn(_("Next"), 1, "next-sheet"),
            warnings=document.warnings if document else (),
            download=Button(
                _("Download the PDF"), DownloadPdf(), icons.download(), enabled=not self._is_stale
            ),
        )

    @property
    def _pages(self) -> range:
        return range(1, 1 + (self._document.pages if self._document else 1))

    @property
    def _number(self) -> int:
        return min(self.choices.now.sheet, self._pages[-1])

    def _parts(self, parts: Mapping[int, str]) -> Menu:
        here = max(first for first in parts if first <= self._number)
        jumps = (
            Button(title, self.choices.choose(sheet=first), pressed=first == here)
            for first, title in parts.items()
        )
        return Menu("part", self._("Part"), tuple(jumps))

    def _turn(self, label: str, by: int, name: str) -> Button:
        number = self._number + by
        action = self.choices.choose(sheet=number)
        return Button(label, action, icons.turn_page(by), name=name, enabled=number in self._pages)

    def _take(self, document: Document) -> None:
        self._document = document
        self._is_stale = False
        self._render()

    def _render(self) -> None:
        if self._document:
            self._drawn_sheet = self._number
            job = one_slice(_page_picture, self._document.pdf, self._number - 1)
            self.services.tasks.work("page", Heavy(job, needs="printing"), self._show)

    def _show(self, picture: Medium) -> None:
        self._picture = picture


def _page_picture(pdf: bytes, index: int) -> Medium:
    from gobbitsch.art.raster import page_png  # Only the worker needs reportlab and PDFium.

    return file_medium("image/png", page_png(pdf, index, _PIXELS_A_POINT, _MOST_PIXELS))
