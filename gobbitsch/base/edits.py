"""The edits that a stored file has been through. They tell which of two versions is the later one.

Each program that changes a file counts its changes there, under a random mark. So one version
continues another if it has all of the other's marks, each with at least the same count.
"""

import hashlib
import json
import secrets
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

Content: TypeAlias = dict[str, Any]

EDITS = "edits"


class Version(NamedTuple):
    content: Content
    edits: dict[str, int]

    @classmethod
    def of(cls, data: bytes) -> "Version":
        """A file that has no edits yet gets one mark, which is made from its content."""
        content: Content = {"damaged": data.hex()}
        with suppress(ValueError, TypeError, RecursionError):
            content = {**json.loads(data)}
        edits = content.pop(EDITS, None)
        if not (edits and isinstance(edits, dict) and {*map(type, edits.values())} == {int}):
            digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode())
            edits = {digest.hexdigest()[:12]: 1}
        return cls(content, edits)

    def leads_to(self, later: "Version") -> bool:
        return all(count <= later.edits.get(mark, 0) for mark, count in self.edits.items())


class Editor:
    """Counts one program's changes to one file."""

    def __init__(self) -> None:
        self._mark = ""
        self._count = 0

    def edits_after(self, earlier: bytes | None, content: Content) -> dict[str, int]:
        """The edits to save with `content`, which takes the place of the file `earlier`."""
        version = Version({}, {}) if earlier is None else Version.of(earlier)
        if version.content == json.loads(json.dumps(content)):
            return version.edits
        # If the file was swapped for another, counting on would claim changes that it lacks.
        if version.edits.get(self._mark) != self._count:
            self._mark = secrets.token_hex(6)
            self._count = 0
        self._count += 1
        return version.edits | {self._mark: self._count}
