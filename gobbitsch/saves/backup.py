"""All stored work as one file, described in docs/formats.md."""

import gzip
import io
import json
import re
import zlib
from typing import NamedTuple

from gobbitsch.base.checks import check_format
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import FileError, check_size
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
from gobbitsch.saves.merging import Entry
from gobbitsch.saves.things import BINS, FOLDERS

FORMAT = 1
SUFFIX = ".gobbitsch"  # Safari would unpack a .gz or a .zip as it arrives.
LARGEST_BACKUP = 5_000_000  # bytes
_FOLDERS = [folder for folders in FOLDERS.values() for folder in folders if folder not in BINS]
_LARGEST_UNPACKED = 60_000_000
_MOST_FILES = 50_000
_LATEST = 2**33  # Every system can show this many seconds since 1970 as a date.
_NAME = re.compile(rf"({'|'.join(_FOLDERS)})/\w[\w ().-]{{0,120}}\.(json|kept)")
_NOT_IN_A_NAME = re.compile(r"^\W|[^\w ().-]")


class BackupError(GobbitschError):
    """A file that can't be restored."""


class Backup(NamedTuple):
    """`missed` has the reason for each file or folder that could not be read."""

    data: bytes
    missed: list[FileError]


def write_backup(store: Store) -> Backup:
    """Pack all files outside the bins, even set-aside ones and those that the disk has refused."""
    files = []
    missed = []
    with store.locked():
        for folder in _FOLDERS:
            for key, time in store.times(folder).items():
                try:
                    data = store.read(key)
                except FileError as error:
                    missed.append(error)
                    continue
                if data is not None:
                    files.append(_record(Entry(key, time, data)))
            if unlisted := store.unreadable.get(Key.of_folder(folder)):
                missed.append(unlisted)
    text = as_file(FORMAT, {"files": files})
    return Backup(gzip.compress(text, compresslevel=6, mtime=0), missed)


def _record(entry: Entry) -> dict[str, object]:
    """One file as a backup lists it. A name or a time that Restore would refuse is adjusted."""
    name = _NOT_IN_A_NAME.sub("_", entry.key.name)[:110]
    return {
        "name": entry.key._replace(name=name).file,
        "time": min(max(entry.time, 0), _LATEST - 1),
        "text": entry.data.decode(errors="surrogateescape"),
    }


def read_backup(data: bytes) -> list[Entry]:
    check_size(data, LARGEST_BACKUP)
    if not data.startswith(b"\x1f\x8b"):
        raise BackupError(N_("This is not a backup. Open the very file that “Back up” made."))
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_LARGEST_UNPACKED + 1)
        check_size(text, _LARGEST_UNPACKED)
        content = json.loads(text)
        check_format(content["format"], FORMAT)
        if len(content["files"]) > _MOST_FILES:
            raise BackupError(N_("A backup can hold {count} files."), count=_MOST_FILES)
        return [_entry(each["name"], each["time"], each["text"]) for each in content["files"]]
    except GobbitschError:
        raise
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, RecursionError):
        raise BackupError(N_("This backup is damaged, or breaks off.")) from None


def _entry(file: str, time: float, text: str) -> Entry:
    if not (_NAME.fullmatch(file) and 0 <= time < _LATEST):
        raise BackupError(N_("This is missing or damaged.")).at(key=file[:140])
    return Entry(Key.of_file(file), time, str.encode(text, errors="surrogateescape"))
