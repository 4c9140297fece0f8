"""What a user can do. A browser never describes an action: it names one that the view offered."""

import re
from dataclasses import dataclass, field, fields
from typing import ClassVar

from gobbitsch.base.files import LARGEST_TEXT_FILE


@dataclass(frozen=True)
class Action:
    """Something that a user can do.

    `when` numbers the moment for which it was offered, so that a late tap doesn't act on the next.
    """

    when: int = field(default=0, kw_only=True)

    @property
    def key(self) -> str:
        """Its name in the page: the class and the fields that aren't keyword-only.

        >>> Choose("die", "colours").key
        'choose die colours'
        """
        verb = re.sub(r"\B(?=[A-Z])", "-", type(self).__name__).lower()
        details = (as_text(getattr(self, each.name)) for each in fields(self) if not each.kw_only)
        return " ".join([verb, *filter(None, details)])


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, tuple):
        return "-".join(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class TextAction(Action):
    """An action to which the browser adds what the user has typed."""

    limit: ClassVar[int] = LARGEST_TEXT_FILE
    text: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class RetriedAction(Action):
    """A tap that the browser names, and repeats until it is answered, even after a reload."""

    tap: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Upload(Action):
    """An action to which the browser adds a text file."""

    limit: ClassVar[int] = LARGEST_TEXT_FILE
    file_name: str = field(default="", kw_only=True)
    text: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class UploadBytes(Upload):
    """An action to which the browser adds any file, cut off one byte past the limit."""

    data: bytes = field(default=b"", kw_only=True)


@dataclass(frozen=True)
class Choose(Action):
    """Changes the address. With `reopens`, the whole screen is then made anew."""

    name: str
    value: str
    texts: tuple[tuple[str, str | None], ...] = field(default=(), kw_only=True)
    reopens: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Write(TextAction):
    """Sets one of the page's choices to the text."""

    limit: ClassVar[int] = 200
    name: str


@dataclass(frozen=True)
class Go(Action):
    """Opens another screen."""

    screen: str
    address: str = field(kw_only=True)
