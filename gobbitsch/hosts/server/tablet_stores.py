"""The stores for the games that pupils play on their tablets, and the room that they may take."""

from collections import Counter
from pathlib import Path

from gobbitsch.base.data_folder import open_stores
from gobbitsch.base.disk import Folder
from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store

ROOM_FOR_ONE = 2_000_000  # bytes
ROOM_FOR_ALL = 100_000_000
_BLOCK = 4000  # A small file still takes this many bytes on a disk.
_LEAST = 50_000  # Each tablet counts as this many bytes, which limits their number.


class TabletStores:
    """Each tablet has a folder. Anyone with a pupil's link can claim to be a new tablet."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: Counter[str] | None = None

    def of(self, device: str) -> Store:
        folder = self._folder / device
        if folder not in open_stores:
            if not folder.exists():
                self.make_room(device, 0)
            open_stores[folder] = _TabletStore(Folder(folder), self, device)
        return open_stores[folder]

    def make_room(self, device: str, more: int) -> None:
        """Refuses to let a tablet's files grow by `more` bytes, if that passes a limit."""
        if self._used is None:
            tablets = (each.name for each in self._folder.glob("*"))
            self._used = Counter({each: self._size(each) for each in tablets})
        size = self._size(device) + more
        if size > ROOM_FOR_ONE:
            raise FileError(
                N_("This tablet has no room for more. Delete games, and empty the bin.")
            )
        if self._used.total() - self._used[device] + size > ROOM_FOR_ALL:
            raise FileError(N_("There is no more room for the tablets’ games. Tell your teacher."))
        self._used[device] = size

    def _size(self, device: str) -> int:
        files = (self._folder / device).glob("*/*")
        return _LEAST + sum(max(_BLOCK, file.stat().st_size) for file in files)


class _TabletStore(Store):
    def __init__(self, disk: Folder, stores: TabletStores, device: str) -> None:
        super().__init__(disk)
        self._stores = stores
        self._device = device

    def write(self, key: Key, data: bytes, made: float | None = None) -> None:
        earlier = self.read(key)
        taken = 0 if earlier is None else max(_BLOCK, len(earlier))
        if (more := max(_BLOCK, len(data)) - taken) > 0:
            self._stores.make_room(self._device, more)
        super().write(key, data, made)
