"""The guide to where a change goes names only files that exist."""

import re

from tests.support import ROOT

ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text("utf-8")


def test_every_path_in_the_guide_exists():
    guide = ARCHITECTURE.split("## Where a change goes")[1].split("## Screens")[0]
    paths = re.findall(r"`(\w+/[\w/.-]+|\w+\.py)`", guide)
    missing = [
        p for p in paths if not (ROOT / p).exists() and not (ROOT / "gobbitsch" / p).exists()
    ]
    assert "game/rules.py" in paths
    assert missing == []
