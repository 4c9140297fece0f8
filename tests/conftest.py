import errno
import logging
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

from gobbitsch.base import disk
from gobbitsch.base.data_folder import data_folder
from tests.screens import Home

# Without the tools for upkeep, what needs them is left out.
collect_ignore = [] if find_spec("numba") else ["computer/test_self_play.py"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path_factory):
    """Tests must not depend on the machine's language, nor touch what its user has stored."""
    monkeypatch.setenv("GOBBITSCH_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def home(caplog):
    """A page catches its screen's errors, so a test would miss them but for the log."""
    yield Home(data_folder())
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, caplog.text


@pytest.fixture
def full_disk(monkeypatch):
    """Its `undo` makes room again."""

    def refuse(path, _data):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_whole", refuse)
        yield patch


@pytest.fixture
def offline(monkeypatch):
    """Files and folders whose paths hold one of its words can't be read, as in a cloud drive."""
    words = set()

    def guarded(real):
        def read(path):
            if any(word in Path(path).as_posix() for word in words):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path)

        return read

    monkeypatch.setattr(Path, "read_bytes", guarded(Path.read_bytes))
    monkeypatch.setattr(disk, "scandir", guarded(disk.scandir))
    return words


def pytest_sessionfinish(session):
    """nbval runs the notebooks where they lie, and some of them write files."""
    for printed in session.config.rootpath.glob("notebooks/*/gobbitsch-*.*"):
        printed.unlink(missing_ok=True)
