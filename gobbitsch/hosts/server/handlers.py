"""The app's routes. Each checks the origin, and the token or a pupil's code.

A browser sends a cookie to every port of a host. So the cookie only opens the documents, which hold
no work. All work goes over the socket, for which the page keeps the token or the code itself.
"""

import hmac
import json
import secrets
import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from tornado.httputil import url_concat
from tornado.web import Application, Finish, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.hosts.listening import Listening
from gobbitsch.hosts.routes import SCREENS
from gobbitsch.hosts.server.documents import SCRIPT, STYLE, app_document, locked_document
from gobbitsch.hosts.server.open_pages import MOST_PAGES, MOST_PUPILS_PAGES, OpenPages
from gobbitsch.hosts.server.pupils import Pupil, Pupils
from gobbitsch.ui.address import Address
from gobbitsch.ui.messages import Message
from gobbitsch.ui.page import Page, log

LARGEST_MESSAGE = 7_000_000  # bytes, enough for the largest file that can be opened
MOST_MESSAGES = 500  # One page may send this many within `_WINDOW`.
_WINDOW = 5  # seconds
_PING = 30  # seconds
_GOING_AWAY = 1001  # A browser sends this code when its page is closed or reloaded.
_DEVICE_COOKIE = "gobbitsch-device"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; "
    "img-src blob: data:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class App(NamedTuple):
    link: Listening
    lang: str
    follows_browser: bool  # This is false if the command has named a language.
    pages: OpenPages
    pupils: Pupils


class _Guarded(RequestHandler):
    def initialize(self, app: App) -> None:
        self.app = app

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", _POLICY.format(host=self.request.host))
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-cache")

    def prepare(self) -> None:
        origin = self.request.headers.get("Origin")
        is_ours = origin is None or urlsplit(origin).netloc == self.request.host
        if not (is_ours and self._admit()):
            self.set_status(403)
            raise Finish(locked_document(self.translator))

    def log_exception(
        self, kind: type[BaseException] | None, error: BaseException | None, _trace: object
    ) -> None:
        """Tornado's own report would quote the address, and with it the token."""
        if not isinstance(error, HTTPError):
            log.error("Unexpected error", exc_info=error)

    def _admit(self) -> bool:
        token = self.app.link.token
        cookie = f"gobbitsch-{self.app.link.port}"
        ticket = hmac.digest(token.encode(), b"documents", "sha256").hex()
        pupil = self._pupil(self.get_query_argument("join", ""))
        if pupil:
            self._remember(_DEVICE_COOKIE, pupil.device)
        if pupil or self._is_token(self.get_query_argument("token", "")):
            self._remember(cookie, ticket)
            return True
        if self._is_token(self.get_cookie(cookie, "")):  # Earlier releases kept the token there.
            self.redirect(url_concat(self.request.uri or "/", {"token": token}))
            raise Finish
        return secrets.compare_digest(self.get_cookie(cookie, "").encode(), ticket.encode())

    def keys(self) -> dict[str, str]:
        """The token or the code of this request's address, which a redirect must take along."""
        given = {name: self.get_query_argument(name, "") for name in ("token", "join")}
        return {name: value for name, value in given.items() if value}

    def _pupil(self, code: str) -> Pupil | None:
        return self.app.pupils.admit(code, self.get_cookie(_DEVICE_COOKIE, ""))

    def _remember(self, name: str, value: str) -> None:
        self.set_cookie(name, value, expires_days=365, httponly=True, samesite="Lax")

    @property
    def translator(self) -> Translator:
        wishes = [self.get_query_argument("lang", "")]
        if self.app.follows_browser:
            accepted = self.request.headers.get("Accept-Language", "").split(",")
            wishes += [each.strip()[:2].lower() for each in accepted]
        return Translator(next((lang for lang in wishes if lang in LANGUAGES), self.app.lang))

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.app.link.token.encode())


