"""Ctrl-C, or closing the window, stops a server."""

import asyncio
import signal
from collections.abc import Callable

from tornado.ioloop import PeriodicCallback


def stop_on_ctrl_c(stop: Callable[[], None]) -> None:
    """Call this from the server's loop. A KeyboardInterrupt can get lost in a request's handler."""
    loop = asyncio.get_running_loop()

    def asked(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one doesn't wait
        loop.call_soon_threadsafe(stop)

    for name in ("SIGINT", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # nohup asks for that
            signal.signal(number, asked)
    PeriodicCallback(lambda: None, 500).start()  # on Windows a sleeping loop notices no signal
