import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path_factory):
    """Tests must not depend on the machine's language, nor touch what its user has stored."""
    monkeypatch.setenv("GOBBITSCH_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("GOBBITSCH_EDITION", raising=False)


def pytest_sessionfinish(session):
    """nbval runs the notebooks where they lie, and one of them prints."""
    for printed in session.config.rootpath.glob("notebooks/*/gobbitsch-kit.pdf"):
        printed.unlink()
