"""Waiting and slow work. A host brings the clock and the worker, and tests bring their own."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import chain, repeat
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from gobbitsch.base.errors import GobbitschError

T = TypeVar("T")
Cancel: TypeAlias = Callable[[], object]
Job: TypeAlias = Callable[[], Iterator[T]]
"""Slow work in slices, each of which gives a result. It may be pickled, and run elsewhere."""


_RETRY_PAUSES = (1, 5, 15)  # seconds; the last one is repeated


class WorkerLostError(GobbitschError):
    """The process that ran a job has ended, or didn't load. The job itself may be sound."""


class Listener(NamedTuple):
    """Gets each result of a job, and at its end the error that stopped it, or None."""

    on_slice: Callable[[Any], None]
    on_end: Callable[[Exception | None], None]


def portable(error: Exception | None) -> Exception | None:
    """Make an error fit to be sent to another process, with its traceback as its text."""
    if error is None or isinstance(error, GobbitschError):
        return error
    return RuntimeError("".join(traceback.format_exception(error)))


class Clock(Protocol):
    def now(self) -> datetime: ...

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...


class Worker(Protocol):
    def start(self, job: Job[Any], listener: Listener) -> Cancel:
        """Start a job. The listener is called later, and never from inside this call."""


@dataclass(frozen=True)
class Heavy(Generic[T]):
    """A job whose slices would keep a click waiting. The site gives it to a second worker."""

    job: Job[T]
    needs: Literal["printing", "spreadsheets"] | None = None  # The site loads these late.

    def __call__(self) -> Iterator[T]:
        return self.job()


def one_slice(function: Callable[..., T], *arguments: object) -> Job[T]:
    return partial(_call, function, *arguments)


def _call(function: Callable[..., T], *arguments: object) -> Iterator[T]:
    yield function(*arguments)


class Tasks:
    """A page's timers and jobs. Each has a name, its lane, and cancels the last one of that name.

    Every callback goes through `run`, with which the page catches errors and sends the new view.
    """

    def __init__(
        self, clock: Clock, worker: Worker, run: Callable[[Callable[[], None]], None]
    ) -> None:
        self._clock = clock
        self._worker = worker
        self._run = run
        self._lanes: dict[str, tuple[object, Cancel]] = {}
        self._lost: dict[str, tuple[WorkerLostError, Callable[[], None]]] = {}

    @property
    def loss(self) -> WorkerLostError | None:
        """Why a job has had to be started again, until that job gives a result."""
        return next((error for error, _retry in self._lost.values()), None)

    def retry_now(self) -> None:
        for _error, retry in list(self._lost.values()):
            retry()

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
        """If the job's worker is lost, the job is started again until it gets through."""
        pauses = chain(_RETRY_PAUSES, repeat(_RETRY_PAUSES[-1]))

        def start(loss: WorkerLostError | None = None) -> None:
            task = object()
            self.cancel(lane)
            guarded = partial(self._unless_gone, lane, task)
            listener = Listener(guarded(take), guarded(end))
            self._lanes[lane] = task, self._worker.start(job, listener)
            if loss:
                self._lost[lane] = loss, partial(start, loss)

        def take(result: T) -> None:
            self._lost.pop(lane, None)
            on_slice(result)

        def end(error: Exception | None) -> None:
            del self._lanes[lane]
            self._lost.pop(lane, None)
            if isinstance(error, WorkerLostError):
                self.later(lane, next(pauses), partial(start, error))
                self._lost[lane] = error, partial(start, error)
            elif error:
                raise error
            else:
                on_end()

        start()

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            self._lost.pop(lane, None)
            if lane in self._lanes:
                _task, cancel = self._lanes.pop(lane)
                cancel()

    def cancel_all(self) -> None:
        self.cancel(*self._lanes)

    def _unless_gone(
        self, lane: str, task: object, callback: Callable[..., None]
    ) -> Callable[..., None]:
        """Wrap a callback so that it does nothing once its task has been cancelled."""

        def call(*results: object) -> None:
            if lane in self._lanes and self._lanes[lane][0] is task:
                callback(*results)

        return lambda *results: self._run(partial(call, *results))
