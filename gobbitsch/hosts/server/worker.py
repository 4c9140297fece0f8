"""A second process for slow work, so that no search or PDF keeps a click waiting.

It starts with the first job. Both directions are streams of pickles between our own two processes.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import IO, Any

from gobbitsch.hosts.loop import run_job
from gobbitsch.ui.tasks import Cancel, Job, Listener, portable


class _Sender:
    """Writes on a thread of its own, since a full pipe would block."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe
        self._thread = ThreadPoolExecutor(1)

    def send(self, *message: object) -> None:
        self._thread.submit(self._write, pickle.dumps(message))

    def _write(self, data: bytes) -> None:
        self._pipe.write(data)
        self._pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):  # the other process has ended
        while True:
            yield pickle.load(pipe)


class ProcessWorker:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._numbers = count()
        self._listeners: dict[int, Listener] = {}
        self._sender: _Sender | None = None

    def start(
        self,
        job: Job[Any],
        on_slice: Callable[[Any], None],
        on_end: Callable[[Exception | None], None],
    ) -> Cancel:
        number = next(self._numbers)
        sender = self._sender or self._launch()
        sender.send(number, job)
        self._listeners[number] = Listener(on_slice, on_end)
        return lambda: sender.send(number, None)

    def _launch(self) -> _Sender:
        # -P: a file in the current folder must not stand in for a library.
        command = [sys.executable, "-P", "-m", __name__]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin
        threading.Thread(target=self._listen, args=(process,), daemon=True).start()
        self._sender = _Sender(process.stdin)
        return self._sender

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with suppress(RuntimeError):  # the loop has closed
            for message in _messages(process.stdout):
                self._loop.call_soon_threadsafe(self._hear, *message)
            self._loop.call_soon_threadsafe(self._give_up, process.wait())

    def _hear(self, number: int, is_end: bool, result: Any) -> None:
        if is_end:
            self._listeners.pop(number).on_end(result)
        else:
            self._listeners[number].on_slice(result)

    def _give_up(self, status: int) -> None:
        """The next job starts a new process."""
        self._sender = None
        for number in list(self._listeners):
            self._hear(number, True, RuntimeError(f"The worker ended with status {status}."))


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if hasattr(os, "nice"):
        os.nice(5)
    sender = _Sender(sys.stdout.buffer)
    sys.stdout = sys.stderr
    cancels: dict[int, threading.Event] = {}

    def work(number: int, job: Job[Any]) -> None:
        error = run_job(job, lambda result: sender.send(number, False, result), cancels[number])
        del cancels[number]
        sender.send(number, True, portable(error))

    for number, job in _messages(sys.stdin.buffer):
        if job:
            cancels[number] = threading.Event()
            threading.Thread(target=work, args=(number, job), daemon=True).start()
        elif cancel := cancels.get(number):
            cancel.set()
    os._exit(0)  # at once, whatever is still being worked on


if __name__ == "__main__":
    _serve()
