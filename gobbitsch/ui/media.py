"""Pictures and sounds. Each is named after its content, and goes to a browser once."""

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gobbitsch.art.scene import Picture
from gobbitsch.art.sounds import Sound, wav
from gobbitsch.art.svg import to_svg

_MOST_KEPT = 300  # A browser keeps this many, beside those that its page shows now.


class Medium(NamedTuple):
    """A picture or a sound for the browser. `content` is SVG, or a data URL."""

    name: str
    content: str


_DRAWN = WeakKeyDictionary[Picture, Medium]()


def picture_medium(picture: Picture) -> Medium:
    if picture not in _DRAWN:
        _DRAWN[picture] = _named(to_svg(picture))
    return _DRAWN[picture]


def file_medium(media_type: str, data: bytes) -> Medium:
    return _named(f"data:{media_type};base64,{base64.b64encode(data).decode()}")


@cache
def sound_medium(sound: Sound) -> Medium:
    return file_medium("audio/wav", wav(sound))


def _named(content: str) -> Medium:
    return Medium(hashlib.sha256(content.encode()).hexdigest()[:12], content)


class SentMedia:
    """The pictures and sounds that one browser has been sent, the longest unused first."""

    def __init__(self) -> None:
        self._names: dict[str, None] = {}

    def catch_up(self, needed: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
        """Gives the media that the browser lacks, and the names of those that it may forget."""
        new = {name: content for name, content in needed.items() if name not in self._names}
        unused = [name for name in self._names if name not in needed]
        self._names = dict.fromkeys([*unused[-_MOST_KEPT:], *needed])
        return new, unused[:-_MOST_KEPT]
