"""The documents that the server hands out. A screen arrives later, over the socket."""

from functools import cache, partial
from pathlib import Path

from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.svg import data_url
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.look import CLASSIC_LOOK
from gobbitsch.ui.rendering import render_document
from gobbitsch.ui.static_files import script, style_sheet

_HOSTS = Path(__file__).parent.parent
STYLE = partial(style_sheet, _HOSTS / "static" / "app.css")
SCRIPT = partial(script, _HOSTS / "server" / "static" / "socket.js")


@cache
def app_document(_: Translator, largest_message: int) -> str:
    return _document("app", _, megabytes=largest_message // 10**6)


@cache
def locked_document(_: Translator) -> str:
    """The page for a request without the token. It can fetch nothing, so it holds its style."""
    return _document("locked", _, style=STYLE())


def _document(name: str, _: Translator, **values: object) -> str:
    icon = data_url(goblin_head("south", CLASSIC_LOOK))
    template = f"hosts/server/templates/{name}.html"
    return render_document(template, _, icon=icon, mascot=data_url(squig()), **values)
