"""What the shipped notebooks say and do. nbval checks that their stored outputs are true."""

import ast
import json
import re
from types import SimpleNamespace

import ipywidgets
import nbformat
import pytest

import gobbitsch
from gobbitsch import Game, Rules, State
from gobbitsch.art.drawing import Drawing
from scripts.notebook_sources import LANGUAGES, NOTEBOOKS, SOURCES, notebook
from tests.support import DATA

STEMS = [source.stem for source in SOURCES]
FOR_CHILDREN = [stem for stem in STEMS if "grown-ups" not in stem]
LESSONS = [stem for stem in STEMS if "lesson" in stem]
RELEASED = json.loads((DATA / "notebooks" / "released-code.json").read_bytes())

# Code, links' targets, HTML, headings and the numbers of a list are no figures.
_NO_FIGURES = re.compile(r"(?s:```.*?```)|`.*?`|\]\(.*?\)|<.*?>|^#.*|^\d\. ", re.MULTILINE)
_TRICKS = (ast.Lambda, ast.Starred, ast.IfExp, ast.NamedExpr, ast.comprehension)


def stored(stem, lang="en"):
    return nbformat.read(NOTEBOOKS / lang / f"{stem}.ipynb", 4).cells


def code_of(stem):
    cells = notebook(SOURCES[STEMS.index(stem)], "en").cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def figures(text):
    """The digits of each number, whatever marks its thousands and its decimals."""
    return {re.sub(r"\D", "", number) for number in re.findall(r"\d(?:[.,_]?\d)*", text)}


def shown_by(cell):
    return " ".join(each.get("text") or each.data["text/plain"] for each in cell.outputs)


def run(cells, names):
    """Run cells as a notebook does, which shows the value of each one's last line."""
    for cell in cells:
        *lines, last = ast.parse(cell).body
        if not isinstance(last, ast.Expr):
            exec(cell, names)
            continue
        exec(ast.unparse(ast.Module(lines, [])), names)
        value = eval(ast.unparse(last), names)
        for method in ("_repr_svg_", "_repr_mimebundle_", "__repr__"):
            getattr(value, method, str)()
    return names


@pytest.fixture
def updates(monkeypatch):
    """The text of each picture that is put into a display, which only a notebook has."""
    shown = []
    frame = SimpleNamespace(update=lambda picture: shown.append(repr(picture)))
    monkeypatch.setattr("IPython.display.display", lambda *_pictures, **_how: frame)
    return shown


@pytest.fixture
def sliders(monkeypatch):
    """The functions that get sliders, with their ranges. `interact` would hide their errors."""
    found = []
    monkeypatch.setattr(
        ipywidgets, "interact", lambda **ranges: lambda f: found.append((f, ranges))
    )
    return found


@pytest.mark.parametrize("stem", STEMS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_figure_is_in_the_output_above_or_in_the_code_beside_it(stem, lang):
    cells = stored(stem, lang)
    known = {"100"}
    for number, cell in enumerate(cells):
        if cell.cell_type == "code":
            known |= figures(shown_by(cell) + " " + cell.source)
            continue
        below = next((each.source for each in cells[number:] if each.cell_type == "code"), "")
        assert figures(_NO_FIGURES.sub("", cell.source)) <= known | figures(below), cell.source
        known = {"100"}


@pytest.mark.parametrize("stem", FOR_CHILDREN)
def test_children_meet_no_tricks_and_no_library_that_a_browser_lacks(stem):
    code = "\n".join(code_of(stem))
    nodes = list(ast.walk(ast.parse(code)))
    conditions = [node.test for node in nodes if isinstance(node, ast.If)]
    assert not [node for node in nodes if isinstance(node, _TRICKS)]
    assert all(node in conditions for node in nodes if isinstance(node, ast.BoolOp))
    assert not re.search(r"\*\*|pandas|matplotlib|numpy|to_frame|\.plot|\.png", code)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_index_leads_to_every_notebook_and_no_link_is_dead(lang):
    def links(stem):
        return set(
            re.findall(r"\]\((.*?)\.ipynb\)", " ".join(c.source for c in stored(stem, lang)))
        )

    assert sorted(file.stem for file in (NOTEBOOKS / lang).glob("*.ipynb")) == STEMS
    assert links(STEMS[0]) == set(STEMS[1:])
    assert all(STEMS[0] in links(stem) <= set(STEMS) for stem in STEMS[1:])


def table_after(*steps):
    table = gobbitsch.play(State.start(), seed=2)
    for step in steps:
        table.play(step)
    return table


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(gobbitsch.play, id="no game"),
        pytest.param(table_after, id="no roll"),
        pytest.param(lambda: table_after("roll"), id="a choice"),
        pytest.param(
            lambda: gobbitsch.play(Game.play(south="camper", seed=1, max_rounds=3)), id="begun"
        ),
        pytest.param(lambda: gobbitsch.play(Game.play(rules=Rules(goblins=1), seed=1)), id="over"),
        pytest.param(
            lambda: gobbitsch.play(
                Game.play(rules=Rules(quick=True, die="colours"), seed=1, max_rounds=2)
            ),
            id="quick with colours",
        ),
    ],
)
def test_no_cell_fails_in_any_state_of_the_table(table, updates):
    first, *others = code_of("01-play")
    assert "table = gobbitsch.play(" in first
    run(others, {"gobbitsch": gobbitsch, "table": table()})
    assert "Who will win?" in updates[0]


def test_the_chart_follows_the_game_once_however_often_its_cell_is_run(updates):
    table = table_after("roll")
    _table, empty_frame, hanging = code_of("01-play")[:3]
    run([empty_frame, hanging, hanging], {"table": table})
    updates.clear()
    table.play("move wall c1")
    [chart] = updates
    assert f"bottom team: {gobbitsch.players.win_chance(table.state, 'south'):.0%}" in chart


@pytest.mark.parametrize("stem", ["02-playground", *LESSONS])
def test_the_sliders_work_at_both_ends(stem, sliders):
    run(code_of(stem), {})
    assert sliders
    for function, ranges in sliders:
        for end in (0, 1):
            picture = function(**{name: span[end] for name, span in ranges.items()})
            assert isinstance(picture, Drawing)


@pytest.mark.parametrize(
    ("number", "rows", "share"),
    [
        (1, [(5, 5, 5, 5, 4, 6)], 0.2),
        (2, [(15, 5, 10, 10)], 0.75),
        (3, [(10, 5, 3, 2)], 0.9),
        (4, [(5, 15, 2, 18)], 0.25),
        (5, [(8, 12)], 0.4),
        (6, [(2, 0), (1, 1), (0, 0)], 0.5),
    ],
)
def test_a_lessons_three_ways_agree_and_the_class_gets_its_bar(number, rows, share, sliders):
    names = run(code_of(LESSONS[number - 1])[:-1], {})
    tally = gobbitsch.Tally(number, ("",) * len(rows[0]), ("",) * len(rows), tuple(rows))
    assert len(tally.columns) == len(names["lesson"].tally.columns)
    names["lesson"] = SimpleNamespace(tally=tally)
    *ways, ours = run(code_of(LESSONS[number - 1])[-1:], names)["bars"].values()
    assert ways == pytest.approx([float(names["counted"])] * 3, abs=0.035)
    assert ours == pytest.approx(share)


@pytest.mark.slow
@pytest.mark.parametrize("name", RELEASED)
def test_the_code_of_a_released_notebook_still_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    assert run(RELEASED[name], {})
