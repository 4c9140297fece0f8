"""Charts and other pictures: what they say, that they fit, and their files."""

import io
import sys
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gobbitsch import GobbitschError, Look, State, TeamLook, charts, simulate
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import SKIN
from gobbitsch.art.scene import Shape, Text, leaves
from gobbitsch.art.text import left_end

numbers = st.integers(-(10**9), 10**9) | st.floats(-1e12, 1e12)
words = st.text(max_size=100)


def texts(drawing):
    return {leaf.text: leaf for leaf, _ in leaves(drawing._picture) if isinstance(leaf, Text)}


def bar_sizes(drawing):
    shapes = (leaf for leaf, _ in leaves(drawing._picture) if isinstance(leaf, Shape))
    corners = (np.array([at for _, at in s.path if at]) for s in shapes if s.fill == SKIN)
    return np.array([np.ptp(each, axis=0) for each in corners])


def check_that_it_fits(drawing):
    ElementTree.fromstring(drawing._repr_svg_())
    box = drawing._picture.box
    for leaf, _transform in leaves(drawing._picture):
        if isinstance(leaf, Text) and leaf.text:
            assert left_end(leaf) >= 0
            assert left_end(leaf) + text_width(leaf.text, leaf.size, leaf.bold) <= box.right
            assert 0 < leaf.y < box.bottom


def test_bars_named_by_words_lie_and_are_labelled():
    chart = charts.bars({"hit": 2, "<b>eaten": 5}, title="Lost", x_label="goblins", y_label="by")
    assert {"hit", "<b>eaten", "Lost", "goblins", "by", "2", "5"} <= texts(chart).keys()
    short, long = bar_sizes(chart)
    assert long / short == pytest.approx([2.5, 1])
    assert "<b>" not in chart._repr_svg_()


def test_bars_named_by_numbers_stand_in_order_and_leave_gaps():
    chart = charts.bars(Counter({13: 100, 10: 300}))
    assert repr(chart) == "<Drawing (10: 300; 13: 100)>"
    assert {"10", "11", "12", "13"} <= texts(chart).keys()
    short, tall = bar_sizes(chart)
    assert tall / short == pytest.approx([1, 3])


def test_shares_are_percentages_and_numbers_follow_the_language():
    share = simulate(games=4, south="camper", north="camper", max_rounds=1).wins("south")
    assert {"0%", "33%", "100%"} <= texts(charts.bars({"a": share, "b": Fraction(1, 3)})).keys()
    assert repr(charts.bars({"a": 1.25, "b": 12345}, lang="de")) == "<Drawing (a: 1,25; b: 12.345)>"


def test_the_nearly_impossible_and_the_nearly_certain_are_written_as_such():
    chart = charts.bars({"a": 0.001, "b": 0.999}, percent=True)
    assert repr(chart) == "<Drawing (a: <1%; b: >99%)>"


def test_lines_take_lists_places_and_names():
    assert repr(charts.line(n * n for n in (1, 2, 3))) == "<Drawing (1 → 9)>"
    assert repr(charts.line({20: 7, 10: 5})) == "<Drawing (5 → 7)>"
    ends = texts(charts.line({"Mia": [4, 0], "Tom": {1: 3, 2: 0}, "nobody": []}))
    assert abs(ends["Mia 0"].y - ends["Tom 0"].y) >= ends["Mia 0"].size


def test_numpy_and_pandas_are_taken():
    assert repr(charts.line(np.array([1.5, 2]))) == "<Drawing (1.5 → 2)>"
    assert repr(charts.bars(pd.Series([3, 3, 1]).value_counts())) == "<Drawing (1: 1; 3: 2)>"


def test_a_long_line_stays_small_and_keeps_its_peak():
    values = [0] * 20_000
    values[7_777] = 1
    chart = charts.line(values)
    shapes = (leaf for leaf, _ in leaves(chart._picture) if isinstance(leaf, Shape))
    curve = max((shape.path for shape in shapes), key=len)
    assert len(curve) < 1_300
    assert len({y for _letter, (_x, y) in curve}) == 2


