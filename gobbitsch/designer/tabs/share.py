"""Pass a design on: as a link, a code or a file."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.designer.draft import Draft
from gobbitsch.game.editions.board_code import write_code
from gobbitsch.game.editions.edition import write_edition
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.media import Medium
from gobbitsch.ui.parts.qr import qr_code
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class DownloadBoard(Action):
    pass


@dataclass(frozen=True)
class ShareView(View):
    template: ClassVar = "designer/templates/share.html"
    board: Picture
    qr: Medium | None
    explanation: str
    text: str
    text_label: str
    copy_label: str
    download: Button


class ShareTab(Screen):
    """It shares a link if there is a `site_url` that others can open, and otherwise a code."""

    def __init__(self, services: Services, url: UrlPart, draft: Draft, site_url: str) -> None:
        super().__init__(services, url)
        self._draft = draft
        self._site_url = site_url

    def handle(self, action: Action) -> None:
        if isinstance(action, DownloadBoard):
            edition = self._draft.edition
            data = write_edition(edition).encode()
            download = Download(file_name(edition.title, ".toml"), "application/toml", data)
            self.services.effects.append(download)

    def view(self) -> ShareView:
        _ = self._
        edition = self._draft.edition
        code = write_code(edition)
        link = self._site_url and f"{self._site_url}#/shared?code={code}"
        for_a_link = _(
            "Let a friend scan this code, or send the link. "
            "The whole board is in it, with its names."
        )
        for_a_code = _(
            "Send this code. Your friend pastes it in My boards. "
            "The whole board is in it, with its names."
        )
        return ShareView(
            board=edition_picture(edition),
            qr=qr_code(link) if link else None,
            explanation=for_a_link if link else for_a_code,
            text=link or code,
            text_label=_("Link") if link else _("Code"),
            copy_label=_("Copy the link") if link else _("Copy the code"),
            download=Button(_("Save it as a file"), DownloadBoard(), icons.download()),
        )
