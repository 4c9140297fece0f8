"""The store: small, versioned JSON files, one for each thing. It deletes nothing.

What the disk refuses stays in memory, reads like any other file, and is written when the disk
allows. Whoever changes a file reads it again first, inside `locked`.
"""

import json
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import platformdirs
from filelock import FileLock

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, refusal, write_whole

T = TypeVar("T")
Content: TypeAlias = dict[str, Any]

FOLDER_SETTING = "GOBBITSCH_DATA"
_LOCK_PATIENCE = 2  # seconds; a write takes a hundredth of that


class Key(NamedTuple):
    """Where a thing is kept, such as `Key("tallies", "lesson-1")`."""

    folder: str
    name: str


class _Unsaved(NamedTuple):
    data: bytes
    replaces: bytes | None  # what the disk held when this was first written
    time: float


def as_file(version: int, content: Content) -> bytes:
    text = json.dumps({"format": version, **content}, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace") + b"\n"


def data_folder() -> Path:
    chosen = os.environ.get(FOLDER_SETTING)
    return Path(chosen or platformdirs.user_data_dir("gobbitsch", appauthor=False)).expanduser()


@cache
def store_in(folder: Path) -> "Store":
    """One for all pages of a process, so that unsaved work outlives its page."""
    return Store(folder)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.watchers: list[Callable[[Key], None]] = []
        self.set_aside_notes: dict[Key, FileError] = {}
        self._unsaved: dict[Key, _Unsaved] = {}
        self._refusals: dict[Key, FileError] = {}
        self._unusable: set[Key] = set()
        self._lock = FileLock(folder / ".lock", timeout=_LOCK_PATIENCE)

    @property
    def refusal(self) -> FileError | None:
        """Why some work is not on the disk."""
        return next(iter(self._refusals.values()), None)

    def path(self, key: Key) -> Path:
        return self.folder / key.folder / f"{key.name}.json"

    def names(self, folder: str) -> dict[str, float]:
        """With the times at which they were saved, newest first."""
        times = {}
        with suppress(OSError):
            for path in (self.folder / folder).glob("*.json"):
                with suppress(OSError):  # another program may just have moved it
                    times[path.stem] = path.stat().st_mtime
        times |= {
            key.name: each.time for key, each in self._unsaved.items() if key.folder == folder
        }
        return dict(sorted(times.items(), key=lambda item: (item[1], item[0]), reverse=True))

    def read(self, key: Key) -> bytes | None:
        return self._unsaved[key].data if key in self._unsaved else self._on_disk(key)

    def load(self, key: Key, newest_format: int, parse: Callable[[Content], T]) -> T | None:
        """What `parse` makes of a file, or None without one. A useless file is set aside."""
        try:
            if (data := self.read(key)) is None:
                return None
            content = json.loads(data)
            if content["format"] <= newest_format:
                return parse(content)
            cause = N_("A newer Gobbitsch saved this. It is kept as {name}.")
        except (ValueError, LookupError, TypeError, RecursionError):
            cause = N_("This file is damaged. It is kept as {name}.")
        self.set_aside(key, cause)
        return None

    def write(self, key: Key, data: bytes) -> None:
        with self.locked():
            if key in self._unsaved:
                replaces = self._unsaved[key].replaces
            else:
                replaces = None
                with suppress(FileError):  # writing will run into it too
                    replaces = None if key in self._unusable else self._on_disk(key)
            self._unsaved[key] = _Unsaved(data, replaces, time.time())
            self._save(key)
        for watcher in list(self.watchers):
            watcher(key)

    def save_again(self) -> None:
        with self.locked():
            for key in list(self._unsaved):
                self._save(key)

    def move(self, key: Key, folder: str) -> Key:
        moved = Key(folder, key.name)
        try:
            if key not in self._unsaved or self._unsaved[key].replaces is not None:
                self.path(moved).parent.mkdir(parents=True, exist_ok=True)
                self.path(key).replace(self.path(moved))
        except OSError as error:
            raise refusal(error, self.path(key)) from error
        if key in self._unsaved:
            self._unsaved[moved] = self._unsaved.pop(key)
            self._refusals[moved] = self._refusals.pop(key)
        return moved

    def set_aside(self, key: Key, cause: str) -> None:
        """Rename a file so that nothing replaces or lists it, and leave a note that says so."""
        path = self.path(key)
        kept = path.with_suffix(f".{secrets.token_hex(3)}.kept")
        known = key in self._unusable
        try:
            path.rename(kept)
            self._unusable.discard(key)
        except OSError:
            self._unusable.add(key)
            if known:
                return
            kept = path
        self.set_aside_notes[key] = FileError(cause, name=kept.name).at(file=str(path))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other processes out, such as a second notebook."""
        with ExitStack() as stack:
            with suppress(OSError):  # a disk that takes no lock takes no write either
                stack.enter_context(self._lock)
            yield

    def _on_disk(self, key: Key) -> bytes | None:
        try:
            return self.path(key).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise refusal(error, self.path(key)) from error

    def _save(self, key: Key) -> None:
        unsaved = self._unsaved[key]
        path = self.path(key)
        try:
            if self._on_disk(key) not in (None, unsaved.replaces):
                self.set_aside(key, N_("This was also changed elsewhere. That is kept as {name}."))
                if key in self._unusable:
                    raise FileError(N_("This file can’t be replaced.")).at(file=str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, unsaved.data)
        except OSError as error:
            self._refusals[key] = refusal(error, path.parent)
        except FileError as error:
            self._refusals[key] = error
        else:
            del self._unsaved[key]
            self._refusals.pop(key, None)
