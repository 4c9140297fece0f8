"""The illustrated rules, which lie over the board. They are those of the print kit."""

from collections.abc import Callable
from functools import partial
from html import escape

from ipywidgets import Box

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.scene import Picture
from gobbitsch.art.svg import inline_svg
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.printing.picture_rules import CARD, picture_cards
from gobbitsch.printing.rule_texts import RuleTexts, Section
from gobbitsch.printing.sheet import PrintContext
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import PictureButton, box, html, show

_PAGES: dict[str, Callable[[RuleTexts], Section]] = {
    "move": RuleTexts.move,
    "attack": RuleTexts.attack,
    "squig": RuleTexts.squig,
    "goeffel": RuleTexts.goeffel,
    "jump": RuleTexts.jump,
    "win": RuleTexts.win,
}


class RuleBook(Box):  # type: ignore[misc]
    def __init__(self, _: Translator, guard: Guard, on_close: Callable[..., None]) -> None:
        self._, self.is_open = _, False
        self._job, self._number = PrintContext(Edition(), _), 0
        self._page = html("gob-rule gob-scrolls")
        earlier, later = (guard.wrap(partial(self._turn, by)) for by in (-1, 1))
        pager = box(
            "gob-line-up",
            PictureButton("gob-tool gob-previous", earlier, _("Previous"), icons.turn_page(-1)),
            PictureButton("gob-tool gob-next", later, _("Next"), icons.turn_page(1)),
            PictureButton("gob-tool gob-close", on_close, _("Close"), marks.cross()),
        )
        super().__init__([self._page, pager])
        self.add_class("gob-rule-book").add_class("gob-hidden")

    def open_at(self, edition: Edition, state: State) -> None:
        """At the page that matters now."""
        self._job, self._number = (
            PrintContext(edition, self._),
            list(_PAGES).index(_page_for(state)),
        )
        self._turn(0)
        self.is_open = True
        show(self, True)

    def shut(self) -> None:
        self.is_open = False
        show(self, False)

    def _turn(self, pages: int) -> None:
        self._number = (self._number + pages) % len(_PAGES)
        name = list(_PAGES)[self._number]
        heading, points = _PAGES[name](RuleTexts(self._job, on_screen=True))
        picture = inline_svg(Picture(picture_cards(self._job)[name](), CARD), heading)
        place = f"<small>{self._number + 1} / {len(_PAGES)}</small>"
        items = "".join(f"<li>{escape(point)}</li>" for point in points)
        self._page.value = f"<h2>{heading} {place}</h2>{picture}<ul>{items}</ul>"


def _page_for(state: State) -> str:
    if state.attack:
        return "attack"
    if state.wall_face or state.phase is Phase.NAME:
        return "jump"
    return "squig" if state.turn == "squig" else "move"
