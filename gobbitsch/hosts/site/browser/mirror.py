"""The store's disk in a browser: a copy in memory of what `storage.js` keeps."""

import errno
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, refusal
from gobbitsch.base.keys import Key
from gobbitsch.base.store import CHANGED_ELSEWHERE, Store
from gobbitsch.ui.messages import Message


class _File(NamedTuple):
    text: str | None  # A file that is gone leaves None, so that other tabs learn of it.
    time: float


_ABSENT = _File(None, 0)


class Mirror:
    """Keeps the files that the browser has stored apart from the changes that it has yet to."""

    is_in_browser = True

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self.late_refusal: FileError | None = None
        self._stored: dict[str, _File] = {}
        self._changed: dict[str, _File] = {}
        self._handed_over: dict[str, _File] = {}
        self._on_change = on_change

    def place(self, name: str) -> str:
        return name

    def times(self, folder: str) -> dict[str, float]:
        return {
            name: file.time
            for name, file in (self._stored | self._changed).items()
            if file.text is not None and name.startswith(f"{folder}/")
        }

    def read(self, name: str) -> bytes | None:
        text = self._file(name).text
        return None if text is None else text.encode(errors="surrogateescape")

    def write(self, name: str, data: bytes, time: float) -> None:
        self._changed[name] = _File(data.decode(errors="surrogateescape"), time)
        self._on_change()

    def rename(self, name: str, new_name: str) -> None:
        if self._file(name).text is None:
            raise refusal(OSError(errno.ENOENT, ""), name)
        self._changed[new_name] = self._file(name)
        self.remove(name)

    def remove(self, name: str) -> None:
        self._changed[name] = _ABSENT
        self._on_change()

    def locked(self) -> AbstractContextManager[None]:
        """Each event is handled within one transaction, which keeps other tabs out."""
        return nullcontext()

    def take(self, files: list[Message], *, is_all: bool) -> dict[Key, Key | None]:
        """Take in what the browser has stored. Gives the keys of the files that were news.

        If another tab has changed a file that we have yet to store, its version is set aside. The
        key that it is kept under is given too.
        """
        taken = dict.fromkeys(self._stored if is_all else (), _ABSENT)
        taken |= {file["name"]: _File(file["text"], file["time"]) for file in files}
        news: dict[Key, Key | None] = {}
        for name, file in taken.items():
            if file.text != self._stored.get(name, _ABSENT).text:
                news[Key.of_file(name)] = self._set_aside_if_in_the_way(name, file)
        self._stored |= taken
        return news

    def changes(self) -> list[Message]:
        self._handed_over = dict(self._changed)
        return [{"name": name, **file._asdict()} for name, file in sorted(self._changed.items())]

    def note_stored(self, error: str) -> None:
        """`error` is the name of the browser's refusal, or empty if it took the changes."""
        if not (error and self._handed_over):
            self._stored |= self._handed_over
            # In a notebook, a file may have changed again while the browser stored it.
            self._changed = dict(self._changed.items() - self._handed_over.items())
            self.late_refusal = None
        elif error == "QuotaExceededError":
            self.late_refusal = FileError(N_("This browser’s storage is full."))
        else:
            self.late_refusal = FileError(N_("This browser doesn’t let Gobbitsch store anything."))

    def _file(self, name: str) -> _File:
        return self._changed.get(name) or self._stored.get(name, _ABSENT)

    def _set_aside_if_in_the_way(self, name: str, theirs: _File) -> Key | None:
        if name not in self._changed or theirs.text in (None, self._changed[name].text):
            return None
        kept = Key.of_file(name).set_aside()
        self._changed[kept.file] = theirs
        return kept


def take_news(mirror: Mirror, store: Store, news: Message) -> None:
    """Take in the `files` that other tabs have changed, and tell the screens that show them."""
    for key, kept in mirror.take(news["files"], is_all=news["isAll"]).items():
        if kept:
            store.note_set_aside(key, CHANGED_ELSEWHERE, kept)
        store.tell_watchers(key)
