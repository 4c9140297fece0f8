"""The clock and the worker of a host that runs on an asyncio loop."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

from gobbitsch.ui.tasks import Cancel, Job


class LoopClock:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def now(self) -> datetime:
        return datetime.now()

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._loop.call_later(seconds, callback).cancel


class ThreadWorker:
    """Runs each job in a thread. The loop starts it, so a script without a loop starts none."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def start(
        self,
        job: Job[Any],
        on_slice: Callable[[Any], None],
        on_end: Callable[[Exception | None], None],
    ) -> Cancel:
        cancelled = threading.Event()
        tell = self._loop.call_soon_threadsafe

        def work() -> None:
            failure = run_job(job, lambda result: tell(on_slice, result), cancelled)
            with suppress(RuntimeError):  # The loop has closed.
                tell(on_end, failure)

        tell(threading.Thread(target=work, daemon=True).start)
        return cancelled.set


def run_job(
    job: Job[Any], on_slice: Callable[[Any], object], cancelled: threading.Event
) -> Exception | None:
    try:
        slices = job()
        while not cancelled.is_set():
            on_slice(next(slices))
    except StopIteration:
        pass
    except Exception as error:
        return error
    return None
