"""Where a page is: a screen, and the choices made on it. A reload needs nothing but this."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self, TypeVar
from urllib.parse import parse_qsl, urlencode

from gobbitsch.ui.actions import Choose, Write, as_text

T = TypeVar("T")

HOME = ""
LESSON_BOARD = "lesson_board"
LASTING = ("lang", "speed", "class", "join", LESSON_BOARD)  # they go along from screen to screen


@dataclass
class Address:
    screen: str = HOME
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        """
        >>> Address.parse("play?speed=fast")
        Address(screen='play', values={'speed': 'fast'})
        """
        screen, _mark, query = text.partition("?")
        values = dict(parse_qsl(query, keep_blank_values=True))
        values.pop("token", None)
        return cls(screen, values)

    def __str__(self) -> str:
        return f"{self.screen}?{urlencode(self.values)}".removesuffix("?")

    def lasting(self) -> dict[str, str]:
        return {name: self.values[name] for name in LASTING if name in self.values}


@dataclass(frozen=True)
class UrlState:
    """One screen's part of an address. Anyone can type one, so each reading has a default."""

    address: Address
    prefix: str = ""

    def within(self, part: str) -> "UrlState":
        """For a screen inside this one."""
        return UrlState(self.address, f"{self.prefix}{part}.")

    def text(self, name: str, default: str = "") -> str:
        return self.address.values.get(self.prefix + name, default)

    def one_of(self, name: str, options: Iterable[T], default: T) -> T:
        text = self.address.values.get(self.prefix + name)
        return next((option for option in options if as_text(option) == text), default)

    def is_on(self, name: str, default: bool = False) -> bool:
        return self.one_of(name, (False, True), default)

    def number(self, name: str, allowed: range, default: int) -> int:
        text = self.text(name)
        known = text.isdecimal() and len(text) < 20 and int(text) in allowed
        return int(text) if known else default

    def set(self, name: str, value: object) -> None:
        self.address.values[self.prefix + name] = as_text(value)

    def drop(self, *names: str) -> None:
        for name in names:
            self.address.values.pop(self.prefix + name, None)

    def drop_all(self) -> None:
        for name in [name for name in self.address.values if name.startswith(self.prefix)]:
            del self.address.values[name]

    def choose(
        self, name: str, value: object, usual: object = None, resets: Iterable[str] = ()
    ) -> Choose:
        return Choose(
            self.prefix + name,
            as_text(value),
            is_usual=usual is not None and value == usual,
            resets=tuple(self.prefix + other for other in resets),
        )

    def write(self, name: str) -> Write:
        return Write(self.prefix + name)