class _Screen(_Guarded):
    def get(self) -> None:
        self.finish(app_document(self.translator, LARGEST_MESSAGE))


class _Static(_Guarded):
    def get(self, suffix: str) -> None:
        media_type, text = {"css": ("text/css", STYLE), "js": ("text/javascript", SCRIPT)}[suffix]
        self.set_header("Content-Type", f"{media_type}; charset=utf-8")
        self.finish(text())


class _Notebook(_Guarded):
    """Redirects the addresses that the screens had when they were notebooks."""

    def get(self, lang: str, name: str) -> None:
        screen = "design" if name == "workshop" else name
        self.redirect(url_concat(f"/{screen}", {"lang": lang} | self.keys()))


class _Elsewhere(_Guarded):
    def get(self) -> None:
        self.redirect(url_concat("/", self.keys()))


class _Socket(_Guarded, WebSocketHandler):
    pupil: Pupil | None = None
    _page: Page | None = None
    _window = 0
    _messages = 0

    def open(self, *_groups: str, **_named: str) -> None:
        _ = self.translator
        self.set_nodelay(True)
        owner = f"{self.pupil.code} {self.pupil.device}" if self.pupil else ""
        self._name = f"{owner}/{self.get_query_argument('page', '')[:40]}"
        address = self.get_query_argument("address", "")
        screens = partial(self.app.pupils.open, self.pupil) if self.pupil else None
        self._page = self.app.pages.connect(
            self._name, address, _.lang, self._send, self.close, screens
        )
        if not self._page:
            text = _(
                "{count} pages are open, and that is the limit. Close one, and this one goes on."
            )
            self._refuse(text.format(count=MOST_PUPILS_PAGES if self.pupil else MOST_PAGES))

    def _admit(self) -> bool:
        """A pupil's code counts before the token, so the teacher can try the pupils' link."""
        address = Address.parse(self.get_query_argument("address", ""))
        self.pupil = self._pupil(address.values.get("join", ""))
        if self.pupil or self._is_token(self.get_query_argument("token", "")):
            return True
        self.pupil = self._pupil(self.get_query_argument("join", ""))
        return self.pupil is not None

    def on_message(self, text: str | bytes) -> None:
        if not self._page:
            return
        if self._sends_too_fast():
            _ = self._page.services.translator
            self._refuse(_("That was too much at once. This page goes on in a moment."))
            return
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        self._page.receive(message if isinstance(message, dict) else {})

    def on_close(self) -> None:
        self._page = None
        self.app.pages.disconnect(self._name, self._send, for_good=self.close_code == _GOING_AWAY)

    def _sends_too_fast(self) -> bool:
        window = int(time.monotonic() / _WINDOW)
        self._messages = self._messages + 1 if window == self._window else 1
        self._window = window
        return self._messages > MOST_MESSAGES

    def _refuse(self, text: str) -> None:
        self._page = None
        self._send({"refusal": text})
        self.close()

    def _send(self, message: Message) -> None:
        with suppress(WebSocketClosedError):  # `on_close` follows.
            sending = self.write_message(message)
            # Asking for a failed send's error keeps asyncio from printing it.
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class _KeyCheck(_Socket):
    """A page that can't connect asks here whether its token or its code still works."""

    async def get(self, *_groups: str, **_named: str) -> None:
        self.set_status(204)


def application(app: App) -> Application:
    routes: dict[str, type[_Guarded]] = {
        f"/(?:{SCREENS})?": _Screen,
        r"/gobbitsch\.(css|js)": _Static,
        "/socket": _Socket,
        "/door": _KeyCheck,
        rf"/voila/render/({'|'.join(LANGUAGES)})/({SCREENS}|workshop)\.ipynb": _Notebook,
        ".*": _Elsewhere,
    }
    return Application(
        [(pattern, handler, {"app": app}) for pattern, handler in routes.items()],
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_ping_interval=_PING,
        log_function=lambda _handler: None,  # An address may hold the token and children's names.
    )
