"""A screen's choices as one frozen dataclass, which is read from the address and written to it.

A field is a `str`, a `bool`, a `Literal`, or an `int`, which may be `Annotated` with its values.
Each may allow None. Anyone can type an address, so a text that doesn't fit its field is ignored.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, fields, make_dataclass, replace
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from gobbitsch.ui.actions import Choose, Write, as_text
from gobbitsch.ui.address import Address

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

C = TypeVar("C", bound="DataclassInstance")

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]

_NUMBERS = range(10**9)


@dataclass(frozen=True)
class UrlPart:
    """The part of an address that belongs to one screen. Its keys begin with `prefix`."""

    address: Address
    prefix: str = ""

    def within(self, name: str) -> "UrlPart":
        """The part for a screen inside this one."""
        return UrlPart(self.address, f"{self.prefix}{name}.")

    def state(self, usual: C) -> "UrlState[C]":
        return UrlState(self, usual)

    def clear(self) -> None:
        for key in [key for key in self.address.values if key.startswith(self.prefix)]:
            del self.address.values[key]


@dataclass(frozen=True)
class UrlState(Generic[C]):
    """Reads and writes a screen's choices. The address holds those that aren't the `usual` ones.

    >>> choices = UrlPart(Address.parse("play?speed=fast")).state(Lasting())
    >>> choices.set(speed="normal", lang="de")
    >>> str(choices.part.address), choices.now.speed
    ('play?lang=de', 'normal')
    """

    part: UrlPart
    usual: C

    @property
    def now(self) -> C:
        readers = _readers(type(self.usual))
        read = {name: readers[name](text) for name, text in self.texts().items()}
        fitting = {name: value for name, value in read.items() if value is not None}
        return replace(self.usual, **fitting) if fitting else self.usual

    def value(self, name: str, allowed: Iterable[object] | None = None) -> Any:
        """One choice by its name. If it is not among those `allowed`, the usual one."""
        chosen = getattr(self.now, name)
        return chosen if allowed is None or chosen in allowed else getattr(self.usual, name)

    def choose(self, **changes: object) -> Choose:
        """The action that makes these changes. It is named after the first."""
        name, value = next(iter(changes.items()))
        return Choose(self._key(name), as_text(value), texts=tuple(self._encoded(changes).items()))

    def write(self, name: str) -> Write:
        """The action of a box that is typed into."""
        return Write(self._key(name))

    def set(self, **changes: object) -> None:
        self.part.address.change(self._encoded(changes))

    def reset(self) -> None:
        self.put({})

    def texts(self) -> dict[str, str]:
        """The choices as they stand in the address, by the names of their fields."""
        values = self.part.address.values
        keys = {name: self._key(name) for name in _readers(type(self.usual))}
        return {name: values[key] for name, key in keys.items() if key in values}

    def put(self, texts: Mapping[str, str]) -> None:
        """The reverse of `texts`. It passes over names that are no fields."""
        names = _readers(type(self.usual))
        self.part.address.change({self._key(name): texts.get(name) for name in names})

    def _encoded(self, changes: Mapping[str, object]) -> dict[str, str | None]:
        return {
            self._key(name): None if value == getattr(self.usual, name) else as_text(value)
            for name, value in changes.items()
        }

    def _key(self, name: str) -> str:
        return self.part.prefix + name.removesuffix("_")


@dataclass(frozen=True)
class Lasting:
    """The choices that go along from screen to screen."""

    lang: str = ""
    speed: Speed = "normal"
    class_: str = ""
    join: str = ""  # The code of a pupil's link.


def choices_for(usual: Mapping[str, object]) -> Any:
    """A dataclass of choices whose names follow from a list, such as one for each house rule."""
    kinds: tuple[Any, ...] = tuple((name, type(value)) for name, value in usual.items())
    return _class_for(kinds)(**usual)


@cache
def _class_for(kinds: tuple[tuple[str, type], ...]) -> type:
    return make_dataclass("ListedChoices", kinds, frozen=True)


@cache
def _readers(kind: "type[DataclassInstance]") -> dict[str, Callable[[str], object]]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: _reader(hints[field.name]) for field in fields(kind)}


def _reader(hint: Any) -> Callable[[str], object]:
    """A function from a text to its value. It gives None for a text that doesn't fit the type."""
    origin = get_origin(hint)
    if origin in (Union, UnionType):
        [kind] = (each for each in get_args(hint) if each is not NoneType)
        return _reader(kind)
    if origin is Literal or hint is bool:
        return {as_text(value): value for value in get_args(hint) or (False, True)}.get
    if origin is Annotated or hint is int:
        return partial(_number_in, get_args(hint)[1] if origin else _NUMBERS)
    return str


def _number_in(allowed: Container[int], text: str) -> int | None:
    is_number = text.isdecimal() and len(text) < 20
    return int(text) if is_number and int(text) in allowed else None
