"""Finds the rows that a workbook hides. calamine reads them like any other."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from gobbitsch.base.tables.workbook_limits import ODS

_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def hidden_rows(parts: dict[str, Element]) -> dict[str | None, frozenset[int]]:
    """For each sheet's name, the numbers of its hidden rows. `parts` are the workbook's files."""
    found = {}
    for part in parts.values():
        for table in part.iter(f"{ODS}table"):
            found[table.get(f"{ODS}name")] = frozenset(_in_ods(table))
    links = parts.get("xl/_rels/workbook.xml.rels", ())
    files = {link.get("Id"): PurePosixPath(link.get("Target", "")).name for link in links}
    for sheet in parts.get("xl/workbook.xml", Element("")).iterfind(".//{*}sheet"):
        cells = parts.get(f"xl/worksheets/{files.get(sheet.get(_LINK))}", Element(""))
        found[sheet.get("name")] = frozenset(_in_xlsx(cells))
    return found


def _in_xlsx(sheet: Element) -> Iterator[int]:
    for index, row in enumerate(sheet.iterfind("{*}sheetData/{*}row"), 1):
        if row.get("hidden") in ("1", "true"):
            yield int(row.get("r", index))


def _in_ods(table: Element) -> Iterator[int]:
    top = 1
    for row in table.iter(f"{ODS}table-row"):
        height = abs(int(row.get(f"{ODS}number-rows-repeated", 1)))
        # An empty row may be repeated a million times.
        if row.get(f"{ODS}visibility", "visible") != "visible" and any(map(len, row)):
            yield from range(top, top + height)
        top += height
