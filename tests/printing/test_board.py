from itertools import product

import numpy as np
import pytest

from gobbitsch import Board, Edition, Rules
from gobbitsch.printing.board.plan import SMALLEST_FIELD, plan_board
from gobbitsch.printing.sheet import BODY
from tests.printing.reading import DOTS, curves, kit, safe_area, text

UNEVEN = Board.parse("61345/25163/43621/15234")


def test_the_classic_board_has_fields_of_42_mm():
    stones = [(x, y) for x, y, size in curves(kit(Edition(), "board")) if abs(size - 37) < 0.2]
    for along in zip(*stones, strict=True):
        assert np.diff(sorted({round(mm, 1) for mm in along})) == pytest.approx([42] * 3, abs=0.11)


@pytest.mark.parametrize("board", [Board.classic(), UNEVEN])
def test_each_field_shows_its_pips_and_repeats_them_for_both_players(board):
    plan, found = plan_board(Edition(board)), curves(kit(Edition(board), "board"))
    left, top = (210 - 184) / 2, (297 - 254 + BODY.height - plan.box.height) / 2
    for field in board.fields:
        box = plan.field(field)
        sizes = [
            size / box.width
            for x, y, size in found
            if box.x < x - left < box.right and box.y < y - top < box.bottom
        ]
        large, small = (
            ((0.19, 0.195), (0.058, 0.06))
            if board[field] == 1
            else ((0.138, 0.143), (0.042, 0.044))
        )
        counts = [sum(low < size < high for size in sizes) for low, high in (large, small)]
        assert counts == [board[field], 2 * board[field]], field


def test_each_field_is_rendered_in_its_colour():
    edition = Edition(UNEVEN, Rules(die="colours"))
    plan, seen = plan_board(edition), safe_area(kit(edition, "board", paper="letter")[0])
    top = (BODY.height - plan.box.height) / 2
    for field in UNEVEN.fields:
        box = plan.field(field)
        x, y = box.x + 0.11 * box.width, top + box.centre[1]
        colour = "#" + bytes(seen[round(y * DOTS), round(x * DOTS)].tolist()).hex()
        assert colour == edition.look.face_paint(UNEVEN[field]), field


def test_the_check_bar_is_100_mm_long():
    row = safe_area(kit(Edition(), "board")[0])[round(243.4 * DOTS), : 103 * DOTS]
    [ticks] = np.nonzero(row.max(axis=1) < 170)
    assert (ticks[-1] - ticks[0]) / DOTS == pytest.approx(100, abs=0.4)


@pytest.mark.parametrize("large", [False, True])
def test_every_board_fits_its_sheets_and_is_cut_on_field_edges(large):
    for width, height, goblins in product(range(3, 9), range(3, 9), (1, 4, 8)):
        plan = plan_board(
            Edition(Board([[1] * width] * height), Rules(goblins=goblins)), large=large
        )
        tiles = [tile for row in plan.tiles() for tile in row]
        assert plan.field_size >= SMALLEST_FIELD
        assert len(set(plan.places())) == goblins
        assert sum(t.width * t.height for t in tiles) == pytest.approx(
            plan.box.width * plan.box.height
        )
        for tile in tiles:
            assert tile.width <= BODY.width + 1e-6
            assert tile.height <= BODY.height + 1e-6
            for seam, edge in ((tile.x, plan.fields.x), (tile.y, plan.fields.y)):
                fields = (seam - edge) / plan.field_size
                assert seam == 0 or fields == pytest.approx(round(fields))


def test_a_big_board_is_tiled_with_a_map():
    pages = kit(Edition(Board([[1] * 8] * 8)), "board")
    assert [f"Part {n} of 4" in text(page) for n, page in enumerate(pages, 1)] == [True] * 4


def test_the_blank_board_has_no_pips_and_no_names():
    blank = kit(Edition(), "blank")
    assert not [size for _, y, size in curves(blank) if 60 < y < 220 and 5.7 < size < 6.1]
    assert "Chalk" not in text(*blank)
