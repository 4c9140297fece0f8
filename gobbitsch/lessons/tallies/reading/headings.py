"""What a table's headings say: which lesson it is from, and which column is which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from gobbitsch.base.tables.cells import Lines, number_in, numbers_in
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from gobbitsch.lessons.tallies.rows import headings

NAMES = re.compile(r"\b(pair|paar|team|group|gruppe|name|child|kind|vorname)", re.IGNORECASE)


@dataclass(frozen=True)
class KnownHeadings:
    """The headings of a lesson's columns, in lower case, in a list for each language."""

    by_language: list[list[str]]

    @property
    def are_faces(self) -> bool:
        return self.by_language[0][0].isdecimal()

    def find(self, lines: Lines) -> tuple[int, tuple[int, ...]] | None:
        """Find the line that has all the headings, and give its number and each one's column."""
        for number, cells in lines.items():
            said = [_face_in(cell) if self.are_faces else cell.casefold() for cell in cells]
            for labels in self.by_language:
                # A pair's row may hold the numbers 1 to 6 too, beside others.
                if set(labels) <= set(said) and len(numbers_in(said)) <= len(labels):
                    return number, tuple(map(said.index, labels))
            if len(numbers_in(cells)) >= len(self.by_language[0]):  # The counts have begun.
                break
        return None

    def in_order(self, columns: tuple[int, ...], titles: Sequence[str]) -> tuple[int, ...]:
        """Move each column that has a known heading to its place. The others keep their order."""
        titled = {title.casefold(): n for n, title in enumerate(titles) if n in columns}
        labels = max(self.by_language, key=lambda each: len(titled.keys() & set(each)))
        others = (column for column in columns if column not in map(titled.get, labels))
        return tuple(titled[label] if label in titled else next(others) for label in labels)


@lru_cache(maxsize=32)
def known_headings(number: int, edition: Edition) -> KnownHeadings:
    lessons = (lesson_for(number, edition, Translator(lang)) for lang in LANGUAGES)
    return KnownHeadings([[heading.casefold() for heading in headings(each)] for each in lessons])


def lesson_named(lines: Lines, edition: Edition) -> int | None:
    """The lesson whose first heading the table has. If its headings are faces, it needs all six."""
    cells = {cell.casefold() for cells in lines.values() for cell in cells}
    for number in reversed(LESSONS):
        known = known_headings(number, edition)
        firsts = {labels[0] for labels in known.by_language}
        if known.find(lines) if known.are_faces else cells & firsts:
            return number
    return None


def _face_in(cell: str) -> str:
    """The number in a heading such as "4,0" or "How often was it a 4?", but not in "Pair 4"."""
    digits = [] if NAMES.search(cell) else re.findall(r"\b\d\b", cell)
    return str(number_in(cell) or (digits[0] if len(digits) == 1 else cell))
