import json
import shutil

import nbformat
import pytest

from gobbitsch import GobbitschError
from gobbitsch.hosts.jupyter import notebooks
from gobbitsch.hosts.jupyter.notebooks import copy_notebooks
from tests.support import ROOT

NAMES = sorted(path.name for path in (ROOT / "notebooks" / "en").glob("*.ipynb"))


def code_cells(lang, name):
    notebook = nbformat.read(ROOT / "notebooks" / lang / name, 4)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_the_same_code_and_no_outputs(name):
    english, german = code_cells("en", name), code_cells("de", name)
    assert [c.source.replace('"en"', '"de"') for c in english] == [c.source for c in german]
    assert not any(cell.outputs or cell.execution_count for cell in english + german)


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    source = shutil.copytree(ROOT / "notebooks", tmp_path / "shipped")
    monkeypatch.setattr(notebooks, "shipped_notebooks", lambda: source)
    return source / "en" / "play.ipynb"


@pytest.fixture
def copy(shipped, tmp_path):
    assert copy_notebooks(tmp_path / "mine") == []
    return tmp_path / "mine" / "en" / "play.ipynb"


def edit(path, **last_cell):
    notebook = json.loads(path.read_bytes())
    notebook["cells"][-1] |= last_cell
    path.write_text(json.dumps(notebook))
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


def test_without_the_record_nothing_is_overwritten(shipped, copy):
    copy.write_text("not even a notebook")
    (copy.parents[1] / ".gobbitsch-copies.json").write_text("[1")
    assert copy_notebooks(copy.parents[1]) == [copy]
    assert copy.read_text() == "not even a notebook"


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "mine").write_text("")
    with pytest.raises(GobbitschError, match="mine"):
        copy_notebooks(tmp_path / "mine")
