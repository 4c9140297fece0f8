"""Refusals that carry their cause and place as data, so that any language can word them."""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from numbers import Integral
from pathlib import Path
from typing import Any, Self, TypeVar

T = TypeVar("T")

LONGEST_QUOTE = 120


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Mark a message for the catalogue without translating it yet."""
    return message


@dataclass(frozen=True)
class Place:
    """Where in the input a fault lies. Everything counts from 1."""

    file: str | None = None
    key: str | None = None
    line: int | None = None
    cell: int | None = None
    game: int | None = None
    step: int | None = None

    def describe(self, _: Callable[[str], str]) -> str:
        parts = [
            self.file,
            self.game and _("game {number}").format(number=self.game),
            self.step and _("step {number}").format(number=self.step),
            self.key and _quotable(self.key),
            self.line and _("line {number}").format(number=self.line),
            self.cell and _("cell {number}").format(number=self.cell),
        ]
        return ", ".join(part for part in parts if part)


class GobbitschError(ValueError):
    """Input that Gobbitsch refuses. `str()` words it in English.

    `cause` is a message template, and `details` fill its gaps.
    """

    def __init__(self, cause: str, /, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
        self.place = Place()
        self.suggestion: str | None = None

    def at(
        self,
        *,
        file: str | None = None,
        key: str | None = None,
        line: int | None = None,
        cell: int | None = None,
        game: int | None = None,
        step: int | None = None,
    ) -> Self:
        """Add what the caller knows about the place."""
        known = self.place
        self.place = Place(
            file=file or known.file,
            key=key or known.key,
            line=line or known.line,
            cell=cell or known.cell,
            game=game or known.game,
            step=step or known.step,
        )
        return self

    def suggesting(self, typed: str, known: Iterable[str]) -> Self:
        """Add a "did you mean", if one of `known` is close to what was typed."""

        def likeness(word: str) -> float:
            return SequenceMatcher(None, word, typed.casefold()[:40]).ratio()

        close = [word for word in known if likeness(word) >= 0.6]
        self.suggestion = max(close, key=likeness, default=None)  # A tie goes to the first.
        return self

    def describe(self, _: Callable[[str], str]) -> str:
        """Word the refusal with the given translation function."""
        place = self.place.describe(_)
        return f"{place}: {self.reason(_)}" if place else self.reason(_)

    def reason(self, _: Callable[[str], str]) -> str:
        """Word the refusal without its place."""
        text = _(self.cause).format(**{k: _quotable(v) for k, v in self.details.items()})
        if self.suggestion:
            text += " " + _("Did you mean “{word}”?").format(word=self.suggestion)
        return text

    def __str__(self) -> str:
        return self.describe(N_)

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback: the user's line, and the sentence."""
        from traceback import extract_tb

        from gobbitsch.base.translator import Translator

        package = str(Path(__file__).parents[1])
        frames = extract_tb(self.__traceback__)
        outside = [frame for frame in frames if not frame.filename.startswith(package + os.sep)]
        lines = [f"--> {frame.line}" for frame in outside if frame.line]
        return [*lines[-1:], self.describe(Translator())]


def _quotable(detail: object) -> str:
    """Shorten a user's text and escape its control characters, so that it is safe to print."""
    text = str(detail)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


# These check arguments and settings. Each returns the value as it is to be used and stored.
# `key` is the name under which the user gave the value.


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
