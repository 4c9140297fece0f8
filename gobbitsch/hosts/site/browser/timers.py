"""The clock and the worker of a Python that has no threads, and no loop of its own."""

import time
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from gobbitsch.ui.tasks import Cancel, Clock, Job


class Timers:
    """Timers without a loop. Their owner calls `run_next` once `wait` has passed."""

    def __init__(self) -> None:
        self._timers: dict[object, tuple[float, Callable[[], None]]] = {}

    def now(self) -> datetime:
        return datetime.now()

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        timer = object()
        self._timers[timer] = time.monotonic() + seconds, callback
        return lambda: self._timers.pop(timer, None)

    @property
    def wait(self) -> float | None:
        dues = [due for due, _callback in self._timers.values()]
        return max(0, min(dues) - time.monotonic()) if dues else None

    def run_next(self) -> None:
        """Run only the first timer that is due, so that a click can come between any two."""
        if self.wait == 0:
            first = min(self._timers, key=lambda timer: self._timers[timer][0])
            _due, callback = self._timers.pop(first)
            callback()


class SliceWorker:
    """Runs jobs without threads, by giving each slice a timer of its own."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def start(
        self,
        job: Job[Any],
        on_slice: Callable[[Any], None],
        on_end: Callable[[Exception | None], None],
    ) -> Cancel:
        slices = _lazily(job)
        cancel: Cancel

        def work() -> None:
            nonlocal cancel
            try:
                result = next(slices)
            except StopIteration:
                on_end(None)
            except Exception as error:
                on_end(error)
            else:
                cancel = self._clock.later(0, work)
                on_slice(result)

        cancel = self._clock.later(0, work)
        return lambda: cancel()  # noqa: PLW0108 (it changes with each slice)


def _lazily(job: Job[Any]) -> Iterator[Any]:
    yield from job()
