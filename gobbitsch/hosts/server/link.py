"""The app's link. Its port and token outlast a restart, so that open pages and bookmarks go on."""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gobbitsch.base.files import refusal
from gobbitsch.hosts.listening import Listening, free_port

_USUAL_PORT = 8866
_FILE = "link.json"


def lasting_link(folder: Path, host: str, port: int | None, *, renew: bool) -> Listening:
    """The link of the last start. `renew` ends every link that was given out before."""
    last_port, token = _read(folder / _FILE)
    link = free_port(port, usual=last_port or _USUAL_PORT, host=host)
    return replace(link, token=token) if token and not renew else link


def keep_link(folder: Path, link: Listening, *, keeps_port: bool) -> None:
    """Save the link. `keeps_port` keeps a second app from moving the first one's saved port."""
    path = folder / _FILE
    last_port, token = _read(path)
    port = last_port if keeps_port and last_port else link.port
    if (port, link.token) == (last_port, token):
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # Only a new file gets the mode.
        with open(path, "x", encoding="ascii", opener=_for_the_user_alone) as file:
            json.dump({"format": 1, "port": port, "token": link.token}, file)
    except OSError as error:
        raise refusal(error, path) from error


def _for_the_user_alone(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _read(path: Path) -> tuple[int | None, str | None]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        content = json.loads(path.read_bytes())
        if re.fullmatch(r"[0-9a-f]{48}", content["token"]):
            return int(content["port"]), content["token"]
    return None, None
