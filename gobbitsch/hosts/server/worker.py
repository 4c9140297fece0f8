"""A second process for slow work, so that no search or PDF keeps a click waiting.

It starts with the first job, and ends when its connection to the server closes.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import Any

from gobbitsch.base.errors import N_
from gobbitsch.hosts.loop import run_job
from gobbitsch.ui.tasks import Cancel, Job, Listener, WorkerLostError, portable


class _Line:
    """One end of the connection. It sends on a thread of its own, since a full pipe would block."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._sender = ThreadPoolExecutor(1)

    def send(self, *message: object) -> None:
        self._sender.submit(self._connection.send_bytes, pickle.dumps(message))

    def messages(self) -> Iterator[Any]:
        with suppress(EOFError, OSError):  # The other process has ended.
            while True:
                yield self._connection.recv()


class ProcessWorker:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._numbers = count()
        self._listeners: dict[int, Listener] = {}
        self._line: _Line | None = None

    def start(self, job: Job[Any], listener: Listener) -> Cancel:
        number = next(self._numbers)
        line = self._line or self._launch()
        line.send(number, job)
        self._listeners[number] = listener
        return lambda: line.send(number, None)

    def _launch(self) -> _Line:
        os.environ["PYTHONSAFEPATH"] = "1"  # No file in this folder may stand in for a library.
        spawning = multiprocessing.get_context("spawn")
        ours, theirs = spawning.Pipe()
        with theirs:
            spawning.Process(target=_serve, args=(theirs,), daemon=True).start()
        self._line = _Line(ours)
        threading.Thread(target=self._listen, args=(self._line,), daemon=True).start()
        return self._line

    def _listen(self, line: _Line) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            for message in line.messages():
                self._loop.call_soon_threadsafe(self._hear, *message)
            self._loop.call_soon_threadsafe(self._give_up)

    def _hear(self, number: int, is_end: bool, result: Any) -> None:
        if is_end:
            self._listeners.pop(number).on_end(result)
        else:
            self._listeners[number].on_slice(result)

    def _give_up(self) -> None:
        """Tell all jobs that the process has ended. The next job starts a new one."""
        self._line = None
        for number in list(self._listeners):
            self._hear(number, True, WorkerLostError(N_("A part of Gobbitsch has stopped.")))


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    if hasattr(os, "nice"):
        os.nice(5)
    line = _Line(connection)
    cancels: dict[int, threading.Event] = {}

    def work(number: int, job: Job[Any]) -> None:
        error = run_job(job, lambda result: line.send(number, False, result), cancels[number])
        del cancels[number]
        line.send(number, True, portable(error))

    for number, job in line.messages():
        if job:
            cancels[number] = threading.Event()
            threading.Thread(target=work, args=(number, job), daemon=True).start()
        elif cancel := cancels.get(number):
            cancel.set()
    os._exit(0)  # Nobody waits for the jobs that are still running.
