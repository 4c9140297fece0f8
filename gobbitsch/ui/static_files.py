"""The style sheet and the script, each in one piece and with nothing more to fetch."""

import base64
from functools import cache
from pathlib import Path

from gobbitsch.art.figures.marks import bulb, cross, finger, oops, tick
from gobbitsch.art.lettering import FONTS
from gobbitsch.art.svg import data_url
from gobbitsch.ui.rendering import PACKAGE

_STATIC = Path(__file__).parent / "static"
_SCRIPTS = (
    "vendor/idiomorph-0.8.0.min.js",
    "media.js",
    "voice.js",
    "outbox.js",
    "grid.js",
    "fingers.js",
    "drag.js",
    "shell.js",
)
_STYLED = ("ui", "printing", "table", "lessons", "designer")  # later ones may overrule earlier ones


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
def script(*hosts_own: Path) -> str:
    """One module, since a widget can't import its neighbours."""
    files = [*(_STATIC / name for name in _SCRIPTS), *hosts_own]
    return "\n".join(file.read_text("utf-8") for file in files)


def _font(name: str, weight: int) -> str:
    data = base64.b64encode((FONTS / f"{name}.woff").read_bytes()).decode()
    return (
        f"@font-face{{font-family:GobbitschNunito;font-weight:{weight};"
        f"src:url(data:font/woff;base64,{data})}}"
    )
