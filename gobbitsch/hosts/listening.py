"""Where a server listens: always behind a token, and on loopback unless the user asks otherwise."""

import os
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address

from gobbitsch.base.errors import N_, GobbitschError

LOOPBACK = "127.0.0.1"
_NOWHERE = ("192.0.2.1", 9)  # This address is reserved for examples.
_FOR_THIS_COMPUTER = {"0.0.0.0": LOOPBACK, "::": "::1"}


@dataclass(frozen=True)
class Listening:
    host: str
    port: int
    token: str = field(default_factory=lambda: secrets.token_hex(24))

    def url(self, page: str = "") -> str:
        """The link for a browser on this computer."""
        return self._url(_FOR_THIS_COMPUTER.get(self.host, self.host), page)

    def shared_urls(self) -> list[str]:
        """The links for other devices. The one that is most likely to work comes first."""
        host = ip_address(self.host)
        hosts = own_addresses(host.version) if host.is_unspecified else [self.host]
        if len(hosts) > 1:  # A virtual machine or a hotspot may have an address in 192.168 too.
            usual = _on_the_default_route()
            hosts.sort(key=lambda each: each != usual)
        return [self._url(each, "") for each in hosts]

    def _url(self, host: str, page: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self.port}/{page}?token={self.token}"


def own_addresses(version: int = 4) -> list[str]:
    """The addresses of this computer's network cards. Home routers hand out 192.168 first."""
    import psutil

    family = socket.AF_INET if version == 4 else socket.AF_INET6
    cards = psutil.net_if_stats()
    found = [
        ip_address(entry.address)
        for card, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and (card not in cards or cards[card].isup)
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), each))


def _on_the_default_route() -> str | None:
    """This computer's address towards its router. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def free_port(port: int | None, usual: int, host: str = LOOPBACK) -> Listening:
    """Find where to listen: on the port that was asked for, or on the usual one, or on any."""
    host = _own(host)
    for candidate in (usual, 0) if port is None else (port,):
        if not _answers(host, candidate) and (bound := _bound(host, candidate)):
            return Listening(host, bound)
    raise GobbitschError(N_("Port {port} is taken or not allowed. Choose another."), port=port)


def _own(typed: str) -> str:
    """Check that a text is an address of this computer. Looking up a name would use the network."""
    text = typed.strip().strip("[]")
    with suppress(ValueError):
        host = str(ip_address(LOOPBACK if text.lower() == "localhost" else text))
        if _bound(host, 0):
            return host
    cause = N_("“{typed}” is not an address of this computer. These are: {addresses}.")
    known = ", ".join([*own_addresses(), LOOPBACK])
    raise GobbitschError(cause, typed=typed, addresses=known).at(key="--host")


def _answers(host: str, port: int) -> bool:
    """Whether a program listens there. On Windows and macOS, binding the port may not tell."""
    address = _FOR_THIS_COMPUTER.get(host, host), port
    with suppress(OSError, OverflowError), socket.create_connection(address, timeout=0.1):
        return True
    return False


def _bound(host: str, port: int) -> int | None:
    """The port that a server would get."""
    family = socket.AF_INET6 if isinstance(ip_address(host), IPv6Address) else socket.AF_INET
    with suppress(OSError, OverflowError), socket.socket(family) as probe:
        if os.name != "nt":  # The server does so too. Otherwise a used port is taken for a minute.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        return int(probe.getsockname()[1])
    return None
