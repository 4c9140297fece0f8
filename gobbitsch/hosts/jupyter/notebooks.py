"""The notebooks that come with Gobbitsch, and the user's own copies of them."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from gobbitsch.base.files import refusal, write_whole

LAB_SETTINGS = Path(__file__).parent / "lab_settings"
LAB_EXTENSIONS = Path(__file__).parent / "lab_extensions"
_PACKAGE = Path(__file__).parents[2]
_RECORD = ".gobbitsch-copies.json"


def shipped_notebooks() -> Path:
    """The notebooks' folder. It is inside the package in a wheel, and beside it in a checkout."""
    inside = _PACKAGE / "notebooks"
    return inside if inside.is_dir() else _PACKAGE.parent / "notebooks"


def copy_notebooks(folder: Path) -> list[Path]:
    """Bring the folder up to date. Returns changed copies that a newer notebook didn't replace.

    A record of what was copied tells an untouched old copy from a changed one.
    """
    source = shipped_notebooks()
    record = _read_record(folder)
    kept = []
    try:
        for notebook in sorted(source.glob("*/*.ipynb")):
            name = notebook.relative_to(source).as_posix()
            copy = folder / name
            fresh = notebook.read_bytes()
            present = _digest(copy.read_bytes()) if copy.exists() else None
            if present in (None, record.get(name), _digest(fresh)):
                if present != _digest(fresh):
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    write_whole(copy, fresh)
                record[name] = _digest(fresh)
            elif record.get(name) != _digest(fresh):
                kept.append(copy)
    except OSError as error:
        raise refusal(error, error.filename or folder) from error
    write_whole(folder / _RECORD, json.dumps(record, indent=1).encode())
    return kept


def untouched_copies(folder: Path) -> list[Path]:
    """The copies that still equal the shipped notebooks byte for byte, with their outputs."""
    source = shipped_notebooks()
    copies = {folder / ours.relative_to(source): ours for ours in source.glob("*/*.ipynb")}
    return [copy for copy, ours in copies.items() if copy.read_bytes() == ours.read_bytes()]


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}  # Then every copy that differs counts as changed.


def _digest(data: bytes) -> str:
    """A digest of the cells' text alone, since Lab saves outputs and notes without being asked."""
    with suppress(ValueError, LookupError, TypeError):
        cells = json.loads(data)["cells"]
        data = json.dumps([[cell["cell_type"], "".join(cell["source"])] for cell in cells]).encode()
    return hashlib.sha256(data).hexdigest()
