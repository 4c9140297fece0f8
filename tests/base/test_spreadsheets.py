import io
import zipfile

import pytest
from xlsxwriter import Workbook

from gobbitsch import Board, Edition, GobbitschError
from gobbitsch.base.tables.spreadsheets import read_table
from tests.support import DATA

BOOKS = DATA / "boards" / "spreadsheets"


def workbook(**sheets):
    file = io.BytesIO()
    with Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def changed(file, part, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(BOOKS / file) as book, zipfile.ZipFile(result, "w", 8) as copy:
        assert old.encode() in book.read(part)
        for name in book.namelist():
            data = book.read(name)
            copy.writestr(
                name, data.replace(old.encode(), new.encode(), 1) if name == part else data
            )
    return result.getvalue()


@pytest.mark.parametrize("file", ["classic.xlsx", "classic.ods"])
def test_a_board_opens_from_a_workbook(file, home):
    assert Edition.load(BOOKS / file).board == Board.classic()
    page = home.visit("design?page=boards", Edition(Board.parse("111/222/333")))
    page.upload(file, (BOOKS / file).read_bytes()).wait(0.1)
    assert len(page.fields()) == 16


@pytest.mark.parametrize("text", ["1,0;2,0;3,0", "1,0 2,0 3,0", "1.00,2.00,3.00", "1,00\t2E+00\t3"])
def test_a_face_may_have_decimals(text):
    assert Board.parse("\n".join([text] * 3)) == Board.parse("123/123/123")


def test_the_one_sheet_that_fits_is_taken_and_two_are_refused():
    board = Board.classic().rows
    assert read_table(workbook(Notes=[["Bring dice"]], Cave=board), Board.parse) == Board.classic()
    with pytest.raises(GobbitschError, match="Several sheets would fit: Mia, Tom"):
        read_table(workbook(Mia=board, Tom=board), Board.parse)
    with pytest.raises(GobbitschError, match="Mia, line 2, cell 3: “7” is not a face"):
        read_table(workbook(Mia=[[1, 2, 3], [1, 2, 7], [1, 2, 3]], Tom=[["x"]]), Board.parse)


FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
REPEATED = (
    '<table:table-row table:number-rows-repeated="9999"><table:table-cell office:value="1" '
    'office:value-type="float" table:number-columns-repeated="9999"/></table:table-row>'
    "</table:table>"
)
SHEET = "classic.xlsx", "xl/worksheets/sheet1.xml", "</sheetData>"
TABLE = "classic.ods", "content.xml", "</table:table>"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ((*SHEET, FAR_CELL), "reaches too far"),
        ((*TABLE, REPEATED), "reaches too far"),
        (
            ("classic.ods", "content.xml", "</text:p>", '<text:s text:c="999999999"/></text:p>'),
            "too far",
        ),
        ((*SHEET, " " * 4_000_000 + "</sheetData>"), "Unpacked, this spreadsheet is too large"),
        ((*TABLE, ""), "can’t be read"),
        (("classic.xlsx", "xl/workbook.xml", 'r:id="', 'r:id="x'), "can’t be read"),
    ],
    ids=range(6),
)
def test_a_workbook_that_is_broken_or_would_unfold_to_too_much_is_refused(change, message):
    with pytest.raises(GobbitschError, match=message):
        read_table(changed(*change), Board.parse)
