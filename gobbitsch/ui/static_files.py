"""The style sheet and the script, each in one piece and with nothing more to fetch."""

import base64
import re
from functools import cache
from pathlib import Path

from gobbitsch.art.figures.marks import bulb, cross, finger, oops, tick
from gobbitsch.art.lettering import FONTS
from gobbitsch.art.svg import data_url
from gobbitsch.ui.rendering import PACKAGE

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:\{ ?(\w+) ?\};|(?=(?:async )?\w+ (\w+)))", re.MULTILINE)
# A later one may overrule the others.
_STYLED = ("ui", "printing", "table", "goeffel_cup", "lessons", "designer")


@cache
def style_sheet(*hosts_own: Path) -> str:
    pictures = (
        f"--gob-{mark.__name__}:url({data_url(mark())})"
        for mark in (tick, cross, bulb, finger, oops)
    )
    sheets = [file for part in _STYLED for file in sorted((PACKAGE / part).glob("static/*.css"))]
    return "\n".join(
        [
            _font("Nunito-SemiBold", 600),
            _font("Nunito-Black", 900),
            f".gob{{{';'.join(pictures)}}}",
            *(file.read_text("utf-8") for file in (*sheets, *hosts_own)),
        ]
    )


@cache
def script(entry: Path) -> str:
    """A module and all that it imports as one file, since a widget can't fetch its neighbours."""
    names: dict[Path, str] = {}
    scopes: list[str] = []

    def linked(file: Path) -> str:
        def as_variables(line: re.Match[str]) -> str:
            return f"const {line[1]} = {scope_of((file.parent / line[2]).resolve())};"

        return _IMPORT.sub(as_variables, file.read_text("utf-8"))

    def scope_of(file: Path) -> str:
        if file not in names:
            names[file] = f"module{len(names)}"
            text = linked(file)
            exports = ", ".join(map("".join, _EXPORT.findall(text)))
            body = f"{_EXPORT.sub('', text)}return {{ {exports} }};"
            scopes.append(f"const {names[file]} = (() => {{\n{body}\n}})();")
        return names[file]

    main = linked(entry)
    return "\n".join([*scopes, main])


def _font(name: str, weight: int) -> str:
    data = base64.b64encode((FONTS / f"{name}.woff").read_bytes()).decode()
    return (
        f"@font-face{{font-family:GobbitschNunito;font-weight:{weight};"
        f"src:url(data:font/woff;base64,{data})}}"
    )
