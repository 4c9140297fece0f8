import json
import shutil

import nbformat
import pytest

from gobbitsch import GobbitschError
from gobbitsch.hosts.jupyter import notebooks
from gobbitsch.hosts.jupyter.notebooks import copy_notebooks
from scripts.notebook_sources import SOURCES, notebook
from tests.support import DATA, ROOT


def stored(lang, stem):
    book = nbformat.read(ROOT / "notebooks" / lang / f"{stem}.ipynb", 4)
    nbformat.validate(book)
    return book


def typed(book):
    return [(cell.cell_type, cell.source) for cell in book.cells]


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_notebook_is_its_source_with_stored_outputs(source, lang):
    book = stored(lang, source.stem)
    assert typed(book) == typed(notebook(source, lang)), "Run: python -m scripts.make_notebooks"
    assert [kind for kind, _text in typed(book)] == [
        c.cell_type for c in notebook(source, "en").cells
    ]
    code = [cell for cell in book.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    kinds = {kind for cell in code for output in cell.outputs for kind in output.get("data", ())}
    assert "image/png" in kinds <= {"image/png", "text/html", "text/plain"}


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    source = shutil.copytree(ROOT / "notebooks", tmp_path / "shipped")
    monkeypatch.setattr(notebooks, "shipped_notebooks", lambda: source)
    return source / "en" / "01-play.ipynb"


@pytest.fixture
def copy(shipped, tmp_path):
    assert copy_notebooks(tmp_path / "mine") == []
    return tmp_path / "mine" / "en" / "01-play.ipynb"


def edit(path, **last_cell):
    book = json.loads(path.read_bytes())
    book["cells"][-1] |= last_cell
    path.write_text(json.dumps(book))
    return path.read_bytes()


def test_a_changed_copy_stays_and_is_named_once_there_is_a_newer_one(shipped, copy):
    mine = edit(copy, source="my own")
    assert copy_notebooks(copy.parents[1]) == []
    edit(shipped, source="newer")
    assert copy_notebooks(copy.parents[1]) == [copy]
    assert copy.read_bytes() == mine


def test_a_copy_that_was_only_run_stays_until_there_is_a_newer_one(shipped, copy):
    ran = edit(copy, execution_count=1)
    copy_notebooks(copy.parents[1])
    assert copy.read_bytes() == ran
    newer = edit(shipped, source="newer")
    assert copy_notebooks(copy.parents[1]) == []
    assert copy.read_bytes() == newer


def test_a_copy_of_a_notebook_that_is_no_longer_shipped_stays_and_runs(shipped, copy):
    old = shutil.copy(DATA / "notebooks" / "play.ipynb", copy.parent)
    assert copy_notebooks(copy.parents[1]) == []
    [code] = (cell.source for cell in nbformat.read(old, 4).cells if cell.cell_type == "code")
    names = {}
    exec(code, names)
    assert repr(names["table"]) == "<Gobbitsch: Play>"


def test_without_the_record_nothing_is_overwritten(shipped, copy):
    copy.write_text("not even a notebook")
    (copy.parents[1] / ".gobbitsch-copies.json").write_text("[1")
    assert copy_notebooks(copy.parents[1]) == [copy]
    assert copy.read_text() == "not even a notebook"


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "mine").write_text("")
    with pytest.raises(GobbitschError, match="mine"):
        copy_notebooks(tmp_path / "mine")