@given(st.dictionaries(words, numbers, max_size=5) | st.dictionaries(numbers, numbers), words)
def test_any_bars_fit(values, text):
    check_that_it_fits(charts.bars(values, title=text, x_label=text, y_label=text))


@given(
    st.lists(numbers)
    | st.dictionaries(numbers, numbers)
    | st.dictionaries(words, st.lists(numbers), max_size=6)
)
def test_any_lines_fit(values):
    check_that_it_fits(charts.line(values))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: charts.bars([1, 2]), "values: This must be a dict"),
        (lambda: charts.bars({"a": "3"}), r"values\['a'\]: This must be a number, not '3'"),
        (lambda: charts.bars({"a": 58}, percent=True), "from 0 to 1, such as 0.25, not 58"),
        (lambda: charts.bars(dict.fromkeys(range(501), 1)), "room for 500, not for 501"),
        (lambda: charts.bars({}, title=3), "title: This must be a str"),
        (lambda: charts.line("123"), "values: This must be a list"),
        (lambda: charts.line([1, float("nan")]), "must be a number, not nan"),
        (lambda: charts.line([10**400]), "must be a number"),
        (lambda: charts.line({"a": 1}), "must be a number, not 'a'"),
        (lambda: charts.line([1], mark="half"), "mark: This must be a number"),
        (lambda: charts.line({n: [1] for n in "abcdefg"}), "room for 6, not for 7"),
        (lambda: State.start().draw(fields={"a1": 10**400}), "a1: This must be a number"),
        (lambda: State.start().draw(fields={"a1": -1e308, "a2": 1e308}), "must be a number"),
        (lambda: charts.line([]).beside(State.start()), "others: This must be a Drawing"),
    ],
)
def test_what_cannot_be_drawn_is_refused(call, said):
    with pytest.raises(GobbitschError, match=said):
        call()


def test_a_picture_is_saved_as_svg_or_png(tmp_path):
    picture = State.start().draw().beside(charts.bars({"a": 1}), charts.line([1, 2]))
    picture.save(tmp_path / "all.svg")
    picture.save(tmp_path / "all.PNG")
    svg = ElementTree.parse(tmp_path / "all.svg").getroot()
    assert not svg.findall(".//{*}text")  # It needs no font.
    png = Image.open(io.BytesIO((tmp_path / "all.PNG").read_bytes()))
    assert png.size == pytest.approx([2 * float(svg.get(k)) for k in ("width", "height")], abs=3)
    bar = png.getpixel((png.width - 400, 123))
    assert "#" + bytes(bar).hex() == SKIN


def test_a_picture_that_cannot_be_saved_leaves_no_file(tmp_path, monkeypatch):
    picture = charts.line([1])
    with pytest.raises(GobbitschError, match=r"a\.jpg: .* must end in \.svg or \.png"):
        picture.save(tmp_path / "a.jpg")
    monkeypatch.delitem(sys.modules, "gobbitsch.art.raster", raising=False)
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(GobbitschError, match=r"needs pypdfium2, .* Save it as \.svg"):
        picture.save(tmp_path / "a.png")
    assert not list(tmp_path.iterdir())


def test_a_picture_calls_everybody_what_the_table_does():
    look = Look(north=TeamLook(name="Bees"), squig="Schnuffi")
    position = "south=wall north=wall squig=a1 goeffel=middle turn="
    for turn, name in (("south", "Kreide"), ("north", "Bees"), ("squig", "Schnuffi")):
        picture = State.from_position(position + turn).draw(look=look, lang="de")
        assert f"Am Zug: {name}" in texts(picture)


def test_a_pass_lies_on_the_teams_own_wall():
    south, north = (
        texts(State.start(first=team).play("roll 1").draw("pass")) for team in ("south", "north")
    )
    assert north["pass"].y < north["4"].y < south["1"].y < south["pass"].y
