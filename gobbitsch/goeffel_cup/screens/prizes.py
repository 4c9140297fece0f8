"""The screens that hand over a sticker, and at the end of the trail the certificate."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.stickers import goeffel_cup, place_for_a_sticker, sticker
from gobbitsch.art.figures.team_photo import team_photo
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.goeffel_cup.screens.visit import TeamVisit, VisitScreen
from gobbitsch.goeffel_cup.stops import STOPS, Stop
from gobbitsch.goeffel_cup.teams import achievement
from gobbitsch.printing.cup.certificate import certificate
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import KitOptions
from gobbitsch.printing.sheet import PrintContext
from gobbitsch.saves.trails import Trail
from gobbitsch.table.voice import play_sound, say
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.screen import View
from gobbitsch.ui.tasks import Heavy, one_slice
from gobbitsch.ui.url_state import UrlPart


def album(trail: Trail) -> tuple[Picture, ...]:
    """Each stop's sticker, or an empty place if the team hasn't won it yet."""
    return tuple(
        sticker(stop.sticker) if trail.at(stop.sticker).won else place_for_a_sticker()
        for stop in STOPS
    )


@dataclass(frozen=True)
class StickerView(View):
    template: ClassVar = "goeffel_cup/templates/sticker.html"
    praise: str
    sticker: Picture
    photo: Picture
    album: tuple[Picture, ...]
    told: str
    onwards: Button


class StickerScreen(VisitScreen):
    def __init__(self, visit: TeamVisit, url: UrlPart, stop: Stop) -> None:
        super().__init__(visit, url)
        _ = self._
        self._stop = stop
        self._praise = _("This sticker is yours!")
        if stop is STOPS[-1]:
            self._praise = _("You have won the Göffel Cup!")
        play_sound(self.services, "goeffel")
        say(self.services, self._praise)

    def view(self) -> StickerView:
        _ = self._
        visit = self.visit
        big = ("big", "next")
        onwards = Button(_("Next"), visit.to("trail"), icons.go(), marks=big)
        if self._stop is STOPS[-1]:
            onwards = Button(_("Certificate"), visit.to("certificate"), goeffel_cup(), marks=big)
        return StickerView(
            self._praise,
            sticker(self._stop.sticker),
            team_photo(visit.look, has_won=True),
            album(visit.trail),
            achievement(visit.trail, _),
            onwards,
        )


@dataclass(frozen=True)
class DownloadCertificate(Action):
    pass


@dataclass(frozen=True)
class CertificateView(View):
    template: ClassVar = "goeffel_cup/templates/certificate.html"
    sheet: Picture
    told: str
    download: Button
    back: Button


class CertificateScreen(VisitScreen):
    def handle(self, action: Action) -> None:
        if isinstance(action, DownloadCertificate):
            job = one_slice(_as_pdf, Edition(look=self.visit.look), self._)
            self.services.tasks.work("document", Heavy(job, needs="printing"), self._hand_over)

    def view(self) -> CertificateView:
        _ = self._
        is_busy = self.services.tasks.is_busy("document")
        label = _("Download the PDF")
        return CertificateView(
            _sheet(Edition(look=self.visit.look), _),
            achievement(self.visit.trail, _),
            Button(label, DownloadCertificate(), icons.download(), enabled=not is_busy),
            self.visit.map_button(),
        )

    def _hand_over(self, document: Document) -> None:
        name = file_name(self.visit.team.name, ".pdf", self._("Certificate"))
        self.services.effects.append(Download(name, "application/pdf", document.pdf))
        self.services.notice = " ".join(document.warnings)


@lru_cache(maxsize=4)
def _sheet(edition: Edition, _: Translator) -> Picture:
    return certificate(PrintContext(edition, _))


def _as_pdf(edition: Edition, _: Translator) -> Document:
    from gobbitsch.printing.kit import make_kit  # Only the worker needs reportlab.

    return make_kit(edition, KitOptions(parts=("certificate",)), _)
