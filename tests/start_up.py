"""Makes pytest quicker. It loads this before its other plugins, as `pyproject.toml` tells it to."""

import gc
import sys

# nbval imports jsonschema, which would spend seconds on this checker of addresses.
sys.modules.setdefault("rfc3987_syntax", None)

# Pictures and parsed pages are many small objects, which the usual collector looks at too often.
gc.set_threshold(50_000, 20, 100)
