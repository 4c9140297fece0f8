"""Where a server listens: on loopback, behind a token."""

import os
import secrets
import socket
import threading
import webbrowser
from dataclasses import dataclass, field

from gobbitsch.game.errors import N_, GobbitschError
from gobbitsch.words.translator import Words

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Address:
    port: int
    token: str = field(default_factory=lambda: secrets.token_hex(24))

    def url(self, page: str = "") -> str:
        return f"http://{LOOPBACK}:{self.port}/{page}?token={self.token}"


def free_address(port: int | None, usual: int) -> Address:
    """On the port that was asked for, or else on the usual one, or else on any."""
    for candidate in (usual, 0) if port is None else (port,):
        with socket.socket() as probe:
            if os.name != "nt":  # as the server will, or a port stays taken for a minute after use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((LOOPBACK, candidate))
            except (OSError, OverflowError):
                continue
            return Address(probe.getsockname()[1])
    raise GobbitschError(N_("Port {port} is taken or not allowed. Choose another."), port=port)


def announce(url: str, _: Words, *, browser: bool) -> None:
    print(_("Gobbitsch is ready. Open it at:"), f"\n\n    {url}\n")
    print(_("Keep this window open while you play. Ctrl-C stops the game."), flush=True)
    if browser:  # some browsers block their caller until they are closed
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
