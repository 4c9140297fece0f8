"""Where the store's files lie. Their names are relative, such as "games/monday.json"."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from os import scandir, utime
from pathlib import Path
from typing import Protocol

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, refusal, replace_file, write_whole

_LOCK_PATIENCE = 2  # seconds; a write takes a hundredth of that


class Disk(Protocol):
    """A place for files, whose methods raise a `FileError` when they fail.

    A browser stores files only after `write` has returned. If that fails, `late_refusal` says why.
    """

    is_in_browser: bool
    late_refusal: FileError | None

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
    """A folder as a `Disk`. While another program holds its lock, it refuses every change."""

    is_in_browser = False
    late_refusal: FileError | None = None

    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self._path = path
        self._lock = FileLock(path / ".lock")
        self._is_inside_lock = False
        self._is_locked_out = False

    def place(self, name: str) -> str:
        return str(self._path / name)

    def times(self, folder: str) -> dict[str, float]:
        times = {}
        with self._refusing(folder), suppress(FileNotFoundError, NotADirectoryError):
            for file in scandir(self._path / folder):
                with suppress(FileNotFoundError):  # Another program has just moved it.
                    times[f"{folder}/{file.name}"] = file.stat().st_mtime
        return times

    def read(self, name: str) -> bytes | None:
        with self._refusing(name), suppress(FileNotFoundError, NotADirectoryError):
            return (self._path / name).read_bytes()
        return None

    def write(self, name: str, data: bytes, time: float) -> None:
        path = self._path / name
        with self._changing(name):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        with suppress(OSError):  # Then the file only has another place in the lists.
            utime(path, (time, time))

    def rename(self, name: str, new_name: str) -> None:
        with self._changing(name):
            (self._path / new_name).parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path / name, self._path / new_name)

    def remove(self, name: str) -> None:
        with self._changing(name):
            (self._path / name).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self._is_inside_lock:
            yield
            return
        with ExitStack() as stack:
            self._is_locked_out = not self._take_lock(stack)
            self._is_inside_lock = True
            try:
                yield
            finally:
                self._is_inside_lock = False

    def _take_lock(self, stack: ExitStack) -> bool:
        """Whether we may write. After one timeout it waits no more, or every click would stall."""
        try:
            stack.enter_context(self._lock.acquire(0 if self._is_locked_out else _LOCK_PATIENCE))
        except TimeoutError:
            return False
        except OSError:
            pass  # A disk that takes no lock is read-only, and each write will say so.
        return True

    @contextmanager
    def _changing(self, name: str) -> Iterator[None]:
        with self.locked(), self._refusing(name):
            if self._is_locked_out:
                cause = N_("Another Gobbitsch is using this folder.")
                raise FileError(cause).at(file=str(self._path))
            yield

    @contextmanager
    def _refusing(self, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise refusal(error, self.place(name)) from error
