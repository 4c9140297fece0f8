"""Ctrl-C, closing the window or shutting down stops a server."""

import asyncio
import signal
from collections.abc import Callable

from tornado.ioloop import PeriodicCallback

CTRL_C = ("SIGINT", "SIGBREAK")
OTHER_STOPS = ("SIGHUP", "SIGTERM")


def on_signals(names: tuple[str, ...], stop: Callable[[], None]) -> None:
    """Call this from the server's loop. A KeyboardInterrupt can get lost in a request's handler."""
    loop = asyncio.get_running_loop()

    def asked(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # If the loop hangs, a second signal ends it anyway.
        loop.call_soon_threadsafe(stop)

    for name in names:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # Nohup asks to ignore one.
            signal.signal(number, asked)
    PeriodicCallback(lambda: None, 500).start()  # On Windows, a sleeping loop notices no signal.
