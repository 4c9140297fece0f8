"""Waiting and slow work. A host brings the clock and the worker, and tests bring their own."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from gobbitsch.base.errors import GobbitschError

T = TypeVar("T")
Cancel: TypeAlias = Callable[[], object]
Job: TypeAlias = Callable[[], Iterator[T]]
"""Slow work in slices, each of which gives a result. It may be pickled, and run elsewhere."""


class Listener(NamedTuple):
    on_slice: Callable[[Any], None]
    on_end: Callable[[Exception | None], None]


def portable(error: Exception | None) -> Exception | None:
    """For the way back from another Python, on which an error would lose its traceback."""
    if error is None or isinstance(error, GobbitschError):
        return error
    return RuntimeError("".join(traceback.format_exception(error)))


class Clock(Protocol):
    def now(self) -> datetime: ...

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...


class Worker(Protocol):
    def start(
        self,
        job: Job[Any],
        on_slice: Callable[[Any], None],
        on_end: Callable[[Exception | None], None],
    ) -> Cancel:
        """The callbacks come later, never from inside this call."""


@dataclass(frozen=True)
class Heavy(Generic[T]):
    """A job whose slices are too long for a click to wait for. A host without threads must know."""

    job: Job[T]
    needs: Literal["printing", "spreadsheets"] | None = None  # libraries that the site loads late

    def __call__(self) -> Iterator[T]:
        return self.job()


def one_slice(function: Callable[..., T], *arguments: object) -> Job[T]:
    return partial(_call, function, *arguments)


def _call(function: Callable[..., T], *arguments: object) -> Iterator[T]:
    yield function(*arguments)


class Tasks:
    """A page's timers and jobs. Each lane has one at a time: the next cancels the last.

    `run` is the page's way to call back into its screen.
    """

    def __init__(
        self, clock: Clock, worker: Worker, run: Callable[[Callable[[], None]], None]
    ) -> None:
        self._clock = clock
        self._worker = worker
        self._run = run
        self._lanes: dict[str, tuple[object, Cancel]] = {}

    def is_busy(self, lane: str) -> bool:
        return lane in self._lanes

    def later(self, lane: str, seconds: float, callback: Callable[[], None]) -> None:
        task = object()

        def end() -> None:
            del self._lanes[lane]
            callback()

        self.cancel(lane)
        self._lanes[lane] = task, self._clock.later(seconds, self._unless_gone(lane, task, end))

    def work(
        self,
        lane: str,
        job: Job[T],
        on_slice: Callable[[T], None],
        on_end: Callable[[], None] = lambda: None,
    ) -> None:
        task = object()

        def end(error: Exception | None) -> None:
            del self._lanes[lane]
            if error:
                raise error
            on_end()

        self.cancel(lane)
        callbacks = self._unless_gone(lane, task, on_slice), self._unless_gone(lane, task, end)
        self._lanes[lane] = task, self._worker.start(job, *callbacks)

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if lane in self._lanes:
                _task, cancel = self._lanes.pop(lane)
                cancel()

    def cancel_all(self) -> None:
        self.cancel(*self._lanes)

    def _unless_gone(
        self, lane: str, task: object, callback: Callable[..., None]
    ) -> Callable[..., None]:
        """A result may already be on its way when its task is cancelled."""

        def call(*results: object) -> None:
            if lane in self._lanes and self._lanes[lane][0] is task:
                callback(*results)

        return lambda *results: self._run(partial(call, *results))
