"""Where the store's files lie. Their names are relative, such as "games/first.json"."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from gobbitsch.base.files import FileError, write_whole

_LOCK_PATIENCE = 2  # seconds; a write takes a hundredth of that


class Disk(Protocol):
    """What it refuses at once is an `OSError` or a `FileError`."""

    is_in_browser: bool
    late_refusal: FileError | None  # why what it has taken isn't safe yet

    def place(self, name: str) -> str:
        """Where a user would look for the file."""

    def times(self, folder: str) -> dict[str, float]:
        """When each file in the folder was saved."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes, time: float) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other programs out, such as a second notebook."""


class Folder:
    is_in_browser = False
    late_refusal: FileError | None = None

    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self._path = path
        self._lock = FileLock(path / ".lock", timeout=_LOCK_PATIENCE)

    def place(self, name: str) -> str:
        return str(self._path / name)

    def times(self, folder: str) -> dict[str, float]:
        times = {}
        with suppress(OSError):
            for path in (self._path / folder).iterdir():
                with suppress(OSError):  # another program may just have moved it
                    times[f"{folder}/{path.name}"] = path.stat().st_mtime
        return times

    def read(self, name: str) -> bytes | None:
        try:
            return (self._path / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes, time: float) -> None:
        path = self._path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
        with suppress(OSError):  # then it only has another place in the lists
            os.utime(path, (time, time))

    def rename(self, name: str, new_name: str) -> None:
        (self._path / new_name).parent.mkdir(parents=True, exist_ok=True)
        (self._path / name).replace(self._path / new_name)

    def remove(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            with suppress(OSError):  # a disk that takes no lock takes no write either
                stack.enter_context(self._lock)
            yield
