"""All style sheets are joined into one, so a class name must mean one thing."""

import re
from collections import defaultdict

from gobbitsch.ui.rendering import PACKAGE


def test_no_two_features_style_the_same_class():
    features = defaultdict(set)
    for sheet in PACKAGE.glob("*/static/*.css"):
        for name in re.findall(r"^\s*\.gob \.([\w-]+)(?:,| \{)", sheet.read_text("utf-8"), re.M):
            features[name].add(sheet.parent.parent.name)
    assert "table" in features["gob-stage"]
    assert [name for name, owners in features.items() if len(owners - {"ui"}) > 1] == []
