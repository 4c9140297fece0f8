from itertools import pairwise, product
from xml.etree import ElementTree

import pytest
from PIL import Image

from gobbitsch import (
    Board,
    Edition,
    GobbitschError,
    Look,
    Rules,
    TeamLook,
    print_kit,
    print_lessons,
)
from gobbitsch.art.lettering import text_width
from gobbitsch.art.scene import Text, leaves
from gobbitsch.art.text import left_end
from gobbitsch.base.translator import Translator
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import FLAP, PLAQUE, TILE, plan_board
from gobbitsch.printing.sheet import TOKEN, PrintContext
from tests.printing.reading import MM, curves, extents, kit, text

A3 = 2**0.5
LONG = Look(south=TeamLook(name="W" * 30), north=TeamLook(name="M" * 30))


@pytest.mark.parametrize(("large", "scale"), list(product([False, True], [1, A3])))
@pytest.mark.parametrize("heights", [(4,), pytest.param((3, 7, 8), marks=pytest.mark.slow)])
def test_no_seam_cuts_a_name_or_a_die_and_all_flaps_and_places_fit(large, scale, heights):
    for width, height, goblins in product((3, 4, 5, 8), heights, (4, 8)):
        board = Board([[1] * width] * height)
        edition = Edition(board, Rules(goblins=goblins), title="T" * 40, look=LONG)
        plan = plan_board(edition, large=large, scale=scale)
        half = plan.width / 2
        assert max(abs(x) for x, _y in plan.places()) + TOKEN / 2 < half / plan.zoom
        for seam in plan.seams_across[1:-1]:
            assert abs(abs(seam - half) / plan.zoom - plan.plaque) > PLAQUE / 2
        for seams, room in ((plan.seams_across, TILE.width), (plan.seams_down, TILE.height)):
            assert all(end - start + FLAP <= room for start, end in pairwise(seams[:-1]))
        face = board_face(PrintContext(edition, Translator("en")), plan)
        for words, at in leaves(face):
            if isinstance(words, Text):
                left = left_end(words)
                right = left + text_width(words.text, words.size, words.bold)
                (x0, y0), (x1, y1) = at.transformPoints([(left, words.y), (right, words.y)])
                assert not [x for x in plan.seams_across if min(x0, x1) < x < max(x0, x1)]
                assert not [y for y in plan.seams_down if min(y0, y1) < y < max(y0, y1)]


@pytest.mark.parametrize(
    ("options", "field"), [({}, 42), ({"paper": "a3"}, 42 * A3), ({"large": True}, 80)]
)
def test_tokens_grow_with_the_fields(options, field):
    discs = curves(kit(Edition(), "tokens", tokens="discs", **options))
    assert max(size for _x, _y, size in discs) == pytest.approx(24.2 * field / 42, abs=0.1)


def test_a3_has_its_size_and_a_true_check_bar():
    [page] = kit(Edition(), "board", paper="a3")
    assert [round(points / MM) for points in page.get_size()] == [297, 420]
    low = [each for each in extents(page, filled=False) if each.y > 0.88 * 420]
    assert max(each.width for each in low) == pytest.approx(100, abs=0.1)


def test_all_tiles_but_the_last_have_flaps():
    tiles = kit(Edition(), "board", large=True)
    assert [text(tile).count("glue here") for tile in tiles] == [2, 1, 1, 0]


def test_goblins_names_are_on_their_tokens_and_blank_ones_have_none():
    edition = Edition(look=Look(south=TeamLook(goblins=("Pip", "", "Pop"))))
    printed = text(*kit(edition, "tokens"))
    assert [printed.count(name) for name in ("Pip", "Pop", "Chalk")] == [3, 3, 4]
    assert "Pip" not in text(*kit(edition, "blank-tokens"))


def test_the_board_is_written_as_its_ending_says(tmp_path):
    edition = Edition(title="<b> & Co")
    for _again in range(2):
        print_kit(edition, tmp_path / "board.SVG")
        print_kit(edition, tmp_path / "board.png")
    svg = ElementTree.parse(tmp_path / "board.SVG").getroot()
    assert (svg.get("aria-label"), svg.get("viewBox")) == ("<b> & Co", "0 0 184 240")
    with Image.open(tmp_path / "board.png") as png:
        assert (png.format, png.size) == ("PNG", (1449, 1890))
    for write, options in ((print_kit, {"only": "rules"}), (print_lessons, {"lessons": [1]})):
        with pytest.raises(GobbitschError, match="A picture holds one board"):
            write(edition, tmp_path / "board.png", **options)


def test_the_preview_jumps_to_a_part_and_the_download_is_named_in_the_kits_language(home):
    page = home.visit("print").select("Board", "The long way").wait().select("Part", "Rules")
    assert page.wait().text(".gob-caption, #gob-menu-part [selected]") == "Page 6 of 8 Rules"
    page.click("Deutsch", "Tokens", "Die", "Rules", "Picture rules").wait()
    assert page.download("Download the PDF")[0].startswith("gobbitsch-der-lange-weg-spielplan-")
