"""Lets computer players and the coach think in a thread, so that the page stays responsive."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from ipywidgets import HTML

from gobbitsch.base.translator import Translator
from gobbitsch.computer.champion import warm_up

T = TypeVar("T")


@cache
def _thread() -> ThreadPoolExecutor:
    """One for all tables: a thought that is no longer wanted is dropped before it starts."""
    return ThreadPoolExecutor(1, "gobbitsch")


async def think(thought: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thread(), thought)


async def think_first(
    warm_up: Callable[[Callable[[], None]], None], announce: Callable[[], None]
) -> None:
    """Load a kernel in the thread. If it must be compiled, `announce` is called in the loop."""
    loop = asyncio.get_running_loop()

    def pass_on() -> None:
        loop.call_soon_threadsafe(announce)

    await think(lambda: warm_up(pass_on))


class Brain:
    """Loads the champion's kernel on demand. `status` says so meanwhile."""

    def __init__(self, words: Translator) -> None:
        self.status = HTML().add_class("gob-status")
        self._ = words
        self._waking: asyncio.Future[None] | None = None

    async def think(self, thought: Callable[[], T]) -> T:
        if not self._waking or (self._waking.done() and self._waking.exception()):
            self._waking = asyncio.ensure_future(self._wake())
        await asyncio.shield(self._waking)
        return await think(thought)

    async def _wake(self) -> None:
        _ = self._
        learning = _("The queen is learning the game. That takes a moment, the first time only.")
        self._say(_("The queen is waking up …"))
        try:
            await think_first(warm_up, lambda: self._say(learning))
        finally:
            self.status.value = ""

    def _say(self, text: str) -> None:
        self.status.value = f'<p role="status">{text}</p>'
