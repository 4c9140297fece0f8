"""A finished PDF. It stands apart from reportlab, which a screen that shows one needn't load."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
    parts: Mapping[int, str]  # their titles, by their first pages
