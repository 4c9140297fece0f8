"""All stored work as one file, described in docs/formats.md. Restoring it deletes nothing."""

import gzip
import hashlib
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from gobbitsch.base.errors import N_, GobbitschError, check_format
from gobbitsch.base.store import Key, Store, as_file
from gobbitsch.saves.games import PAST, UNFINISHED, read_game

FORMAT = 1
SUFFIX = ".gobbitsch"  # Safari would unpack a .gz or a .zip as it arrives
LARGEST_BACKUP = 5_000_000  # bytes
GAMES = (UNFINISHED, PAST)
FOLDERS = (*GAMES, "classes", "tallies", "designs")
_LARGEST_UNPACKED = 60_000_000
_MOST_FILES = 50_000
_LATEST = 2**33  # seconds since 1970 that every system can show as a date
_NAME = re.compile(rf"({'|'.join(FOLDERS)})/\w[\w ().-]{{0,120}}\.(json|kept)")


class BackupError(GobbitschError):
    """A file that can't be restored."""


class Entry(NamedTuple):
    file: str
    time: float
    data: bytes

    @property
    def key(self) -> Key:
        return Key.of_file(self.file)


class Restored(Enum):
    ADDED = auto()
    KNOWN = auto()
    DIFFERENT = auto()  # the store has another in its place, and keeps that


def write_backup(store: Store) -> bytes:
    with store.locked():
        files = [
            {"name": file, "time": time, "text": data.decode(errors="surrogateescape")}
            for file, time, data in _entries(store)
        ]
    return gzip.compress(as_file(FORMAT, {"files": files}), compresslevel=6, mtime=0)


def _entries(store: Store) -> Iterator[Entry]:
    """Also what the disk has refused so far, and what has been set aside."""
    for folder in FOLDERS:
        for name, time in store.names(folder).items():
            key = Key(folder, name)
            if _NAME.fullmatch(key.file) and (data := store.read(key)) is not None:
                yield Entry(key.file, time, data)
        for file, time in store.disk.times(folder).items():
            if file.endswith(".kept") and _NAME.fullmatch(file):
                yield Entry(file, time, store.disk.read(file) or b"")


def read_backup(data: bytes) -> list[Entry]:
    if len(data) > LARGEST_BACKUP:
        raise _too_large(LARGEST_BACKUP)
    if not data.startswith(b"\x1f\x8b"):
        raise BackupError(N_("This is not a backup. Open the very file that “Back up” made."))
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_LARGEST_UNPACKED + 1)
        if len(text) > _LARGEST_UNPACKED:
            raise _too_large(_LARGEST_UNPACKED)
        content = json.loads(text)
        check_format(content["format"], FORMAT)
        if len(content["files"]) > _MOST_FILES:
            raise BackupError(N_("A backup can hold {count} files."), count=_MOST_FILES)
        return [_entry(each["name"], each["time"], each["text"]) for each in content["files"]]
    except GobbitschError:
        raise
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, RecursionError):
        raise BackupError(N_("This backup is damaged, or breaks off.")) from None


def _too_large(limit: int) -> BackupError:
    return BackupError(N_("The file is too large. The limit is {limit} kB."), limit=limit // 1000)


def _entry(file: str, time: float, text: str) -> Entry:
    if not (_NAME.fullmatch(file) and 0 <= time < _LATEST):
        raise BackupError(N_("This is missing or damaged.")).at(key=file[:140])
    return Entry(file, time, str.encode(text, errors="surrogateescape"))


def restore(store: Store, entry: Entry) -> Restored:
    with store.locked():
        if entry.file.endswith(".kept"):
            if store.disk.read(entry.file) is None:
                store.disk.write(entry.file, entry.data, entry.time)
            return Restored.KNOWN
        key = entry.key
        if key.folder in GAMES:
            return _restore_game(store, entry)
        own = store.read(key)
        if own is None:
            store.write(key, entry.data, entry.time)
            return Restored.ADDED
        return Restored.KNOWN if own == entry.data else Restored.DIFFERENT


def _restore_game(store: Store, entry: Entry) -> Restored:
    """Of a game that is further on one side, that is kept. Of one that went two ways, both are."""
    folder, name = entry.key
    while owns := [key for each in GAMES if store.read(key := Key(each, name)) is not None]:
        own = store.read(owns[0]) or b""
        if _leads_to(entry.data, own):
            return Restored.KNOWN
        if _leads_to(own, entry.data):
            store.write(owns[0], entry.data, entry.time)
            if owns[0].folder != folder:
                store.move(owns[0], folder)
            return Restored.ADDED
        digest = hashlib.sha256(name.encode() + entry.data).hexdigest()
        name = f"{entry.key.name[:100]}-{digest[:8]}"  # the same again in a second restore
    store.write(Key(folder, name), entry.data, entry.time)
    return Restored.ADDED


def _leads_to(earlier: bytes, later: bytes) -> bool:
    if earlier == later:
        return True
    try:
        start = _course(earlier)
        return start == _course(later)[: len(start)]
    except GobbitschError:
        return False


def _course(data: bytes) -> list[object]:
    """How a match was set up, and then all that happened in it."""
    saved, fault = read_game(data.decode(errors="replace"))
    if fault:
        raise fault
    course: list[object] = [replace(saved, score=None, games=())]
    for game in saved.games:
        course += [game.start, *game.step_texts()]
    return course
