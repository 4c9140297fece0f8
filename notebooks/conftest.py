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
            item.compare_outputs = partial(_compare, item.compare_outputs, item.cell.source)
            if item.path.parent.name != "en" or item.path.stem in HEAVY:
                item.add_marker(pytest.mark.slow)


def _compare(compare, code, fresh, stored):
    """Compare a cell's outputs, but not those that are stored differently from how they arrive.

    `interact`'s sliders are stored inside its picture, and a display as its last update left it.
    """

    def counts(output):
        text = output.get("data", {}).get("text/plain", "")
        is_updated = output.output_type == "display_data" and "display_id=True" in code
        return not is_updated and not text.startswith("interactive(")

    return compare(list(filter(counts, fresh)), list(filter(counts, stored)))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A kernel speaks its notebook's language, as it did when the outputs were stored."""
    if item.path.suffix == ".ipynb":
        os.environ["LANGUAGE"] = item.path.parent.name


def pytest_collectstart(collector):
    """Pictures are stored as PNG. The text beside each is compared."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")
