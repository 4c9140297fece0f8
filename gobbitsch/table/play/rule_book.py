"""The illustrated rules, which lie over the table. They are those of the print kit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.options import jump_faces
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.printing.rules.picture_rules import CARD, picture_card
from gobbitsch.printing.rules.rule_texts import RuleSection, RuleTexts
from gobbitsch.printing.sheet import PrintContext
from gobbitsch.table.choices import Overlays
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.url_state import UrlState

_PAGES: dict[str, Callable[[RuleTexts], RuleSection]] = {
    "move": RuleTexts.move,
    "attack": RuleTexts.attack,
    "squig": RuleTexts.squig,
    "fields": RuleTexts.fields,
    "goeffel": RuleTexts.goeffel,
    "jump": RuleTexts.jump,
    "win": RuleTexts.win,
}


@dataclass(frozen=True)
class RulePage:
    section: RuleSection
    picture: Picture
    place: str
    buttons: Buttons


def rules_button(choices: UrlState[Overlays], state: State, _: Translator) -> Button:
    """The button that opens the rule book at the page that matters now."""
    action = choices.choose(rules=_page_for(state))
    return Button(_("Rules"), action, tool_icons.book(), name="rules")


def rule_page(choices: UrlState[Overlays], edition: Edition, _: Translator) -> RulePage | None:
    name = choices.now.rules
    names = [page for page in _PAGES if page != "fields" or edition.board.special]
    if name not in names:
        return None
    number = names.index(name)

    def turn(label: str, by: int, button: str) -> Button:
        action = choices.choose(rules=names[(number + by) % len(names)])
        return Button(label, action, icons.turn_page(by), name=button)

    shut = choices.choose(rules="")
    buttons = (
        turn(_("Previous"), -1, "previous-rule"),
        turn(_("Next"), 1, "next-rule"),
        Button(_("Close"), shut, marks.cross(), name="close-rules", marks=("escape",)),
    )
    section = _PAGES[name](RuleTexts(PrintContext(edition, _), on_screen=True))
    return RulePage(section, _picture(edition, name, _), f"{number + 1} / {len(names)}", buttons)


@lru_cache(maxsize=32)
def _picture(edition: Edition, name: str, _: Translator) -> Picture:
    return Picture(picture_card(PrintContext(edition, _), name), CARD)


def _page_for(state: State) -> str:
    if state.attack:
        return "attack"
    if jump_faces(state) or state.phase is Phase.NAME:
        return "jump"
    return "squig" if state.turn == "squig" else "move"
