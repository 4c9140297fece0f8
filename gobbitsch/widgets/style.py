"""The style sheets, with the font inside, so that nothing is fetched."""

import base64
from functools import cache
from pathlib import Path

from gobbitsch.art.figures.marks import bulb, cross, finger, oops, tick
from gobbitsch.art.lettering import FONTS
from gobbitsch.art.svg import data_url

_SHEETS = Path(__file__).parent / "css"


@cache
def style_sheet(*names: str) -> str:
    """A `<style>` element with the shared look, and the named sheets."""
    rules = [_font("Nunito-SemiBold", 600), _font("Nunito-Black", 900)]
    pictures = (
        f"--gob-{mark.__name__}:url({data_url(mark())})"
        for mark in (tick, cross, bulb, finger, oops)
    )
    rules.append(f".gob{{{';'.join(pictures)}}}")
    rules += [(_SHEETS / f"{name}.css").read_text("utf-8") for name in ("shared", *names)]
    return f"<style>{''.join(rules)}</style>"


def _font(name: str, weight: int) -> str:
    data = base64.b64encode((FONTS / f"{name}.woff").read_bytes()).decode()
    return (
        f"@font-face{{font-family:GobbitschNunito;font-weight:{weight};"
        f"src:url(data:font/woff;base64,{data})}}"
    )
