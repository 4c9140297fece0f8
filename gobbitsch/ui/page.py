"""One open page: hands a browser's messages to a screen, and the screen's view back."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.ui.actions import Action, Choose, Go, Write
from gobbitsch.ui.address import HOME, Address
from gobbitsch.ui.board import BoardView, Clip, keyframes
from gobbitsch.ui.media import SentMedia
from gobbitsch.ui.messages import (
    Message,
    effect_message,
    note_device,
    offered_action,
    whole_characters,
)
from gobbitsch.ui.notices import CloseNotice, HideUnsaved, Notice, Notices, RetryJobs
from gobbitsch.ui.rendering import Rendering
from gobbitsch.ui.screen import Device, Screen, Services, View
from gobbitsch.ui.tasks import Clock, Tasks, Worker
from gobbitsch.ui.url_state import Lasting, UrlPart

log = logging.getLogger("gobbitsch")

Send: TypeAlias = Callable[[Message], None]


class Host(NamedTuple):
    """What a host gives a page. Without `paint`, a board's figures are part of the HTML."""

    store: Store
    clock: Clock
    worker: Worker
    open_screen: Callable[[Services], Screen]
    lang: str
    has_home: bool = True
    paint: Callable[[BoardView | None], None] | None = None
    if_silent: str = N_(
        "The connection is lost. Is Gobbitsch still running? This page keeps trying."
    )


@dataclass(frozen=True)
class Frame(View):
    template: ClassVar = "ui/templates/frame.html"
    screen: View | None
    home: Go | None
    notices: tuple[Notice, ...]
    is_unsaved: bool
    if_silent: str


