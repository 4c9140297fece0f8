"""The clock of a Python that has no loop of its own."""

import time
from collections.abc import Callable
from datetime import datetime

from gobbitsch.ui.tasks import Cancel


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
