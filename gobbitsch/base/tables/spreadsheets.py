"""Opens tables from text files, .xlsx and .ods, all as text, and saves them as .xlsx or CSV."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import FileError, check_size, decode

T = TypeVar("T")
Table: TypeAlias = Sequence[Sequence[str | int]]

LARGEST_WORKBOOK = 1_000_000  # bytes
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d_].*|[^\W\d]{3,9}[ ./-]*\d+|true|false|wahr|falsch", re.I | re.S
)


class Sheet(str):
    """The text of a workbook's sheet, with tabs between its cells."""

    hidden_lines: frozenset[int] = frozenset()


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_table(data: bytes, parse: Callable[[str], T]) -> T:
    """What `parse` makes of a text file, or of the one sheet of a workbook that it can read."""
    if not is_workbook(data):
        return parse(decode(data))
    sheets = _sheets(data)
    results = {}
    errors = []
    for name, text in sheets.items():
        try:
            results[name] = parse(text)
        except GobbitschError as error:
            errors.append(error.at(key=name if len(sheets) > 1 else None))
    if len(results) > 1:
        cause = N_("Several sheets would fit: {names}. Save the one you mean as a file of its own.")
        raise FileError(cause, names=", ".join(results))
    if errors and not results:
        raise errors[0]
    return next(iter(results.values())) if results else parse("")


def _sheets(data: bytes) -> dict[str, Sheet]:
    """The sheets that are neither hidden nor empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    from gobbitsch.base.tables.hidden_rows import hidden_rows
    from gobbitsch.base.tables.workbook_limits import UNREADABLE, checked_parts

    check_size(data, LARGEST_WORKBOOK)
    parts = checked_parts(data)
    try:
        hidden = hidden_rows(parts)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
        sheets = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in shown}
    except (CalamineError, ValueError):
        raise FileError(UNREADABLE) from None
    texts = {
        name: Sheet(_with_tabs([[_shown(cell) for cell in row] for row in rows]))
        for name, rows in sheets.items()
    }
    for name, text in texts.items():
        text.hidden_lines = hidden.get(name, frozenset())
    return {name: text for name, text in texts.items() if text.strip()}


def _shown(cell: object) -> str:
    return f"{cell:.12g}" if isinstance(cell, float) else " ".join(str(cell).split())


def _with_tabs(rows: Table) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_csv(rows: Table) -> bytes:
    """UTF-16 with tabs is the one form that both German and English Excel open by double click.

    Text is quoted, since LibreOffice also splits at commas.
    """
    text = io.StringIO()
    table = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    table.writerows([_guarded(cell) for cell in row] for row in rows)
    return codecs.BOM_UTF16_LE + text.getvalue().encode("utf-16-le", "replace")


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _NOT_PLAINLY_TEXT.fullmatch(cell) else cell


def write_xlsx(rows: Table) -> bytes:
    """Make a workbook whose first row holds the headings."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Gobbitsch")
        sheet.set_row(0, None, book.add_format({"bold": True}))
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell:
                    sheet.write_string(number, column, cell)
        sheet.autofit()
    return file.getvalue()