class Page:
    """Joins a screen to a browser. While no browser is attached, timers and results wait."""

    services: Services

    def __init__(self, host: Host, address: Address) -> None:
        self.screen: Screen | None = None
        self._host = host
        self._send: Send | None = None
        self._waiting: list[Callable[[], None]] = []
        self._is_running = False
        self._device = Device()
        self._tasks = Tasks(host.clock, host.worker, self._run_later)
        self._store = host.store
        self._was_unsaved = False
        self.offers: dict[str, Action] = {}
        self._sent = SentMedia()
        self._clip: Clip | None = None
        host.store.watchers.append(self._follow)
        self._guarded(lambda: self._open(address))
        self._place = self._current_place()

    def attach(self, send: Send) -> None:
        self._send = send

    def detach(self) -> None:
        self._send = None

    def close(self) -> None:
        self.detach()
        self._tasks.cancel_all()
        self._store.watchers.remove(self._follow)

    def receive(self, message: Message) -> None:
        """Handle a message from the browser, and send exactly one answer."""
        self._guarded(lambda: self._heed(message))
        self._update(answers=str(message.get("id"))[:40], may_push="do" in message)
        while self._waiting and self._send:
            self._run_later(self._waiting.pop(0))

    def show_again(self) -> None:
        """Send the view again, after a change that only the host knows of."""
        self._update()

    def show_error(self, error: Exception) -> None:
        """Show an error that the host has met, such as one in a user's callback."""
        self._report(error)
        self._update()

    def _heed(self, message: Message) -> None:
        note_device(self._device, message.get("device"))
        if message.get("hello"):
            self._sent = SentMedia()
        elif isinstance(back := message.get("back"), str):
            address = Address.parse(whole_characters(back))
            UrlPart(address).state(Lasting()).put(self.services.lasting.texts())
            self._open(address)
        elif action := offered_action(message, self.offers):
            self._notices.handle(action, self.screen)
            self._handle(action)

    def _handle(self, action: Action) -> None:
        address = self.services.address
        match action:
            case Go():
                self._open(Address.parse(action.address))
                return
            case CloseNotice() | HideUnsaved() | RetryJobs():
                return
            case Choose():
                address.change(dict(action.texts))
                if action.reopens:
                    self._open(address)
                    return
            case Write(name):
                address.change({name: action.text})
        if self.screen:
            self.screen.handle(action)

    def _open(self, address: Address) -> None:
        host = self._host
        if self.screen and address is not self.services.address:
            self.screen.leave()
        self._tasks.cancel_all()
        asked = UrlPart(address).state(Lasting()).now.lang
        _ = Translator(asked if asked in LANGUAGES else host.lang)
        self.services = Services(host.store, host.clock, self._tasks, _, address, self._device)
        self.screen = None
        self._notices = Notices(self.services)
        self.screen = host.open_screen(self.services)
        self._store.watchers.remove(self._follow)
        self._store = self.services.store  # A pupil's table has a store of its own.
        self._store.watchers.append(self._follow)

    # Timers, jobs and other pages

    def _run_later(self, work: Callable[[], None]) -> None:
        if self._send:
            self._guarded(work)
            self._update()
        else:
            self._waiting.append(work)

    def _follow(self, key: Key) -> None:
        screen = self.screen
        if self._is_running or self._tasks.is_busy("follow"):
            return
        if screen and screen.shows(key):
            self._tasks.later("follow", screen.follows_after, screen.follow)
        elif self._was_unsaved != bool(self._store.refusal):
            self._tasks.later("notices", 0, lambda: None)

    def _guarded(self, work: Callable[[], None]) -> None:
        self._is_running = True
        try:
            work()
        except Exception as error:
            self._report(error)
            if self.screen and not isinstance(error, GobbitschError):
                self.screen.recover()
        finally:
            self._is_running = False

    def _report(self, error: Exception) -> None:
        _ = self.services.translator
        if isinstance(error, GobbitschError):
            self.services.notice = error.describe(_)
            return
        log.error("Unexpected error", exc_info=error)
        self.services.notice = _("Oops, something went wrong. Nothing is lost.")
        self._notices.details = "".join(traceback.format_exception(error))

    # The answer

    def _update(self, answers: str | None = None, *, may_push: bool = False) -> None:
        if self._send:
            moved = self._place != self._current_place()
            self._place = self._current_place()
            self._send(self._message() | {"answers": answers, "push": moved and may_push})
        self._store.keep_trying(self._host.clock.later)

    def _current_place(self) -> tuple[str, str]:
        return self.services.address.screen, self.screen.place if self.screen else ""

    def _render(self, screen: View | None) -> Rendering:
        services = self.services
        _ = services.translator
        store = services.store
        is_away = self._host.has_home and services.address.screen != HOME
        home = services.go(HOME) if is_away else None
        self._was_unsaved = bool(store.refusal)
        notices = self._notices.view(self.screen)
        frame = Frame(screen, home, notices, self._was_unsaved, _(self._host.if_silent))
        on_canvas = self._host.paint is not None
        return Rendering(frame, _, on_canvas=on_canvas, in_browser=store.disk.is_in_browser)

    def _message(self) -> Message:
        try:
            rendering = self._render(self.screen.view() if self.screen else None)
        except Exception as error:
            self._report(error)
            rendering = self._render(None)
        self.offers = rendering.offers
        services = self.services
        effects = [effect_message(effect, rendering.media) for effect in services.effects]
        services.effects.clear()
        media, forget = self._sent.catch_up(rendering.media)
        return {
            "html": rendering.html,
            "media": media,
            "forget": forget,
            "effects": [*self._show_board(rendering.board), *effects],
            "address": str(services.address),
            "lang": services.translator.lang,
            "title": self.screen.title if self.screen else "",
        }

    def _show_board(self, board: BoardView | None) -> list[Message]:
        if self._host.paint:
            self._host.paint(board)
            return []
        clip = board.clip if board else None
        if clip is self._clip:
            return []
        self._clip = clip
        if not clip:
            return [{"kind": "Animate", "seconds": 0, "keyframes": {}}]
        return [{"kind": "Animate", "seconds": clip.seconds, "keyframes": keyframes(clip)}]
