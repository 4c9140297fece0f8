"""`run.py`, with pip left out. CI runs it for real."""

import re
import tomllib

import pytest

import run
from tests.support import ROOT


@pytest.mark.parametrize(
    ("typed", "called"),
    [
        ("", "gobbitsch play"),
        ("--lang de", "gobbitsch play --lang de"),
        ("--help", "gobbitsch --help"),
        ("lab", "gobbitsch lab"),
        ("print -o a.pdf", "gobbitsch print -o a.pdf"),
        ("test -k rules", "pytest --numprocesses=auto --maxprocesses=4 -k rules"),
    ],
)
def test_arguments_go_on(typed, called):
    assert run.command(typed.split()) == called.split()


def test_it_installs_once_and_again_when_the_versions_change(tmp_path, monkeypatch):
    env, installed = tmp_path / "env", []
    monkeypatch.setattr(run, "PYTHON", env / run.PYTHON.relative_to(run.ENV))
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENV", env)
    monkeypatch.setattr(run, "install", installed.append)
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_text("old")
    for testing in (False, False, True, True, False):
        run.set_up(testing)
    assert installed == [".", ".[test]"]
    (tmp_path / "constraints.txt").write_text("new")
    run.set_up(False)
    assert installed == [".", ".[test]", "."]


def test_every_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"].values()
    wanted = [*project["dependencies"], *(name for extra in extras for name in extra)]
    lines = (ROOT / "constraints.txt").read_text().splitlines()[1:]
    pinned = {re.fullmatch(r"([\w.-]+)==[\w.]+", line)[1] for line in lines}
    assert {re.match(r"[\w-]+", name)[0] for name in wanted} - pinned == {"gobbitsch"}
