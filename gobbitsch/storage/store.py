"""One store for all that must survive a reload: small, versioned JSON files."""

import json
import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from gobbitsch.files import FileError, refusal, write_whole
from gobbitsch.game.errors import N_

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

    def save(self, name: str, content: dict[str, Any]) -> None:
        path = self.path(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise refusal(error, path.parent) from error
        text = json.dumps({"format": self.format, **content}, ensure_ascii=False, indent=1)
        write_whole(path, text.encode(errors="backslashreplace"))

    def load(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        """What `read` makes of a file, or None without one.

        A file that can't be used is renamed before it is refused, so that no save replaces it.
        """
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
        aside = path.with_suffix(f".{secrets.token_hex(3)}.kept")
        try:
            path.rename(aside)
        except OSError as error:
            raise refusal(error, path) from error
        raise FileError(cause, name=aside.name).at(file=str(path))
