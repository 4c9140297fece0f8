"""A clock for an asyncio loop, and the workers that run jobs inside their page's own process."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from gobbitsch.ui.tasks import Cancel, Clock, Job, Listener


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

    def start(self, job: Job[Any], listener: Listener) -> Cancel:
        cancelled = threading.Event()
        tell = self._loop.call_soon_threadsafe

        def work() -> None:
            failure = run_job(job, lambda result: tell(listener.on_slice, result), cancelled)
            with suppress(RuntimeError):  # The loop has closed.
                tell(listener.on_end, failure)

        tell(threading.Thread(target=work, daemon=True).start)
        return cancelled.set


def run_job(
    job: Job[Any], on_slice: Callable[[Any], object], cancelled: threading.Event
) -> Exception | None:
    """Run a job to its end, or until it is cancelled. Gives the error if it has failed."""
    try:
        slices = job()
        while not cancelled.is_set():
            on_slice(next(slices))
    except StopIteration:
        pass
    except Exception as error:
        return error
    return None


class SliceWorker:
    """Runs jobs without threads, by giving each slice a timer of its own."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def start(self, job: Job[Any], listener: Listener) -> Cancel:
        slices = _lazily(job)
        cancel: Cancel

        def work() -> None:
            nonlocal cancel
            try:
                result = next(slices)
            except StopIteration:
                listener.on_end(None)
            except Exception as error:
                listener.on_end(error)
            else:
                cancel = self._clock.later(0, work)
                listener.on_slice(result)

        cancel = self._clock.later(0, work)
        return lambda: cancel()  # noqa: PLW0108 (it changes with each slice)


def _lazily(job: Job[Any]) -> Iterator[Any]:
    yield from job()
