"""One open page: hands a browser's messages to a screen, and the screen's view back."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.store import Key, Store
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.ui.actions import Action, Choose, CloseNotice, Go, Write
from gobbitsch.ui.address import HOME, LASTING, LESSON_BOARD, Address, UrlState
from gobbitsch.ui.board import BoardView, Clip, keyframes
from gobbitsch.ui.media import SentMedia
from gobbitsch.ui.messages import (
    Message,
    effect_message,
    note_device,
    offered_action,
    whole_characters,
)
from gobbitsch.ui.rendering import Rendering
from gobbitsch.ui.screen import Device, Screen, Services, View
from gobbitsch.ui.tasks import Cancel, Clock, Tasks, Worker

log = logging.getLogger("gobbitsch")

Send: TypeAlias = Callable[[Message], None]
_SAVE_AGAIN = 5  # seconds


class Host(NamedTuple):
    """What a host gives a page. Without `paint`, a board's figures are part of the HTML."""

    store: Store
    clock: Clock
    worker: Worker
    open_screen: Callable[[Services], Screen]
    lang: str
    has_home: bool = True
    paint: Callable[[BoardView | None], None] | None = None


@dataclass(frozen=True)
class Frame(View):
    template: ClassVar = "ui/templates/frame.html"
    screen: View | None
    home: Go | None
    notice: str
    details: str
    set_aside: tuple[str, ...]
    close: CloseNotice
    unsaved: str


class Page:
    """While no browser is attached, its timers and results wait."""

    def __init__(self, host: Host, address: Address) -> None:
        self.screen: Screen | None = None
        self._host = host
        self._send: Send | None = None
        self._waiting: list[Callable[[], None]] = []
        self._is_running = False
        self._device = Device()
        self._tasks = Tasks(host.clock, host.worker, self._run_later)
        self._saving: Cancel | None = None
        self.offers: dict[str, Action] = {}
        self._sent = SentMedia()
        self._clip: Clip | None = None
        self._details = ""
        self._guarded(lambda: self._open(address))
        self._place = self._current_place()
        host.store.watchers.append(self._follow)

    def attach(self, send: Send) -> None:
        self._send = send

    def detach(self) -> None:
        self._send = None

    def close(self) -> None:
        self.detach()
        self._tasks.cancel_all()
        self._host.store.watchers.remove(self._follow)

    def receive(self, message: Message) -> None:
        """Every message gets one answer."""
        self._guarded(lambda: self._heed(message))
        self._update(answers=str(message.get("id"))[:40], may_push="do" in message)
        while self._waiting and self._send:
            self._run_later(self._waiting.pop(0))

    def show_again(self) -> None:
        """For a change that the page can't know of."""
        self._update()

    def _heed(self, message: Message) -> None:
        note_device(self._device, message.get("device"))
        if message.get("hello"):
            self._sent = SentMedia()
        elif isinstance(back := message.get("back"), str):
            address = Address.parse(whole_characters(back))
            for name in LASTING:
                address.values.pop(name, None)
            address.values |= self.services.address.lasting()
            self._open(address)
        elif action := offered_action(message, self.offers):
            self.services.notice = ""
            self._details = ""
            self._handle(action)

    def _handle(self, action: Action) -> None:
        address = self.services.address
        choices = UrlState(address)
        match action:
            case Go():
                self._open(Address.parse(action.address))
                return
            case CloseNotice():
                for key in self._set_aside():
                    del self.services.store.set_aside_notes[key]
                return
            case Choose(name, value):
                choices.drop(name, *action.resets)
                if not action.is_usual:
                    choices.set(name, value)
                if name in ("lang", LESSON_BOARD):
                    self._open(address)
                    return
            case Write(name):
                choices.set(name, action.text)
        if self.screen:
            self.screen.handle(action)

    def _open(self, address: Address) -> None:
        host = self._host
        self._tasks.cancel_all()
        self._details = ""
        _ = Translator(UrlState(address).one_of("lang", LANGUAGES, host.lang))
        self.services = Services(host.store, host.clock, self._tasks, _, address, self._device)
        self.screen = None
        self.screen = host.open_screen(self.services)

    # Timers, jobs and other pages

    def _run_later(self, work: Callable[[], None]) -> None:
        if self._send:
            self._guarded(work)
            self._update()
        else:
            self._waiting.append(work)

    def _follow(self, key: Key) -> None:
        screen = self.screen
        is_due = self._is_running or self._tasks.is_busy("follow")
        if screen and screen.shows(key) and not is_due:
            self._tasks.later("follow", screen.follows_after, screen.follow)

    def _keep_saving(self) -> None:
        def save_again() -> None:
            self._saving = None
            self.services.store.save_again()
            self._update()

        if self.services.store.refusal and not self._saving:
            self._saving = self._host.clock.later(_SAVE_AGAIN, save_again)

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
        self._details = "".join(traceback.format_exception(error))

    # The answer

    def _update(self, answers: str | None = None, *, may_push: bool = False) -> None:
        if self._send:
            moved = self._place != self._current_place()
            self._place = self._current_place()
            self._send(self._message() | {"answers": answers, "push": moved and may_push})
            self._keep_saving()

    def _current_place(self) -> tuple[str, str]:
        return self.services.address.screen, self.screen.place if self.screen else ""

    def _set_aside(self) -> list[Key]:
        notes = self.services.store.set_aside_notes
        return [key for key in notes if self.screen and self.screen.shows(key)]

    def _render(self, screen: View | None) -> Rendering:
        services = self.services
        _ = services.translator
        store = services.store
        is_away = self._host.has_home and services.address.screen != HOME
        frame = Frame(
            screen,
            services.go(HOME) if is_away else None,
            services.notice,
            self._details,
            tuple(store.set_aside_notes[key].describe(_) for key in self._set_aside()),
            CloseNotice(),
            store.refusal.reason(_) if store.refusal else "",
        )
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
