"""Writes the site's folder. A build lists its files there, and never touches any others."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gobbitsch.base.errors import N_
from gobbitsch.base.files import FileError, write_whole

_LIST = "gobbitsch-site.json"


def own_files(folder: Path) -> set[str]:
    """What an earlier build wrote. A folder that holds something else instead is refused."""
    if folder.exists() and not folder.is_dir():
        raise FileError(N_("This is a file, not a folder.")).at(file=str(folder))
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        return set(json.loads((folder / _LIST).read_bytes())["files"])
    if folder.exists() and any(folder.iterdir()):
        cause = N_("This folder holds other files. Choose a new or an empty one.")
        raise FileError(cause).at(file=str(folder))
    return set()


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in their order. If this is cut short, the next build can take over."""
    earlier = own_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _write_list(folder, earlier | files.keys())
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    outdated = earlier - files.keys()
    for file in list(folder.rglob("*")):  # The list is only compared, and never made a path.
        if file.relative_to(folder).as_posix() in outdated and file.is_file():
            file.unlink()
    _write_list(folder, set(files))


def _write_list(folder: Path, names: set[str]) -> None:
    write_whole(folder / _LIST, json.dumps({"format": 1, "files": sorted(names)}).encode())
