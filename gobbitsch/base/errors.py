"""Refusals that carry their cause and place as data, so that any language can word them."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Self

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
