"""A finished PDF. It stands apart from reportlab, which a screen that shows one needn't load."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
