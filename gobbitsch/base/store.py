"""The store: small, versioned JSON files, one for each thing. It deletes only when told to.

What the disk refuses stays in memory, reads like any other file, and is written when the disk
allows. Whoever changes a file reads it again first, inside `locked`.
"""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from gobbitsch.base.disk import Disk, Folder
from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, refusal

T = TypeVar("T")
Content: TypeAlias = dict[str, Any]

FOLDER_SETTING = "GOBBITSCH_DATA"
CHANGED_ELSEWHERE = N_("This was also changed elsewhere. That is kept as {name}.")


class Key(NamedTuple):
    """Where a thing is kept, such as `Key("tallies", "lesson-1")`."""

    folder: str
    name: str

    @classmethod
    def of_file(cls, file: str) -> "Key":
        folder, _slash, name = file.partition("/")
        return cls(folder, name.removesuffix(".json"))

    @property
    def file(self) -> str:
        return f"{self.folder}/{self.name}.json"


class _Unsaved(NamedTuple):
    data: bytes
    replaces: bytes | None  # what the disk held when this was first written
    time: float


def as_file(version: int, content: Content) -> bytes:
    text = json.dumps({"format": version, **content}, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace") + b"\n"


def kept_name(file: str) -> str:
    """For a file that is set aside."""
    return f"{file.removesuffix('.json')}.{secrets.token_hex(3)}.kept"


def data_folder() -> Path:
    import platformdirs

    chosen = os.environ.get(FOLDER_SETTING)
    return Path(chosen or platformdirs.user_data_dir("gobbitsch", appauthor=False)).expanduser()


@cache
def store_in(folder: Path) -> "Store":
    """One for all pages of a process, so that unsaved work outlives its page."""
    return Store(Folder(folder))


class Store:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.watchers: list[Callable[[Key], None]] = []
        self.set_aside_notes: dict[Key, FileError] = {}
        self._unsaved: dict[Key, _Unsaved] = {}
        self._refusals: dict[Key, FileError] = {}
        self._unusable: set[Key] = set()

    @property
    def refusal(self) -> FileError | None:
        """Why some work is not on the disk."""
        return next(iter(self._refusals.values()), self.disk.late_refusal)

    def place(self, key: Key) -> str:
        return self.disk.place(key.file)

    def names(self, folder: str) -> dict[str, float]:
        """With the times at which they were saved, newest first."""
        files = self.disk.times(folder).items()
        times = {Key.of_file(file).name: saved for file, saved in files if file.endswith(".json")}
        times |= {
            key.name: each.time for key, each in self._unsaved.items() if key.folder == folder
        }
        return dict(sorted(times.items(), key=lambda item: (item[1], item[0]), reverse=True))

    def keys(self, folder: str) -> set[Key]:
        return {Key(folder, name) for name in self.names(folder)}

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

    def write(self, key: Key, data: bytes, made: float | None = None) -> None:
        with self.locked():
            if key in self._unsaved:
                replaces = self._unsaved[key].replaces
            else:
                replaces = None
                with suppress(FileError):  # writing will run into it too
                    replaces = None if key in self._unusable else self._on_disk(key)
            self._unsaved[key] = _Unsaved(data, replaces, time.time() if made is None else made)
            self._save(key)
        self.tell_watchers(key)

    def tell_watchers(self, key: Key) -> None:
        for watcher in list(self.watchers):
            watcher(key)

    def replace(self, key: Key, data: bytes) -> None:
        """Like `write`, but what was there is set aside, without a note."""
        with self.locked():
            self.save_again()
            self.set_aside(key, CHANGED_ELSEWHERE)
            self.set_aside_notes.pop(key, None)
            self.write(key, data)

    def save_again(self) -> None:
        with self.locked():
            for key in list(self._unsaved):
                self._save(key)

    def remove(self, key: Key) -> None:
        self._unsaved.pop(key, None)
        self._refusals.pop(key, None)
        try:
            self.disk.remove(key.file)
        except OSError as error:
            raise refusal(error, self.place(key)) from error

    def move(self, key: Key, folder: str, name: str = "") -> Key:
        moved = Key(folder, name or key.name)
        try:
            if key not in self._unsaved or self._unsaved[key].replaces is not None:
                self.disk.rename(key.file, moved.file)
        except OSError as error:
            raise refusal(error, self.place(key)) from error
        if key in self._unsaved:
            self._unsaved[moved] = self._unsaved.pop(key)
            self._refusals[moved] = self._refusals.pop(key)
        return moved

    def set_aside(self, key: Key, cause: str) -> None:
        """Rename a file so that nothing replaces or lists it, and leave a note that says so."""
        kept = kept_name(key.file)
        known = key in self._unusable
        try:
            self.disk.rename(key.file, kept)
            self._unusable.discard(key)
        except OSError:
            self._unusable.add(key)
            if known:
                return
            kept = key.file
        self.note_set_aside(key, cause, kept)

    def note_set_aside(self, key: Key, cause: str, kept: str) -> None:
        note = FileError(cause, name=kept.partition("/")[2])
        self.set_aside_notes[key] = note.at(file=self.place(key))

    def locked(self) -> AbstractContextManager[None]:
        return self.disk.locked()

    def _on_disk(self, key: Key) -> bytes | None:
        try:
            return self.disk.read(key.file)
        except OSError as error:
            raise refusal(error, self.place(key)) from error

    def _save(self, key: Key) -> None:
        unsaved = self._unsaved[key]
        try:
            if self._on_disk(key) not in (None, unsaved.replaces):
                self.set_aside(key, CHANGED_ELSEWHERE)
                if key in self._unusable:
                    raise FileError(N_("This file can’t be replaced.")).at(file=self.place(key))
            self.disk.write(key.file, unsaved.data, unsaved.time)
        except OSError as error:
            self._refusals[key] = refusal(error, self.disk.place(key.folder))
        except FileError as error:
            self._refusals[key] = error
        else:
            del self._unsaved[key]
            self._refusals.pop(key, None)
