"""The print screen: the kit's options, with a preview and the download."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.scene import Picture, outlined
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.die import Die
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.examples import retitled
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import (
    INKS,
    MOST_PAIRS,
    PART_NAMES,
    PARTS,
    TOKENS,
    USUAL_PARTS,
    Ink,
    KitOptions,
    Part,
    Tokens,
    usual_tokens,
)
from gobbitsch.printing.preview import (
    Preview,
    PreviewView,
    chosen_paper,
    duplex_switch,
    paper_buttons,
)
from gobbitsch.saves.things import DESIGNS
from gobbitsch.ui.actions import Action, Write
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Buttons, FormControl, Menu, TextBox, menu, options, switch
from gobbitsch.ui.effects import file_name
from gobbitsch.ui.parts.edition_form import EditionForm, die_buttons, house_rules, rule_control
from gobbitsch.ui.screen import Screen, Services, View

PAIRS = range(1, MOST_PAIRS + 1)
_TYPING = 0.3  # seconds in which the next letter may still come


@dataclass(frozen=True)
class PrintView(View):
    template: ClassVar = "printing/templates/print.html"
    preview: PreviewView
    boards: Menu | None
    parts: Buttons
    die: Buttons
    ink: Buttons
    paper: Buttons
    languages: Buttons
    class_set: tuple[FormControl, ...]
    title: TextBox
    names: tuple[TextBox, ...]
    house_rules: tuple[FormControl, ...]


class PrintScreen(Screen):
    def __init__(self, services: Services, choices: UrlState, form: EditionForm) -> None:
        super().__init__(services, choices)
        self._form = form
        self._printed = form.edition()
        self._preview = Preview(services, choices)
        self._make()

    @property
    def title(self) -> str:
        return self._("Print")

    def shows(self, key: Key) -> bool:
        return key.folder == DESIGNS

    def follow(self) -> None:
        self._form.refresh()
        if self._form.edition() != self._printed:
            self._make_after(_TYPING)

    def handle(self, action: Action) -> None:
        if not self._preview.takes(action):
            self._make_after(_TYPING if isinstance(action, Write) else 0)

    def _make_after(self, seconds: float) -> None:
        self._printed = self._form.edition()
        self._preview.outdate()
        self.services.tasks.later("typing", seconds, self._make)

    def view(self) -> PrintView:
        _ = self._
        choices = self.choices
        form = self._form
        edition = form.edition()
        hero = goblin("north", edition.look.team_paint("north"))
        inks: dict[Ink, tuple[str, Picture]] = {
            "colour": (_("In colour"), hero),
            "outline": (_("To colour in"), _outlined(hero)),
        }
        tokens: dict[Tokens, str] = {
            "both": _("Both"),
            "standees": _("Standees"),
            "discs": _("Discs"),
        }
        languages = {code: (name, None) for code, name in LANGUAGES.items()}
        masters = switch(choices, "masters", _("Master copies, for a copier"), usual=True)
        return PrintView(
            preview=self._preview.view(),
            boards=form.board_menu(),
            parts=self._part_buttons(edition),
            die=die_buttons(edition, _, form.set_rule),
            ink=options(choices, "ink", inks, "colour"),
            paper=paper_buttons(choices),
            languages=options(choices, "kit_lang", languages, _.lang),
            class_set=(
                menu(choices, "pairs", _("Pairs of players"), {n: str(n) for n in PAIRS}, 1),
                menu(choices, "tokens", _("Tokens"), tokens, usual_tokens(self._pairs)),
                *([masters] if self._pairs > 1 else []),
                duplex_switch(choices, _),
                switch(choices, "large", _("Large board")),
                rule_control("quick", edition.rules, _, form.set_rule),
            ),
            title=form.title_box(),
            names=form.name_boxes(),
            house_rules=house_rules(edition.rules, _, form.set_rule),
        )

    @property
    def _pairs(self) -> int:
        return self.choices.number("pairs", PAIRS, 1)

    def _part_buttons(self, edition: Edition) -> Buttons:
        _ = self._
        look = edition.look
        pictures: dict[Part, Picture] = {
            "board": backdrop(Pitch(edition)),
            "tokens": goblin("south", look.team_paint("south")),
            "die": cube_of(edition),
            "rules": icons.page_of_text(),
            "pictures": icons.advance(look, "south"),
            "blank": icons.blank_board(),
            "blank-tokens": _outlined(goblin("south", look.team_paint("south"))),
        }
        return tuple(
            switch(self.choices, f"with_{part}", _(PART_NAMES[part]), picture, self._is_usual(part))
            for part, picture in pictures.items()
        )

    @property
    def _has_masters(self) -> bool:
        return self._pairs > 1 and self.choices.is_on("masters", True)

    def _is_usual(self, part: Part) -> bool:
        """A class has real dice. Only a game with other sides, or with colours, needs that part."""
        rules = self._form.edition().rules
        is_plain = rules.the_die == Die()
        return part in USUAL_PARTS and not (part == "die" and self._has_masters and is_plain)

    def _options(self) -> KitOptions:
        choices = self.choices
        return KitOptions(
            parts=tuple(p for p in PARTS if choices.is_on(f"with_{p}", self._is_usual(p))),
            paper=chosen_paper(choices),
            ink=choices.one_of("ink", INKS, "colour"),
            large=choices.is_on("large"),
            pairs=self._pairs,
            duplex=choices.is_on("duplex"),
            masters=self._has_masters,
            tokens=choices.one_of("tokens", TOKENS, usual_tokens(self._pairs)),
        )

    def _make(self) -> None:
        try:
            self._form.check()
            kit_options = self._options()
        except GobbitschError as error:
            self.services.notice = error.describe(self._)
            return
        edition = self._form.edition()
        translator = Translator(self.choices.one_of("kit_lang", LANGUAGES, self._.lang))
        maker = partial(_kit, edition, kit_options, translator)
        name = file_name(
            retitled(edition, translator).title, ".pdf", _what(kit_options, translator)
        )
        self._preview.make(maker, name)


def _what(kit_options: KitOptions, _: Translator) -> str:
    parts = [_(PART_NAMES[part]) for part in kit_options.parts]
    return " ".join(parts) if len(parts) <= 2 else _("Kit")


def _kit(edition: Edition, kit_options: KitOptions, translator: Translator) -> Document:
    from gobbitsch.printing.kit import make_kit  # only the worker needs reportlab

    return make_kit(edition, kit_options, translator)


_outlined = lru_cache(maxsize=16)(outlined)
