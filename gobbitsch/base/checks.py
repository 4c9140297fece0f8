"""Checks arguments and settings. Each check returns the value as it is to be used and stored.

`key` is the name under which the user gave the value.
"""

import os
from collections.abc import Collection, Iterable
from numbers import Integral
from pathlib import Path
from typing import Any, TypeVar

from gobbitsch.base.errors import N_, GobbitschError

T = TypeVar("T")


def plain(value: Any) -> Any:
    """Turn a NumPy number or array into Python's own kind. Any other value stays as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def one_of(key: str, value: T, allowed: Collection[str]) -> T:
    """Refuse anything but one of the allowed words."""
    if not isinstance(value, str) or value not in allowed:
        cause = N_("This must be one of {allowed}, not {value}.")
        error = GobbitschError(cause, allowed=", ".join(allowed), value=repr(value))
        raise error.at(key=key).suggesting(str(value), allowed)
    return value


def whole_number(key: str, value: Any, allowed: range | None = None) -> int:
    """Refuse anything but an integer, and one outside the range if a range is given."""
    value = plain(value)
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if is_whole and (allowed is None or int(value) in allowed):
        return int(value)
    if allowed is None:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(value)).at(key=key)
    cause = N_("This must be a whole number from {low} to {high}, not {value}.")
    raise GobbitschError(cause, low=allowed[0], high=allowed[-1], value=repr(value)).at(key=key)


def true_or_false(key: str, value: object) -> bool:
    value = plain(value)
    if not isinstance(value, bool):
        cause = N_("This must be true or false, not {value}.")
        raise GobbitschError(cause, value=repr(value)).at(key=key)
    return value


def instance_of(key: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        cause = N_("This must be a {kind}, not {value}.")
        raise GobbitschError(cause, kind=kind.__name__, value=repr(value)).at(key=key)
    return value


def list_of(key: str, value: Iterable[T]) -> tuple[T, ...]:
    """Refuse anything but a list or another iterable. A text doesn't count as one."""
    value = plain(value)
    if isinstance(value, str) or not isinstance(value, Iterable):
        cause = N_("This must be a list, not {value}.")
        raise GobbitschError(cause, value=repr(value)).at(key=key)
    return tuple(value)


def file_path(key: str, value: object) -> str:
    """Refuse anything but a path, given as text or as a `Path`."""
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(name, str) or "\0" in name:
        cause = N_("This must be the path of a file, not {value}.")
        raise GobbitschError(cause, value=repr(value)).at(key=key)
    # Excel's lock files are named like ~$board.xlsx, which pathlib takes for a user's home folder.
    names_no_home = os.path.expanduser(name).startswith("~")  # noqa: PTH111 (pathlib's would raise)
    return str(Path(name).absolute()) if names_no_home else name


def check_format(version: object, known: int) -> None:
    """Refuse a file whose format is newer than the one that is known."""
    if type(version) is not int or version < 1:
        cause = N_("The format is a whole number such as 1, not {value}.")
        raise GobbitschError(cause, value=repr(version)).at(key="format")
    if version > known:
        cause = N_(
            "This file has format {found}, and this Gobbitsch reads up to {known}. Update it."
        )
        raise GobbitschError(cause, found=version, known=known).at(key="format")
