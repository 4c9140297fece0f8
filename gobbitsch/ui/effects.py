"""What happens once, and so is no part of a view. `shell.js` plays each by its class's name."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from gobbitsch.art.sounds import Sound


@dataclass(frozen=True)
class PlaySound:
    sound: Sound
    delay: float = 0


@dataclass(frozen=True)
class Tell:
    """`story` is for screen readers, and `sentence` is read aloud if the user wants that."""

    story: str
    sentence: str


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    data: bytes


@dataclass(frozen=True)
class Remember:
    """Asks the browser to keep these settings for its next visit."""

    muted: bool
    reads_aloud: bool


@dataclass(frozen=True)
class Focus:
    button: str


@dataclass(frozen=True)
class RevealBoard:
    """Scrolls the board into view. On a phone, it may lie above the button that changed it."""


Effect: TypeAlias = PlaySound | Tell | Download | Remember | Focus | RevealBoard


def file_name(title: str, suffix: str, part: str = "") -> str:
    """A name that every system takes, whatever the title holds."""
    stem = "-".join(dict.fromkeys(["gobbitsch", *_words(title)]))
    return "-".join([stem[:60].rstrip("-"), *_words(part)]) + suffix


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
