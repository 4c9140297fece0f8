"""A finished PDF. It has its own module, so that a screen can show one without reportlab."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
    parts: Mapping[int, str]  # Each part's title is under the number of its first page.
