"""The licences of all that the site holds, and the source that one of them asks for."""

import json
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from gobbitsch.base.errors import N_
from gobbitsch.hosts.site.building.runtime import ToolError
from gobbitsch.ui.rendering import PACKAGE

LICENCES = "licences.txt"
_OWN_TEXTS = ("hosts/site/building/licences/*.txt", "art/fonts/*.txt", "ui/static/vendor/*.txt")
_NOTICE = re.compile(r"(?i)(?!reportlab/fonts/).*(licen[cs]e|copying|notice|authors)")
_COPYLEFT = "LESSER GENERAL PUBLIC LICENSE"
_ABOUT_THE_SOURCE = """\
The site holds this library unchanged, compiled to bytecode. Its whole source is in {file},
which opens as a zip file. To use another version of it, name that in
gobbitsch/hosts/site/building/wheels.txt, and build the site again."""


def licence_files(wheels: Sequence[Path]) -> dict[str, bytes]:
    """The licences' files by name. A library without any licence text fails the build."""
    files = {}
    own = (file for pattern in _OWN_TEXTS for file in sorted(PACKAGE.glob(pattern)))
    sections = {file.stem: file.read_text("utf-8") for file in own}
    for wheel in wheels:
        text = _notices_in(wheel)
        if _COPYLEFT in text:
            source = f"sources/{wheel.name}"
            files[source] = wheel.read_bytes()
            text = f"{_ABOUT_THE_SOURCE.format(file=source)}\n\n{text}"
        sections[" ".join(wheel.name.split("-")[:2])] = text
    for name, text in sections.items():
        if not text.strip():
            raise ToolError(N_("This part of the site comes without its licence.")).at(key=name)
    rule = "=" * 80
    whole = "\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in sections.items())
    return files | {LICENCES: whole.encode("utf-8-sig")}  # A plain host names no encoding.


def _notices_in(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        texts = [
            archive.read(name).decode(errors="replace") for name in filter(_NOTICE.match, names)
        ]
        bills = [json.loads(archive.read(name)) for name in names if "/sboms/" in name]
    parts = (part for bill in bills for part in bill.get("components", ()))
    return "\n".join([*texts, *map(_credit, parts)] if texts else [])


def _credit(part: dict[str, object]) -> str:
    """One line for a library that is compiled into a wheel, from the wheel's bill of materials."""
    terms = re.findall(r'"(?:expression|id)": "([^"]+)"', json.dumps(part.get("licenses")))
    authors = part.get("author") or "its authors"
    return f"It holds {part['name']} {part['version']}, by {authors}, under {', '.join(terms)}."
