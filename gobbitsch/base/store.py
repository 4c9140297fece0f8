"""One store for all that must survive a reload: small, versioned JSON files."""

import json
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, refusal, write_whole

T = TypeVar("T")
FOLDER_SETTING = "GOBBITSCH_DATA"


def data_folder() -> Path:
    chosen = os.environ.get(FOLDER_SETTING)
    return Path(chosen or platformdirs.user_data_dir("gobbitsch", appauthor=False)).expanduser()


@dataclass(frozen=True)
class Shelf:
    """The files of one kind, such as "tallies". `format` is the newest that is known."""

    kind: str
    format: int

    def path(self, name: str) -> Path:
        return data_folder() / self.kind / f"{name}.json"

    def written(self, content: dict[str, Any]) -> bytes:
        text = json.dumps({"format": self.format, **content}, ensure_ascii=False, indent=1)
        return text.encode(errors="backslashreplace") + b"\n"

    def save(self, name: str, content: dict[str, Any]) -> None:
        write_whole(self._made_path(name), self.written(content))

    def names(self) -> dict[str, float]:
        """With the times at which they were saved, newest first."""
        times = {}
        with suppress(OSError):
            for path in (data_folder() / self.kind).glob("*.json"):
                with suppress(OSError):  # another program may just have moved it
                    times[path.stem] = path.stat().st_mtime
        return dict(sorted(times.items(), key=lambda item: item[::-1], reverse=True))

    def take(self, path: Path, name: str) -> None:
        """Move a file here. Of two programs that try at once, one fails."""
        try:
            path.replace(self._made_path(name))
        except OSError as error:
            raise refusal(error, path) from error

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self.path(name).unlink()

    def prune(self, keep: int) -> None:
        for name in list(self.names())[keep:]:
            self.remove(name)

    def set_aside(self, name: str) -> Path:
        """Rename a file that can't be used, so that nothing replaces, lists or prunes it."""
        path = self.path(name)
        try:
            return path.rename(path.with_suffix(f".{secrets.token_hex(3)}.kept"))
        except OSError as error:
            raise refusal(error, path) from error

    def load(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        """What `read` makes of a file, or None without one. A useless file is set aside."""
        path = self.path(name)
        try:
            content = json.loads(path.read_bytes())
            if content["format"] <= self.format:
                return read(content)
            cause = N_("A newer Gobbitsch saved this. It is kept as {name}.")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise refusal(error, path) from error
        except (ValueError, LookupError, TypeError, RecursionError):
            cause = N_("This file is damaged. It is kept as {name}.")
        raise FileError(cause, name=self.set_aside(name).name).at(file=str(path))

    def _made_path(self, name: str) -> Path:
        path = self.path(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise refusal(error, path.parent) from error
        return path
