"""A second Python for heavy jobs, and the way to it. Jobs and results travel as pickles."""

import base64
import json
import pickle
from functools import partial
from itertools import count
from typing import Any

from gobbitsch.base.errors import N_
from gobbitsch.hosts.loop import SliceWorker
from gobbitsch.hosts.site.browser.timers import Timers
from gobbitsch.ui.messages import Message
from gobbitsch.ui.tasks import Cancel, Heavy, Job, Listener, WorkerLostError, portable


class Helper:
    def __init__(self) -> None:
        self._timers = Timers()
        self._cancels: dict[int, Cancel] = {}
        self._results: list[Message] = []

    def handle(self, text: str) -> str:
        """Take an order or a tick. The answer has `results`, and the `wait` until the next tick."""
        match json.loads(text):
            case {"number": number, "job": job}:
                listener = Listener(partial(self._tell, number), partial(self._end, number))
                self._cancels[number] = SliceWorker(self._timers).start(_loads(job), listener)
            case {"number": number}:
                self._cancels.pop(number, lambda: None)()
            case _:
                self._timers.run_next()
        answer = json.dumps({"results": self._results, "wait": self._timers.wait})
        self._results.clear()
        return answer

    def _tell(self, number: int, result: object) -> None:
        self._results.append({"number": number, "slice": _dumps(result)})

    def _end(self, number: int, error: Exception | None) -> None:
        del self._cancels[number]
        self._results.append({"number": number, "end": _dumps(portable(error))})


class SiteWorker:
    """Light jobs run between clicks. Heavy ones wait in `orders`, to be taken to the helper."""

    def __init__(self, timers: Timers) -> None:
        self.orders: list[Message] = []
        self._nearby = SliceWorker(timers)
        self._numbers = count()
        self._listeners: dict[int, Listener] = {}

    def start(self, job: Job[Any], listener: Listener) -> Cancel:
        if not isinstance(job, Heavy):
            return self._nearby.start(job, listener)
        number = next(self._numbers)
        self._listeners[number] = listener
        self.orders.append({"number": number, "job": _dumps(job), "needs": job.needs})
        return partial(self._cancel, number)

    def hear(self, result: Message) -> None:
        match result:
            case {"number": number, "slice": data} if number in self._listeners:
                self._listeners[number].on_slice(_loads(data))
            case {"number": number, "end": data} if number in self._listeners:
                self._listeners.pop(number).on_end(_loads(data))
            case {"lost": True}:
                cause = N_("A part of Gobbitsch didn’t load. Check the connection.")
                for number in list(self._listeners):
                    if listener := self._listeners.pop(number, None):
                        listener.on_end(WorkerLostError(cause))

    def _cancel(self, number: int) -> None:
        if self._listeners.pop(number, None):
            self.orders.append({"number": number})


def _dumps(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _loads(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))
