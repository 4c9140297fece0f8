"""How nbval checks the notebooks' stored outputs."""

import os
import tempfile

collect_ignore_glob = ["*/[a-z]*.ipynb"]  # each repeats a cell of a numbered one

# A kernel must not read the class tally of whoever runs the tests.
_data = tempfile.TemporaryDirectory()
os.environ["GOBBITSCH_DATA"] = _data.name


def pytest_collectstart(collector):
    """Pictures are stored as PNG. The text beside each is compared."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")
