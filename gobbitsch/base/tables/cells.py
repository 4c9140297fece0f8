"""The cells in a table's text, as people type them and spreadsheets write them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from gobbitsch.base.errors import N_, GobbitschError

SEPARATORS = "\t;|,"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a"))
_NUMBER = re.compile(r"'?(\d{1,9}(?:[.,]0+|[.,]\d+(?=e))?(?:e\+?0*\d)?)", re.IGNORECASE)

Lines: TypeAlias = dict[int, list[str]]
"""The cells of each line that has any, by line number."""


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE)


def number_in(cell: str) -> int | None:
    """The whole number in a cell, also if it is written like 4,0 or 4.0.

    >>> [number_in(cell) for cell in ("5", "5,0", "5.00", "1.6E+01", "5,5")]
    [5, 5, 5, 16, None]
    """
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).strip())
    number = float(found[1].replace(",", ".")) if found else None
    return int(number) if number is not None and number.is_integer() else None


def numbers_in(cells: Iterable[str]) -> list[int]:
    return [number for cell in cells if cell and (number := number_in(cell)) is not None]


def split(text: str, separator: str, first_line: int = 1) -> Lines:
    """Split a text into cells. A quote that is never closed doesn't swallow the rows below it."""
    table = csv.reader(io.StringIO(text + "\n"), delimiter=separator, skipinitialspace=True)
    lines = {}
    number = first_line
    try:
        for cells in table:
            if any("\n" in cell and cell.count(separator) > 1 for cell in cells):
                cause = N_("A quotation mark opens here, and is never closed.")
                raise GobbitschError(cause).at(line=number)
            lines[number] = [" ".join(cell.split()) for cell in cells]
            number = first_line + table.line_num
    except csv.Error as error:
        raise GobbitschError(N_("This line can't be read as a row.")).at(line=number) from error
    return {number: cells for number, cells in lines.items() if any(cells)}
