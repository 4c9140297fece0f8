"""The print shop's options."""

from collections.abc import Callable
from dataclasses import replace

from ipywidgets import Accordion, Box, Checkbox, Dropdown, Text

from gobbitsch.art.board.pitch import backdrop
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.scene import outlined
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.edition import Edition, with_rules
from gobbitsch.game.names import Names
from gobbitsch.printing.options import (
    MOST_PAIRS,
    PARTS,
    USUAL_PARTS,
    Ink,
    KitOptions,
    Part,
    usual_tokens,
)
from gobbitsch.widgets.edition_menu import EditionMenu
from gobbitsch.widgets.house_rules import HouseRules
from gobbitsch.widgets.parts import Choice, Ticks, box, die_choice, paper_choice
from gobbitsch.widgets.team_names import TeamNames


class OrderForm(Box):  # type: ignore[misc]
    def __init__(self, edition: Edition, _: Translator, on_change: Callable[..., None]) -> None:
        self._edition, look = edition, edition.look
        self._, self._on_change = _, on_change
        self.menu = EditionMenu(edition, _, self._load)
        hero = goblin("north", look.team_paint("north"))
        self.parts = Ticks[Part](
            {
                "board": (_("Board"), backdrop(edition)),
                "tokens": (_("Tokens"), goblin("south", look.team_paint("south"))),
                "die": (_("Die"), cube_of(edition)),
                "rules": (_("Rules"), icons.page_of_text()),
                "pictures": (_("Picture rules"), icons.advance(look, "south")),
                "blank": (_("Blank board"), icons.blank_board()),
            },
            USUAL_PARTS,
            on_change,
        )
        self.die = die_choice(edition, _, on_change)
        self.ink = Choice[Ink](
            {"colour": (_("In colour"), hero), "outline": (_("To colour in"), outlined(hero))},
            "colour",
            on_change,
        )
        self.paper = paper_choice(on_change)
        languages = {code: (name, None) for code, name in LANGUAGES.items()}
        self.lang = Choice(languages, _.lang, on_change, "gob-plain")

        self.pairs = Dropdown(options=range(1, MOST_PAIRS + 1), description=_("Pairs of players"))
        styles = (_("Both"), "both"), (_("Standees"), "standees"), (_("Discs"), "discs")
        self.tokens = Dropdown(options=styles, description=_("Tokens"))
        self.pairs.observe(self._suit_the_tokens, "value")
        self.large = Checkbox(description=_("Large board"), indent=False)
        self.quick = Checkbox(edition.rules.quick, description=_("Quick: three dice"), indent=False)
        self.title = Text(edition.title, description=_("Title"))
        self.names = TeamNames(edition, _, on_change)
        self.house_rules = HouseRules(edition.rules, _, on_change)
        for widget in (self.pairs, self.tokens, self.large, self.quick, self.title):
            widget.observe(on_change, "value")

        more = Accordion(
            [
                box("gob-form", self.pairs, self.tokens, self.large, self.quick),
                box("gob-stack", self.title, self.names),
            ],
            titles=[_("Class set and size"), _("Title and names")],
        ).add_class("gob-fold")
        paper_and_language = box("gob-pair", self.paper, self.lang)
        super().__init__(
            [self.menu, self.parts, self.die, self.ink, paper_and_language, more, self.house_rules]
        )
        self.add_class("gob-stack")

    def offer(self, edition: Edition) -> None:
        self.menu.offer(edition)
        self._load()

    def _load(self, *_: object) -> None:
        self._edition = edition = self.menu.chosen()
        self.die.choose(edition.rules.die)
        self.quick.value, self.title.value = edition.rules.quick, edition.title
        self.house_rules.load(edition.rules)
        self.names.suggest(Names(edition, self._))
        self._on_change()

    def edition(self) -> Edition:
        rules = self.house_rules.chosen(quick=self.quick.value)
        edition = with_rules(self._edition, die=self.die.chosen, quick=self.quick.value, **rules)
        return replace(self.names.named(edition), title=self.title.value)

    def order(self) -> KitOptions:
        return KitOptions(
            parts=tuple(part for part in PARTS if part in self.parts.ticked),
            paper=self.paper.chosen,
            ink=self.ink.chosen,
            large=self.large.value,
            pairs=self.pairs.value,
            tokens=self.tokens.value,
        )

    def _suit_the_tokens(self, change: dict[str, int]) -> None:
        if self.tokens.value == usual_tokens(change["old"]):
            self.tokens.value = usual_tokens(change["new"])
