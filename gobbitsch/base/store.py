"""The store: small, versioned JSON files, one for each thing. It deletes only when told to.

What the disk refuses stays in memory, reads like any other file, and is written when the disk
allows. A file that can't be read is left as it is, and tried again later. Whoever changes a
file reads it again first, inside `locked`.
"""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from typing import NamedTuple, TypeVar

from gobbitsch.base.disk import Disk
from gobbitsch.base.edits import EDITS, Content, Editor
from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError
from gobbitsch.base.keys import JSON, Key

T = TypeVar("T")

CHANGED_ELSEWHERE = N_("This was also changed elsewhere. That is kept as {name}.")
DAMAGED = N_("This file is damaged. It is kept as {name}.")
_DEVICE = Key("settings", "device")
_RETRY = 5  # seconds


class _Unsaved(NamedTuple):
    data: bytes
    replaces: bytes | None  # This is what the disk held when the file was first changed.
    time: float
    refusal: FileError | None = None


def as_file(version: int, content: Content) -> bytes:
    text = json.dumps({"format": version, **content}, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace") + b"\n"


def new_id() -> str:
    """An ID that no other device gives out. IDs sort by their age."""
    now = time.time()
    moment = time.strftime("%y%m%d%H%M%S", time.localtime(now))
    return f"{moment}{int(now % 1 * 1000):03}{secrets.token_hex(2)}"


class Store:
    """Calls its `watchers` when a file changes, is saved at last, or can be read again."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.watchers: list[Callable[[Key], None]] = []
        self.set_aside_notes: dict[Key, FileError] = {}
        self.unreadable: dict[Key, FileError] = {}
        self._unsaved: dict[Key, _Unsaved] = {}
        self._last_seen: dict[Key, bytes | None] = {}
        self._unusable: set[Key] = set()  # These are damaged, and could not be set aside.
        self._editors = defaultdict[Key, Editor](Editor)
        self._is_retry_due = False
        self._awaited: set[Key] = set()

    @property
    def refusal(self) -> FileError | None:
        """Why some work is not on the disk, or None if all of it is."""
        return next((each.refusal for each in self._unsaved.values()), self.disk.late_refusal)

    @cached_property
    def device_id(self) -> str:
        """Names this device's first class and first boards, before they have a file."""
        with self.locked():
            if known := self.load(_DEVICE, 1, _device_id_in):
                return known
            made = new_id()
            if _DEVICE not in self.unreadable:
                with suppress(FileError):  # Then the next start only has another ID.
                    self.disk.write(_DEVICE.file, as_file(1, {"id": made}), time.time())
            return made

    def place(self, key: Key) -> str:
        return self.disk.place(key.file)

    def locked(self) -> AbstractContextManager[None]:
        return self.disk.locked()

    # Reading

    def times(self, folder: str) -> dict[Key, float]:
        """When each file in a folder was saved, with those that are set aside."""
        files = {}
        try:
            files = self.disk.times(folder)
            self.unreadable.pop(Key.of_folder(folder), None)
        except FileError as error:
            self.unreadable[Key.of_folder(folder)] = error
        times = {key: saved for file, saved in files.items() if (key := Key.of_file(file)).is_ours}
        return times | {k: each.time for k, each in self._unsaved.items() if k.folder == folder}

    def names(self, folder: str) -> dict[str, float]:
        """The names of the things in a folder, with the times they were saved, newest first."""
        times = {key.name: saved for key, saved in self.times(folder).items() if key.ending == JSON}
        return dict(sorted(times.items(), key=lambda item: (item[1], item[0]), reverse=True))

    def read(self, key: Key) -> bytes | None:
        return self._unsaved[key].data if key in self._unsaved else self._on_disk(key)

    def load(self, key: Key, newest_format: int, parse: Callable[[Content], T]) -> T | None:
        """What `parse` makes of a file, or None without one. A damaged file is set aside."""
        try:
            data = self._latest(key)
        except FileError:
            return None
        if data is None:
            return None
        try:
            content = json.loads(data)
            if content["format"] <= newest_format:
                return parse(content)
            cause = N_("A newer Gobbitsch saved this. It is kept as {name}.")
        except (ValueError, LookupError, TypeError, RecursionError):
            cause = DAMAGED
        self.set_aside(key, cause)
        return None

    def _latest(self, key: Key) -> bytes | None:
        """Like `read`, but while a file can't be read, work goes on from its last known version."""
        if key in self._unsaved:
            return self._unsaved[key].data
        try:
            self._last_seen[key] = self._on_disk(key)
        except FileError:
            if key not in self._last_seen:
                raise
        return self._last_seen[key]

    def _on_disk(self, key: Key) -> bytes | None:
        try:
            data = self.disk.read(key.file)
        except FileError as error:
            self.unreadable[key] = error
            raise
        self.unreadable.pop(key, None)
        return data

    # Writing

    def save(self, key: Key, version: int, content: Content) -> None:
        """Write a file with its edits counted. Refuses to replace one that was never read."""
        with self.locked():
            content = {"format": version, **content}
            edits = self._editors[key].edits_after(self._latest(key), content)
            self.write(key, as_file(version, content | {EDITS: edits}))

    def write(self, key: Key, data: bytes, made: float | None = None) -> None:
        with self.locked():
            replaces = None
            if key in self._unsaved:
                replaces = self._unsaved[key].replaces
            elif key not in self._unusable:
                with suppress(FileError):  # Saving runs into it too, and reports it.
                    replaces = self._latest(key)
            self._unsaved[key] = _Unsaved(data, replaces, time.time() if made is None else made)
            self._put_on_disk(key)
        self.tell_watchers(key)

    def _put_on_disk(self, key: Key) -> None:
        unsaved = self._unsaved[key]
        try:
            if self._on_disk(key) not in (None, unsaved.replaces):
                self.set_aside(key, CHANGED_ELSEWHERE)
                if key in self._unusable:
                    raise FileError(N_("This file can’t be replaced.")).at(file=self.place(key))
            self.disk.write(key.file, unsaved.data, unsaved.time)
        except FileError as error:
            self._unsaved[key] = unsaved._replace(refusal=error)
        else:
            self._last_seen[key] = self._unsaved.pop(key).data

    def remove(self, key: Key) -> None:
        with self.locked():
            self.disk.remove(key.file)
        for notes in (self._unsaved, self._last_seen, self.unreadable, self.set_aside_notes):
            notes.pop(key, None)

    def move(self, key: Key, folder: str, name: str = "") -> Key:
        moved = Key(folder, name or key.name)
        if key not in self._unsaved or self._unsaved[key].replaces is not None:
            self._rename(key, moved)
        if key in self._unsaved:
            self._unsaved[moved] = self._unsaved.pop(key)
        return moved

    def _rename(self, key: Key, new_key: Key) -> None:
        with self.locked():
            self.disk.rename(key.file, new_key.file)
        self._last_seen.pop(key, None)

    def set_aside(self, key: Key, cause: str) -> None:
        """Rename a file so that nothing replaces or opens it, and leave a note that says so."""
        kept = key.set_aside()
        try:
            self._rename(key, kept)
            self._unusable.discard(key)
        except FileError:
            if key in self._unusable:
                return
            self._unusable.add(key)
            kept = key
        self.note_set_aside(key, cause, kept)

    def note_set_aside(self, key: Key, cause: str, kept: Key) -> None:
        note = FileError(cause, name=kept.name + kept.ending)
        self.set_aside_notes[key] = note.at(file=self.place(key))

    def tell_watchers(self, key: Key) -> None:
        for watcher in list(self.watchers):
            watcher(key)

    # After a refusal

    def save_again(self) -> None:
        if self._unsaved:
            with self.locked():
                for key in list(self._unsaved):
                    self._put_on_disk(key)

    def keep_trying(self, later: Callable[[float, Callable[[], None]], object]) -> None:
        """Try what the disk has refused until it works, with or without an open page."""

        def try_again() -> None:
            self._is_retry_due = False
            self.save_again()
            for key in list(self.unreadable):
                self._look_again(key)
            settled = self._awaited - {*self._unsaved, *self.unreadable}
            self._awaited -= settled
            self.keep_trying(later)
            for key in settled:
                self.tell_watchers(key)

        self._awaited |= {*self._unsaved, *self.unreadable}
        if (self.refusal or self.unreadable) and not self._is_retry_due:
            self._is_retry_due = True
            later(_RETRY, try_again)

    def _look_again(self, key: Key) -> None:
        if key == Key.of_folder(key.folder):
            self.times(key.folder)
        else:
            with suppress(FileError):
                self._on_disk(key)


def _device_id_in(content: Content) -> str:
    """It becomes a part of file names, so anything but hex digits counts as damage."""
    return f"{int(content['id'], 16):x}"[:40]
