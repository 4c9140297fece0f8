"""Names that are written from right to left, in sentences that aren't."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

_ISOLATE = "\u2067"
_END_OF_ISOLATE = "\u2069"
# python-bidi knows no isolates. An embedding between two left-to-right marks does as well.
_AS_EMBEDDINGS = str.maketrans({_ISOLATE: "\u200e\u202b", _END_OF_ISOLATE: "\u202c\u200e"})
_OTHER_ISOLATES = re.compile("[\u2066\u2068]")
_UNSEEN = re.compile("[\u061c\u200c-\u200f\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """Mark off a right-to-left text, so that it doesn't reorder the words around it."""
    if not _has_right_to_left(text):
        return text
    plain = re.sub("[\u202a-\u202e\u2066-\u2069]", "", text)  # The user's own would end ours early.
    kinds = (kind for kind in map(unicodedata.bidirectional, plain) if kind in ("L", "R", "AL"))
    if next(kinds, "L") == "L":
        return plain + "\u200e"
    return f"{_ISOLATE}{plain}{_END_OF_ISOLATE}"


@lru_cache(maxsize=1024)
def as_printed(line: str) -> str:
    """A line as a PDF needs it: with Arabic letters joined, and ordered from left to right."""
    if not _has_right_to_left(line):
        return _UNSEEN.sub("", line)
    from bidi.algorithm import get_display

    joined = _reshaper().reshape(_OTHER_ISOLATES.sub("", line).translate(_AS_EMBEDDINGS))
    is_a_sentence = _ISOLATE in line or _END_OF_ISOLATE in line
    known = "".join(each for each in joined if unicodedata.bidirectional(each))
    return _UNSEEN.sub("", get_display(known, base_dir="L" if is_a_sentence else None))


def _has_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return not text.isascii() and any(kind in ("R", "AL", "RLO", "RLE", "RLI") for kind in kinds)


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper

    return ArabicReshaper({"ARABIC LIGATURE ALLAH": False})  # No font of ours has it.
