"""Refuses a workbook that would unfold to too much.

calamine makes room for every cell between the filled ones, and ends the process if it can't.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError

UNREADABLE = N_("This spreadsheet can’t be read. Save it again as .xlsx, .ods or CSV.")
_LARGEST_XML = 3_000_000  # bytes in all parts together
_LARGEST_UNFOLDED = 30_000_000
_EACH_CELL = 64  # bytes, beside its text
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def checked_parts(data: bytes) -> dict[str, Element]:
    """The XML files in a workbook, by name."""
    try:
        parts = _parts(data)
        cells = sum(_area(corners) for part in parts.values() for corners in _sheets(part))
        longest = max((size for part in parts.values() for size in _text_sizes(part)), default=0)
    except FileError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ParseError, ValueError, RuntimeError):
        raise FileError(UNREADABLE) from None
    if cells * (_EACH_CELL + longest) > _LARGEST_UNFOLDED:
        cause = N_("This spreadsheet reaches too far. Copy the table into a new one, at the top.")
        raise FileError(cause)
    return parts


def _parts(data: bytes) -> dict[str, Element]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist()):
            raise FileError(UNREADABLE)
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > _LARGEST_XML:
            cause = N_("Unpacked, this spreadsheet is too large. The limit is {limit} kB.")
            raise FileError(cause, limit=_LARGEST_XML // 1000)
        texts = {part.filename: archive.open(part).read(part.file_size) for part in parts}
    return {name: fromstring(text) for name, text in texts.items() if text}


def _area(corners: list[tuple[int, int]]) -> int:
    rows, columns = zip((0, 0), *corners, strict=True)
    return int(max(len(corners), max(rows) * max(columns)))


def _sheets(part: Element) -> Iterator[list[tuple[int, int]]]:
    """For each sheet, the row and the column at which each filled cell ends."""
    for sheet in part.iterfind(".//{*}sheetData"):
        yield list(_xlsx_cells(sheet))
    for sheet in part.iter(f"{ODS}table"):
        yield list(_ods_cells(sheet))


def _xlsx_cells(sheet: Element) -> Iterator[tuple[int, int]]:
    for index, row in enumerate(sheet, 1):
        for position, cell in enumerate(row, 1):
            if len(cell):
                place = re.match(r"([A-Za-z]*)(\d*)", cell.get("r", ""))
                letters, digits = place.groups() if place else ("", "")
                column = int(letters, 36) if letters else position  # This overestimates a little.
                yield int(digits or row.get("r", index)), column


def _ods_cells(sheet: Element) -> Iterator[tuple[int, int]]:
    bottom = 0
    for row in sheet.iter(f"{ODS}table-row"):
        bottom += abs(int(row.get(f"{ODS}number-rows-repeated", 1)))
        right = 0
        for cell in row:
            right += abs(int(cell.get(f"{ODS}number-columns-repeated", 1)))
            if len(cell) or any(name.endswith(("value", "formula")) for name in cell.attrib):
                yield bottom, right


def _text_sizes(part: Element) -> Iterator[int]:
    """The size of each text once it is unpacked, since a few bytes can stand for very many."""
    for cell in (*part.iterfind(".//{*}si"), *part.iter(f"{ODS}table-cell")):
        spaces = (n for s in cell.iterfind(".//{*}s") for n in s.attrib.values())
        texts = (*cell.itertext(), *cell.attrib.values())
        yield sum(map(len, texts)) + sum(abs(int(count)) for count in spaces)
