from itertools import product

import pypdfium2
import pytest

from gobbitsch import Board, Edition, GobbitschError, Rules, print_lessons
from gobbitsch.art.scene import Shape, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.game.editions.look import MOST_GOBLINS
from gobbitsch.printing.board.poster import poster
from gobbitsch.printing.pieces.box import LID, TRAY, box_sheets
from gobbitsch.printing.pieces.paper_die import SIDE
from gobbitsch.printing.pieces.tokens import HEIGHT, LENGTH
from gobbitsch.printing.sheet import BODY, TOKEN, PrintContext
from tests.printing.reading import MM, curves, kit, text


def test_the_poster_is_the_large_board_on_one_page_before_sheets_of_a4(tmp_path):
    options = "--paper poster --only board,box --duplex --lang en"
    assert main(["print", "-o", str(tmp_path / "kit.pdf"), *options.split()]) == 0
    pages = pypdfium2.PdfDocument(tmp_path / "kit.pdf")
    sizes = [tuple(round(points / MM) for points in page.get_size()) for page in pages]
    assert sizes == [(420, 594)] * 2 + [(210, 297)] * 4
    assert "print this page on A2" in text(pages[0])
    assert sum(abs(size - 0.88 * 80) < 0.3 for _x, _y, size in curves(pages)) == 16


def test_every_board_fits_on_its_poster():
    for width, height, goblins in product((3, 4, 8), (3, 4, 8), (1, 8)):
        edition = Edition(Board([[1] * width] * height), Rules(goblins=goblins))
        page = poster(PrintContext(edition, Translator("en")), blank=False)
        placed, _foot = page.scene.children
        [board] = placed.children
        assert min(placed.transform.dx, placed.transform.dy) > 9.9
        assert placed.transform.dy + board.box.height + 14 < page.box.height - 9.9


def test_the_lessons_have_no_poster(tmp_path):
    with pytest.raises(GobbitschError, match="paper: "):
        print_lessons(None, tmp_path / "lessons.pdf", lessons=1, paper="poster")


def test_the_box_shows_the_title_and_the_teams():
    lid, _tray = kit(Edition(title="Mias Höhle"), "box")
    assert all(words in text(lid) for words in ("Mias Höhle", "Chalk", "Coal"))


def test_the_tray_holds_the_largest_teams_standing_and_the_lid_fits_over_it():
    places = (TRAY.length // TOKEN) * (TRAY.width // TOKEN)
    assert places >= 2 * MOST_GOBLINS + 1
    assert TRAY.depth > max(HEIGHT, SIDE)
    assert TRAY.length > LENGTH
    assert 1 <= LID.length - TRAY.length == LID.width - TRAY.width <= 3


def test_each_half_has_eight_folds_that_make_four_walls_and_four_tabs():
    sheets = box_sheets(PrintContext(Edition(), Translator("en")))
    for half, sheet in zip((LID, TRAY), sheets, strict=True):
        folds = [
            at.transformPoints([point for _letter, point in shape.path])
            for shape, at in leaves(sheet)
            if isinstance(shape, Shape) and shape.dash
        ]
        lengths = sorted(abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in folds)
        assert lengths == pytest.approx([half.depth] * 4 + [half.width] * 2 + [half.length] * 2)
        assert half.width + 2 * half.depth < BODY.width
        assert half.length + 2 * half.depth < BODY.height
