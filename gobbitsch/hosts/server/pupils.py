"""The pupils' links. One leads to one class's report for one lesson, and to games of one's own."""

import hmac
import re
import secrets
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from gobbitsch.base.store import Store
from gobbitsch.game.editions.edition import Edition
from gobbitsch.hosts.server.tablet_stores import TabletStores
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from gobbitsch.table.options import TableOptions
from gobbitsch.ui.address import HOME
from gobbitsch.ui.media import Medium
from gobbitsch.ui.parts.qr import qr_code
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.url_state import UrlPart

_SIGNATURE = 24  # hex digits


class Pupil(NamedTuple):
    code: str
    class_id: str
    lesson: int
    stamp: str
    device: str


@dataclass(frozen=True)
class Pupils:
    """Makes and checks pupils' codes. They are signed with the app's token, and end with it.

    A code also holds its class's stamp. The teacher ends it sooner by giving the class a new stamp.
    """

    token: str
    shared: tuple[str, ...]
    edition: Edition
    store: Store
    tablets: TabletStores

    def invite(self, class_id: str, lesson: int, stamp: str, lang: str) -> dict[str, Medium]:
        query = urlencode({"join": self._code(class_id, lesson, stamp), "lang": lang})
        links = (f"{url.partition('?')[0]}?{query}" for url in self.shared)
        return {link: qr_code(link) for link in links}

    def admit(self, code: str, device: str) -> Pupil | None:
        """The pupil whom a code lets in, or None. A device without a name gets a new one."""
        parts = re.fullmatch(r"(.+)\.([0-9]{1,3})(?:~(.+))?\.\w+", code)
        if not parts or int(parts[2]) not in LESSONS:
            return None
        class_id = parts[1]
        lesson = int(parts[2])
        stamp = parts[3] or ""
        if not secrets.compare_digest(code.encode(), self._code(class_id, lesson, stamp).encode()):
            return None
        known = re.fullmatch(r"[0-9a-f]{32}", device)
        return Pupil(code, class_id, lesson, stamp, device if known else secrets.token_hex(16))

    def open(self, pupil: Pupil, services: Services) -> Screen:
        from gobbitsch.lessons.classes.classroom import Classroom
        from gobbitsch.lessons.tablets.report_screen import ReportScreen
        from gobbitsch.table.screen import TableScreen

        services.is_pupils = True
        services.lasting.set(join=pupil.code)
        url = UrlPart(services.address)
        lesson = lesson_for(pupil.lesson, self.edition, services.translator)
        room = Classroom(self.store, self.edition, lesson, pupil.class_id)
        if services.address.screen == "play" and room.stamp == pupil.stamp:
            services.store = self.tablets.of(pupil.device)
            return TableScreen(services, url, self.edition, TableOptions(has_lessons=False))
        services.address.screen = HOME
        return ReportScreen(services, url, room, pupil.device, pupil.stamp)

    def _code(self, class_id: str, lesson: int, stamp: str) -> str:
        subject = f"{class_id}.{lesson}~{stamp}".removesuffix("~")
        signature = hmac.digest(self.token.encode(), subject.encode(), "sha256").hex()
        return f"{subject}.{signature[:_SIGNATURE]}"
