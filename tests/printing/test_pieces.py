"""Tokens and the die."""

from collections import Counter

import numpy as np
import pytest

from gobbitsch import Edition, Rules
from gobbitsch.printing.pieces.paper_die import NET, TABS
from tests.printing.reading import extents, kit, text

STRIP, DISC, SMALL_DISC = (25, 95), (24, 24), (18, 18)
SQUARE = (25, 25)


def cut_outs(document):
    """The box of every closed cut line, page by page."""
    sizes = STRIP, DISC, SMALL_DISC, SQUARE
    return [
        [
            box
            for box in extents(page, filled=False)
            if (round(box.width), round(box.height)) in sizes
        ]
        for page in document
    ]


def counted(pages):
    return Counter((round(w), round(h)) for page in pages for _, _, w, h in page)


@pytest.mark.parametrize("goblins", [1, 4, pytest.param(8, marks=pytest.mark.slow)])
def test_each_figure_has_a_standee_and_a_disc(goblins):
    tokens = kit(Edition(rules=Rules(goblins=goblins)), "tokens")
    figures = 2 * goblins + 1
    # The Göffel and the score track are strips too. The Göffel and two score markers are small.
    assert counted(cut_outs(tokens)) == {STRIP: figures + 2, DISC: figures, SMALL_DISC: 3}
    assert text(*tokens).count("Coal") == 2 * goblins


def test_the_colour_game_adds_twelve_markers_on_the_same_sheet():
    tokens = kit(Edition(rules=Rules(die="colours")), "tokens")
    assert (len(tokens), counted(cut_outs(tokens))[DISC]) == (1, 9 + 12)


@pytest.mark.parametrize(
    ("style", "pairs", "sheets", "shape", "count"),
    [
        ("discs", 5, 2, SQUARE, 12),
        pytest.param("discs", 13, 4, SQUARE, 12, marks=pytest.mark.slow),
        pytest.param("standees", 13, 11, STRIP, 11, marks=pytest.mark.slow),
    ],
)
def test_a_class_set_is_packed_tightly_without_overlaps(style, pairs, sheets, shape, count):
    tokens = kit(Edition(), "tokens", pairs=pairs, tokens=style)
    pages = cut_outs(tokens)
    assert (len(tokens), counted(pages)[shape]) == (sheets, pairs * count)
    for page in pages:
        for index, (x, y, width, height) in enumerate(page):
            for x2, y2, width2, height2 in page[:index]:
                across = min(x + width, x2 + width2) - max(x, x2)
                down = min(y + height, y2 + height2) - max(y, y2)
                assert min(across, down) < 0.01


def test_a_class_sets_squares_lie_in_rows_beside_the_score_tracks():
    [page] = cut_outs(kit(Edition(), "tokens", pairs=2, tokens="discs"))
    tracks = {round(x) for x, _y, _width, height in page if round(height) == STRIP[1]}
    rows = {round(y, 1) for x, y, _width, _height in page if round(x) not in tracks}
    assert np.diff(sorted(rows)) == pytest.approx([25] * 8, abs=0.11)


def test_unequal_teams_get_their_own_numbers_and_an_easy_jump_needs_no_wall_markers():
    edition = Edition(rules=Rules(goblins=3, north_goblins=5, die="colours", easy_jump=True))
    tokens = kit(edition, "tokens")
    assert [text(*tokens).count(team) for team in ("Chalk", "Coal")] == [2 * 3, 2 * 5]
    assert counted(cut_outs(tokens))[DISC] == 9 + 6
    assert counted(cut_outs(kit(edition, "blank-tokens"))) == {STRIP: 9, DISC: 9}


def folded():
    """For each square of the net, where its outside, its right and its down point on the cube."""
    frames = {(1, 1): tuple(np.eye(3, dtype=int))}
    while len(frames) < len(NET):
        for (column, row), (out, right, down) in list(frames.items()):
            for side in (-1, 1):
                if (column + side, row) in NET:
                    frames[column + side, row] = side * right, -side * out, down
                if (column, row + side) in NET:
                    frames[column, row + side] = side * down, right, -side * out
    return frames


def test_the_net_folds_into_a_die_with_one_tab_on_each_open_edge():
    frames = folded()
    faces = {tuple(out): NET[square] for square, (out, _, _) in frames.items()}
    assert {face + faces[tuple(-np.array(out))] for out, face in faces.items()} == {7}
    glued = [tuple(frames[s][0] + x * frames[s][1] + y * frames[s][2]) for s, (x, y) in TABS]
    creased = [
        tuple(frames[c, r][0] + frames[other][0])
        for c, r in NET
        for other in ((c + 1, r), (c, r + 1))
        if other in NET
    ]
    assert len({*glued, *creased}) == len(glued) + len(creased) == 12


def test_the_die_has_the_editions_colours_and_the_quick_game_gets_three():
    edition = Edition(rules=Rules(die="colours", quick=True))
    dice = kit(edition, "die", ink="outline")
    assert text(*dice).count("purple") == 2 * 4  # net and sticker, of three dice and a spare
