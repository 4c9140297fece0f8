"""`run.py`, with pip left out. CI runs it for real."""

import os
import re
import shutil
import subprocess
import sys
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
        ("test -k rules", f"pytest --numprocesses={min(4, os.cpu_count() + 1)} -k rules"),
    ],
)
def test_arguments_go_on(typed, called):
    assert run.command(typed.split()) == called.split()


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The calls of pip, in a checkout of its own."""
    calls = []
    monkeypatch.setattr(run, "PYTHON", tmp_path / "env" / run.PYTHON.relative_to(run.ENV))
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENV", tmp_path / "env")
    monkeypatch.setattr(run, "install", calls.append)
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return calls


def test_it_installs_what_is_needed_once_and_again_when_the_versions_change(
    installed, tmp_path, monkeypatch
):
    monkeypatch.setattr(run, "make_environment", lambda: run.ENV.mkdir(exist_ok=True))
    for level in ("app", "app", "test", "lab", "app"):
        run.set_up(level)
    libraries, itself, everything = installed
    names = set(map(run.name_of, libraries))
    assert {"tornado", "wasmtime"} <= names
    assert not {"jupyterlab", "matplotlib", "ipywidgets", "numba"} & names
    assert (itself, everything) == (["--no-deps", "-e", "."], ["-e", ".[test]"])
    (tmp_path / "constraints.txt").write_text("new")
    run.set_up("lab")
    assert installed[3:] == [["-e", "."]]


@pytest.mark.slow
def test_a_patch_update_of_python_fetches_nothing(installed, monkeypatch):
    run.set_up("app")
    library = run.ENV / "library.py"
    library.touch()
    run.PYTHON.unlink()
    run.PYTHON.symlink_to(run.ENV / "gone")
    monkeypatch.setattr(sys, "version", sys.version + " patched")
    run.set_up("app")
    assert (len(installed), library.exists()) == (2, True)
    assert subprocess.run([run.PYTHON, "-m", "pip", "--version"], check=False).returncode == 0


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("ERROR: No matching distribution found for pillow==13.0.0", "no build of pillow==13.0.0"),
        ("The user requested (constraint) numpy==2.4.6", "no build of numpy==2.4.6 for Python 3"),
        ("NewConnectionError(…)\nERROR: No matching distribution found for a", "the internet"),
        ("connection broken by 'SSLError(…)'", "web filter"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Something else", "Something else"),
    ],
)
def test_a_failure_names_its_cause(log, cause):
    assert cause in run.cause_in(log)


def test_every_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"].values()
    wanted = [*project["dependencies"], *(name for extra in extras for name in extra)]
    lines = (ROOT / "constraints.txt").read_text().splitlines()[1:]
    pinned = {re.fullmatch(r"([\w.-]+)==[\w.]+( ; .*)?", line)[1] for line in lines}
    assert set(map(run.name_of, wanted)) - pinned == {"gobbitsch"}


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize("system", ["manylinux_2_28", "apple-darwin", "pc-windows-msvc"])
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_the_pins_have_wheels(python, system, processor):
    pytest.importorskip("uv", reason="It needs the extra “upkeep”.")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    if (python, system, processor) == ("3.11", "pc-windows-msvc", "aarch64"):
        wanted = run.installs("app")[0]  # JupyterLab's PyYAML starts at 3.12 there
    if (python, system, processor) == ("3.15", "pc-windows-msvc", "aarch64"):
        pytest.skip("python-calamine has no wheel there, as the README says.")
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "-c", "constraints.txt"]
    command += ["--only-binary=:all:", "--no-python-downloads", f"--python-version={python}"]
    command += [f"--python-platform={processor}-{system}"]
    oldest_mac = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "12.0"}
    given = "\n".join(wanted).encode()
    subprocess.run(command, input=given, cwd=ROOT, env=oldest_mac, check=True)
