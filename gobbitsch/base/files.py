"""Reads users' text files however they were saved, and writes files whole or not at all."""

import errno
import json
import logging
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from gobbitsch.base.errors import N_, GobbitschError

PathLike: TypeAlias = str | os.PathLike[str]

LARGEST_TEXT_FILE = 100_000
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_REASONS = {
    errno.ENOENT: N_("There is no such file or folder."),
    errno.ENOTDIR: N_("There is no such file or folder."),
    errno.EISDIR: N_("This is a folder, not a file."),
    errno.EACCES: N_("Access is denied. Is the file open in another program, or read-only?"),
    errno.EROFS: N_("This disk is read-only."),
    errno.ENOSPC: N_("The disk is full."),
}


class FileError(GobbitschError):
    """A file that can't be read or written."""


def refusal(error: OSError, path: PathLike) -> FileError:
    """The system's complaint in plain words."""
    cause = _REASONS.get(error.errno or 0, N_("The system says: {reason}"))
    return FileError(cause, reason=error.strerror or error).at(file=os.fspath(path))


def read_bytes(path: PathLike, limit: int) -> bytes:
    """Read at most one byte more than the limit, which shows that a file is too large."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise refusal(error, path) from error


def read_text(path: PathLike, limit: int = LARGEST_TEXT_FILE) -> str:
    try:
        return decode(read_bytes(path, limit), limit)
    except FileError as error:
        raise error.at(file=os.fspath(path)) from None


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise FileError(N_("The file is too large. The limit is {limit} kB."), limit=limit // 1000)


def decode(data: bytes, limit: int = LARGEST_TEXT_FILE) -> str:
    """Text from Unicode in any form, or else from Western Windows' code page."""
    from bs4 import UnicodeDammit

    not_text = FileError(N_("This is not a text file. Save it as plain text or as CSV."))
    if data.startswith(_NOT_TEXT):
        raise not_text
    check_size(data, limit)
    logging.getLogger("bs4.dammit").disabled = True  # It would warn of what we refuse.
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    text = found.unicode_markup
    if text is None or "\0" in text or (text and found.contains_replacement_characters):
        raise not_text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def replace_file(source: Path, target: Path) -> None:
    """On Windows, a virus scanner holds a new file for a moment, so this tries a few times."""
    for pause in (0.02, 0.1):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def write_whole(path: PathLike, data: bytes) -> None:
    """Write a file so that a failure leaves an existing one as it was."""
    target = Path(os.path.realpath(Path(path).expanduser()))  # A link keeps pointing at the file.
    draft = target.parent / f".gobbitsch-{secrets.token_hex(4)}.part"
    try:
        if not target.parent.exists():
            cause = N_("The folder {folder} doesn’t exist.")
            raise FileError(cause, folder=Path(path).parent).at(file=os.fspath(path))
        if target.is_dir():
            raise OSError(errno.EISDIR, "Is a directory")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "Permission denied")
        if target.exists() and not target.is_file():  # A device or a pipe must stay one.
            Path(path).write_bytes(data)
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        replace_file(draft, target)
    except OSError as error:
        raise refusal(error, path) from error
    finally:
        with suppress(OSError):
            draft.unlink()
