"""Runs a widget's callbacks and animations, and shows their errors, which would vanish."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from html import escape

from ipywidgets import HTML

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.translator import Translator

log = logging.getLogger("gobbitsch")


def _running_loop() -> asyncio.AbstractEventLoop | None:
    with suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None


class Guard:
    """`notice` tells of the latest error. `recover` mends the widget after an unexpected one."""

    def __init__(self, words: Translator, recover: Callable[[], None] = lambda: None) -> None:
        self.notice = HTML().add_class("gob-notice")
        self._ = words
        self._recover = recover
        self._loop = _running_loop()
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def can_animate(self) -> bool:
        return self._loop is not None

    def wrap(self, action: Callable[[], object]) -> Callable[..., None]:
        """`action` as a callback, which ignores its arguments."""

        def run() -> None:
            self.notice.value = ""
            try:
                action()
            except Exception as error:
                self._report(error)

        def callback(*_: object) -> None:
            if self._loop and _running_loop() is not self._loop:  # a front end with subshells
                self._loop.call_soon_threadsafe(run)
            else:
                run()

        return callback

    def start(self, work: Coroutine[None, None, None], lane: str = "main") -> None:
        """Run one task at a time in each lane: the next cancels the last."""
        assert self._loop
        self.cancel(lane)
        self._tasks[lane] = self._loop.create_task(work)
        self._tasks[lane].add_done_callback(self._finished)

    def cancel(self, lane: str = "main") -> None:
        if task := self._tasks.pop(lane, None):
            task.cancel()

    def say(self, message: str, details: str = "") -> None:
        _ = self._
        summary = _("Details")
        more = f"<details><summary>{summary}</summary><pre>{escape(details)}</pre></details>"
        self.notice.value = f'<div role="alert">{escape(message)}{more if details else ""}</div>'

    def _finished(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._report(error)

    def _report(self, error: BaseException) -> None:
        _ = self._
        if isinstance(error, GobbitschError):
            self.say(error.describe(_))
            return
        log.error("Unexpected error", exc_info=error)
        details = "".join(traceback.format_exception(error))
        self.say(_("Oops, something went wrong. Nothing is lost."), details)
        try:
            self._recover()
        except Exception:
            log.exception("Recovering failed too")
