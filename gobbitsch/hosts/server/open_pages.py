"""The pages of all browsers. One whose connection broke waits a while for its browser."""

from collections.abc import Callable
from typing import NamedTuple

from gobbitsch.ui.address import Address
from gobbitsch.ui.page import Host, Page, Send
from gobbitsch.ui.screen import Screen, Services

MOST_PAGES = 100
MOST_PUPILS_PAGES = 90  # The other places stay free for the teacher.
_MOST_WAITING = 50  # A page that is dropped beyond these is made again from its address.


class _Connected(NamedTuple):
    page: Page
    send: Send
    hang_up: Callable[[], None]
    is_pupils: bool


class OpenPages:
    """The pages by their names. Each browser makes up a random name for its page."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._connected: dict[str, _Connected] = {}
        self._waiting: dict[str, Page] = {}

    def connect(
        self,
        name: str,
        address: str,
        lang: str,
        send: Send,
        hang_up: Callable[[], None],
        pupils_screens: Callable[[Services], Screen] | None = None,
    ) -> Page | None:
        """The browser's page, or None if too many are open. Only a pupil has `pupils_screens`."""
        if stale := self._connected.get(name):  # Its browser noticed the break before we did.
            self.disconnect(name, stale.send, for_good=False)
            stale.hang_up()
        pupils = sum(each.is_pupils for each in self._connected.values())
        if len(self._connected) >= MOST_PAGES or (pupils_screens and pupils >= MOST_PUPILS_PAGES):
            return None
        host = self._host._replace(lang=lang, open_screen=pupils_screens or self._host.open_screen)
        page = self._waiting.pop(name, None) or Page(host, Address.parse(address))
        page.attach(send)
        self._connected[name] = _Connected(page, send, hang_up, pupils_screens is not None)
        return page

    def disconnect(self, name: str, send: Send, *, for_good: bool) -> None:
        if name not in self._connected or self._connected[name].send != send:
            return
        page = self._connected.pop(name).page
        if for_good:
            page.close()
            return
        page.detach()
        self._waiting[name] = page
        if len(self._waiting) > _MOST_WAITING:
            self._waiting.pop(next(iter(self._waiting))).close()
