"""The names of the store's files."""

import re
import secrets
from typing import NamedTuple

JSON = ".json"
_FILE = re.compile(r"([^/]*)/(.*?)(\.json|\.[0-9a-f]{6}\.kept|\.kept|)", re.DOTALL)


class Key(NamedTuple):
    """Where a file is kept, such as `Key("games", "monday")` for "games/monday.json"."""

    folder: str
    name: str
    ending: str = JSON

    @classmethod
    def of_file(cls, file: str) -> "Key":
        """
        >>> Key.of_file("games/monday.1a2b3c.kept")
        Key(folder='games', name='monday', ending='.1a2b3c.kept')
        """
        parts = _FILE.fullmatch(file)
        return cls(*parts.groups()) if parts else cls("", file, "")

    @classmethod
    def of_folder(cls, folder: str) -> "Key":
        return cls(folder, "", "")

    @property
    def file(self) -> str:
        return f"{self.folder}/{self.name}{self.ending}"

    @property
    def is_kept(self) -> bool:
        """Whether the file has been set aside, so that no screen opens it."""
        return self.ending.endswith(".kept")

    @property
    def is_ours(self) -> bool:
        """Whether Gobbitsch made the file. macOS, for one, leaves hidden files named "._NAME"."""
        return bool(self.name and self.ending) and not self.name.startswith(".")

    def set_aside(self) -> "Key":
        """A new key for this file, under which it is kept but no longer opened."""
        return self._replace(ending=f".{secrets.token_hex(3)}.kept")
