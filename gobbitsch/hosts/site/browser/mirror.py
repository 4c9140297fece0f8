"""The store's disk in a browser: a copy in memory of what `storage.js` keeps."""

from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError
from gobbitsch.base.store import kept_name
from gobbitsch.ui.messages import Message


class _File(NamedTuple):
    text: str | None  # a file that is gone leaves None, so that other tabs learn of it
    time: float


_ABSENT = _File(None, 0)


class Mirror:
    is_in_browser = True

    def __init__(self) -> None:
        self.late_refusal: FileError | None = None
        self._files: dict[str, _File] = {}
        self._changed: set[str] = set()

    def place(self, name: str) -> str:
        return name

    def times(self, folder: str) -> dict[str, float]:
        return {
            name: file.time
            for name, file in self._files.items()
            if file.text is not None and name.startswith(f"{folder}/")
        }

    def read(self, name: str) -> bytes | None:
        text = self._files.get(name, _ABSENT).text
        return None if text is None else text.encode(errors="surrogateescape")

    def write(self, name: str, data: bytes, time: float) -> None:
        self._put(name, _File(data.decode(errors="surrogateescape"), time))

    def rename(self, name: str, new_name: str) -> None:
        if self.read(name) is None:
            raise FileNotFoundError(name)
        self._put(new_name, self._files[name])
        self.remove(name)

    def remove(self, name: str) -> None:
        self._put(name, _ABSENT)

    def locked(self) -> AbstractContextManager[None]:
        """Each event is handled within one transaction, which keeps other tabs out."""
        return nullcontext()

    def take(self, name: str, text: str | None, time: float) -> str | None:
        """Another tab's change. If ours wasn't stored yet, theirs is set aside under this name."""
        if name not in self._changed:
            self._files[name] = _File(text, time)
        elif text not in (None, self._files[name].text):
            kept = kept_name(name)
            self._put(kept, _File(text, time))
            return kept
        return None

    def changes(self) -> list[Message]:
        return [{"name": name, **self._files[name]._asdict()} for name in sorted(self._changed)]

    def note_stored(self, refusal: str | None) -> None:
        """`refusal` is the name of the browser's error."""
        if not (refusal and self._changed):
            self._changed.clear()
            self.late_refusal = None
        elif refusal == "QuotaExceededError":
            self.late_refusal = FileError(N_("This browser’s storage is full."))
        else:
            self.late_refusal = FileError(N_("This browser doesn’t let Gobbitsch store anything."))

    def _put(self, name: str, file: _File) -> None:
        self._files[name] = file
        self._changed.add(name)
