"""A PDF on screen: shown page by page, from the very bytes that get downloaded."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from gobbitsch.art.figures import icons
from gobbitsch.base.translator import Translator
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import PAPERS, Paper
from gobbitsch.ui.actions import Action, Choose
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, Buttons, Menu, options, switch
from gobbitsch.ui.effects import Download
from gobbitsch.ui.media import Medium, file_medium
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy, one_slice

_PIXELS_A_POINT = 1.7
_PAPERS: dict[Paper, tuple[str, None]] = {paper: (paper.capitalize(), None) for paper in PAPERS}


@dataclass(frozen=True)
class DownloadPdf(Action):
    pass


@dataclass(frozen=True)
class PreviewView:
    page: Medium | None
    is_stale: bool
    caption: str
    parts: Menu | None
    back: Button
    on: Button
    warnings: tuple[str, ...]
    download: Button


def paper_buttons(choices: UrlState) -> Buttons:
    return options(choices, "paper", _PAPERS, "a4")


def duplex_switch(choices: UrlState, _: Translator) -> Button:
    return switch(choices, "duplex", _("My printer prints on both sides"))


def chosen_paper(choices: UrlState) -> Paper:
    return choices.one_of("paper", _PAPERS, "a4")


class Preview:
    def __init__(self, services: Services, choices: UrlState) -> None:
        self._services = services
        self._choices = choices
        self._document: Document | None = None
        self._is_stale = True
        self._file_name = ""
        self._picture: Medium | None = None

    def outdate(self) -> None:
        """Until a new one is made, nobody can download the old one by mistake."""
        self._is_stale = True
        self._services.tasks.cancel("document", "page")

    def make(self, maker: Callable[[], Document], file_name: str) -> None:
        self.outdate()
        self._file_name = file_name
        self._services.tasks.work("document", Heavy(one_slice(maker), needs="printing"), self._take)

    def takes(self, action: Action) -> bool:
        """Handles its own actions, and tells whether this was one."""
        match action:
            case DownloadPdf() if self._document:
                download = Download(self._file_name, "application/pdf", self._document.pdf)
                self._services.effects.append(download)
            case Choose(name) if name == self._choices.prefix + "sheet":
                self._render()
            case _:
                return False
        return True

    def view(self) -> PreviewView:
        _ = self._services.translator
        document = self._document
        caption = _("Page {number} of {count}").format(number=self._number, count=self._pages[-1])
        return PreviewView(
            page=self._picture,
            is_stale=self._is_stale,
            caption=caption if document else "",
            parts=self._parts() if document and len(document.parts) > 1 else None,
            back=self._turn(_("Previous"), -1, "previous-sheet"),
            on=self._turn(_("Next"), 1, "next-sheet"),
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
        return min(self._choices.number("sheet", range(1, 10**6), 1), self._pages[-1])

    def _parts(self) -> Menu:
        _ = self._services.translator
        parts = self._document.parts if self._document else {}
        here = max(first for first in parts if first <= self._number)
        jumps = (
            Button(title, self._choices.choose("sheet", first, 1), pressed=first == here)
            for first, title in parts.items()
        )
        return Menu("part", _("Part"), tuple(jumps))

    def _turn(self, label: str, by: int, name: str) -> Button:
        number = self._number + by
        action = self._choices.choose("sheet", number, 1)
        return Button(label, action, icons.turn_page(by), name=name, enabled=number in self._pages)

    def _take(self, document: Document) -> None:
        self._document = document
        self._is_stale = False
        self._render()

    def _render(self) -> None:
        if self._document:
            job = one_slice(page_picture, self._document.pdf, self._number - 1)
            self._services.tasks.work("page", Heavy(job, needs="printing"), self._show)

    def _show(self, picture: Medium) -> None:
        self._picture = picture


def page_picture(pdf: bytes, index: int) -> Medium:
    from gobbitsch.printing.raster import as_png

    return file_medium("image/png", as_png(pdf, index, _PIXELS_A_POINT))
