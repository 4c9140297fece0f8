"""How nbval checks the notebooks' stored outputs."""

import os
import tempfile

import pytest

# A kernel must not read the class tally of whoever runs the tests.
_data = tempfile.TemporaryDirectory()
os.environ["GOBBITSCH_DATA"] = _data.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The other languages have the same code, so they only run with the slow checks."""
    for item in items:
        if item.path.suffix == ".ipynb" and item.path.parent.name != "en":
            item.add_marker(pytest.mark.slow)


def pytest_collectstart(collector):
    """Pictures are stored as PNG. The text beside each is compared."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")
