"""What a table's headings say: which lesson it is from, and which column is which."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gobbitsch.base.cells import Lines, number_in, numbers_in
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from gobbitsch.lessons.tallies.class_tally import headings

NAMES = re.compile(r"\b(pair|paar|team|group|gruppe|name|child|kind|vorname)", re.IGNORECASE)
# Files that were saved with these first headings name their lesson, however it is worded today.
_ONCE_SAVED = {
    2: {"getting in: gets in", "reinkommen: kommt rein"},
    3: {"try 1", "versuch 1"},
    4: {"squig in the corner: caught", "squig in der ecke: erwischt"},
    5: {"at least one six", "mindestens eine sechs"},
    6: {"snip’s wall", "snips mauer"},
}


class Headed(NamedTuple):
    line: int
    columns: tuple[int, ...]


def lesson_named(lines: Lines, edition: Edition) -> int | None:
    """The lesson whose first heading the table has. One that has faces needs them all."""
    cells = {cell.casefold() for cells in lines.values() for cell in cells}
    for number in reversed(LESSONS):
        known = known_headings(number, edition)
        if are_faces(known) and find_headings(lines, known):
            return number
        firsts = {labels[0] for labels in known} | _ONCE_SAVED.get(number, set())
        if not are_faces(known) and cells & firsts:
            return number
    return None


@lru_cache(maxsize=32)
def known_headings(number: int, edition: Edition) -> list[list[str]]:
    """The lesson's headings in each language."""
    spoken = (lesson_for(number, edition, Translator(lang)) for lang in LANGUAGES)
    return [[heading.casefold() for heading in headings(each)] for each in spoken]


def are_faces(known: list[list[str]]) -> bool:
    return known[0][0].isdecimal()


def find_headings(lines: Lines, known: list[list[str]]) -> Headed | None:
    """Look for the headings, in any order, above the first line that is full of numbers."""
    for number, cells in lines.items():
        said = [_face_in(cell) if are_faces(known) else cell.casefold() for cell in cells]
        for labels in known:
            # A pair's row may hold the numbers 1 to 6 too, beside others.
            if set(labels) <= set(said) and len(numbers_in(said)) <= len(labels):
                return Headed(number, tuple(map(said.index, labels)))
        if len(numbers_in(cells)) >= len(known[0]):
            break
    return None


def in_order(
    columns: tuple[int, ...], titles: Sequence[str], known: list[list[str]]
) -> tuple[int, ...]:
    """Move each column that has one of our headings to its place. The others keep their order."""
    titled = {title.casefold(): n for n, title in enumerate(titles) if n in columns}
    labels = max(known, key=lambda each: len(titled.keys() & set(each)))
    others = (column for column in columns if column not in map(titled.get, labels))
    return tuple(titled[label] if label in titled else next(others) for label in labels)


def _face_in(cell: str) -> str:
    """The number in a heading such as "4,0" or "How often was it a 4?", but not in "Pair 4"."""
    digits = [] if NAMES.search(cell) else re.findall(r"\b\d\b", cell)
    return str(number_in(cell) or (digits[0] if len(digits) == 1 else cell))
