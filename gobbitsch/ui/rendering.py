"""Turns a view into HTML, and notes what that HTML offers and needs."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from gobbitsch.art.board.placing import drawing_order
from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.ui.actions import Action, RetriedAction
from gobbitsch.ui.board import BoardView, area_style, figure_id, figure_style
from gobbitsch.ui.media import Medium, picture_medium
from gobbitsch.ui.screen import View

PACKAGE = Path(__file__).parent.parent


class Rendering:
    """One view as HTML, with the actions and pictures in it. Templates know it as `page`.

    With `on_canvas`, a board leaves its figures to the host. `in_browser` means that no server is
    behind the page: its address follows a "#", and the browser keeps the work.
    """

    def __init__(
        self, view: View, _: Translator, *, on_canvas: bool = False, in_browser: bool = False
    ) -> None:
        self.on_canvas = on_canvas
        self.in_browser = in_browser
        self.offers: dict[str, Action] = {}
        self.media: dict[str, str] = {}
        self.board: BoardView | None = None
        self._ids = Counter[str]()
        template = templates().get_template(view.template)
        self.html = template.render(view=view, page=self, _=_)

    def control(self, action: Action, name: str = "", enabled: bool = True) -> Markup:
        """The attributes of an element that sends an action."""
        key = action.key
        attributes = f'id="{self.element_id(name or key)}" data-do="{escape(key)}"'
        if isinstance(action, RetriedAction):
            attributes += " data-once"
        if not enabled:
            return Markup(f"{attributes} disabled")
        self.offers[key] = action
        return Markup(f'{attributes} data-when="{action.when}"')

    def option(self, action: Action, enabled: bool) -> str:
        if enabled:
            self.offers[action.key] = action
        return action.key

    def element_id(self, name: str) -> str:
        """A unique id, by which the browser finds an element again when it updates the page."""
        plain = re.sub(r"[^\w-]+", "-", name, flags=re.ASCII)
        self._ids[plain] += 1
        return f"gob-{plain}" if self._ids[plain] == 1 else f"gob-{plain}--{self._ids[plain]}"

    def picture(self, picture: Picture | Medium) -> str:
        medium = picture_medium(picture) if isinstance(picture, Picture) else picture
        self.media[medium.name] = medium.content
        return medium.name

    def figures(self, board: BoardView) -> list[tuple[str, str, str]]:
        """The id, picture and style of each figure on the board, from back to front."""
        self.board = board
        if self.on_canvas:
            return []
        return [
            (figure_id(key), self.picture(each.picture), figure_style(each, board.backdrop.box))
            for key, each in drawing_order(board.figures).items()
        ]


def render_document(template: str, _: Translator, **values: object) -> str:
    return templates().get_template(template).render(values, _=_)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "area_style": area_style,
        "icons": icons,
        "marks": marks,
        "squig": squig,
        "tool_icons": tool_icons,
    }
    return environment
