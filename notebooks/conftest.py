"""How nbval checks the notebooks' stored outputs."""

import os
import tempfile
from functools import partial

import pytest

# These play thousands of games in Python, or search for a board.
HEAVY = ("03-design", "04-luck-or-skill", "05-write-a-player", "06-watch-it-learn", "20-grown-ups")

# A kernel must not read the class tally of whoever runs the tests.
_data = tempfile.TemporaryDirectory()
os.environ["GOBBITSCH_DATA"] = _data.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The other languages have the same code, so they only run with the slow checks."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.compare_outputs = partial(_compare_without_sliders, item.compare_outputs)
            if item.path.parent.name != "en" or item.path.stem in HEAVY:
                item.add_marker(pytest.mark.slow)


def _compare_without_sliders(compare, fresh, stored):
    """`interact` sends its sliders and its picture separately, and they are stored as one."""
    texts = (output.get("data", {}).get("text/plain", "") for output in fresh)
    pairs = zip(fresh, texts, strict=True)
    return compare([each for each, text in pairs if not text.startswith("interactive(")], stored)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A kernel speaks its notebook's language, as it did when the outputs were stored."""
    if item.path.suffix == ".ipynb":
        os.environ["LANGUAGE"] = item.path.parent.name


def pytest_collectstart(collector):
    """Pictures are stored as PNG. The text beside each is compared."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")
