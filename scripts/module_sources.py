"""A fingerprint of all that `players.wasm` is built from. Taking it needs no Numba."""

import ast
import ctypes
import enum
import hashlib
import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
_PACKAGE = "gobbitsch.computer.compiled.source"
_TOOLS = re.compile(r"^(?:llvmlite|numba|ziglang)==.*", re.MULTILINE)


def fingerprint() -> bytes:
    files = sorted(ROOT.joinpath(*_PACKAGE.split(".")).glob("*.py"))
    texts = [file.read_text("utf-8") for file in (*files, ROOT / "scripts" / "build_module.py")]
    borrowed = [_description(value) for text in texts for value in _borrowed(text)]
    tools = _TOOLS.findall((ROOT / "constraints.txt").read_text("utf-8"))
    return hashlib.sha256("\n".join([*texts, *borrowed, *tools]).encode()).hexdigest().encode()


def _borrowed(source: str) -> Iterator[object]:
    """The values that a source imports from the rest of Gobbitsch, which Numba compiles in."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and _is_borrowed_from(node.module or ""):
            module = importlib.import_module(node.module or "")
            values = (getattr(module, each.name) for each in node.names)
            yield from (value for value in values if not isinstance(value, Path))


def _is_borrowed_from(module: str) -> bool:
    return module.startswith("gobbitsch.") and not module.startswith(_PACKAGE)


def _description(value: Any) -> str:
    if not callable(value):
        return repr(value)
    if issubclass(value, ctypes.Structure):
        return repr([(name, _description(kind)) for name, kind, *_bits in value._fields_])
    if issubclass(value, ctypes.Array):
        return f"{value._length_} × {_description(value._type_)}"
    if issubclass(value, enum.Enum):
        return repr(list(value))
    if issubclass(value, tuple):
        return repr(vars(value)["_fields"])
    return f"{value().value!r} in {ctypes.sizeof(value)} bytes"  # ctypes' names vary by system
