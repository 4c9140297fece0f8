"""The folder in which the app and the notebooks keep their work, and its stores."""

import atexit
import os
import sys
from pathlib import Path

from gobbitsch.base.disk import Folder
from gobbitsch.base.files import FileError
from gobbitsch.base.store import Store
from gobbitsch.base.translator import Translator

FOLDER_SETTING = "GOBBITSCH_DATA"

open_stores: dict[Path, Store] = {}


def data_folder() -> Path:
    if chosen := os.environ.get(FOLDER_SETTING):
        return Path(chosen).expanduser()
    import platformdirs

    return Path(platformdirs.user_data_dir("gobbitsch", appauthor=False))


def store_in(folder: Path) -> Store:
    """All pages of a process share a folder's store, so that unsaved work outlives its page."""
    if folder not in open_stores:
        open_stores[folder] = Store(Folder(folder))
    return open_stores[folder]


def save_all() -> FileError | None:
    """Try all unsaved work again. Gives the reason if some of it is still not on the disk."""
    for store in open_stores.values():
        store.save_again()
    return next(filter(None, (store.refusal for store in open_stores.values())), None)


@atexit.register
def _save_before_exit() -> None:
    if refusal := save_all():
        _ = Translator()
        print(_("Some work couldn’t be saved."), refusal.describe(_), file=sys.stderr)
