"""The print screen: the kit's options, with a preview and the download."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated, Any, ClassVar

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.stickers import goeffel_cup
from gobbitsch.art.scene import Picture, outlined
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.die import Die
from gobbitsch.game.editions.edition import Edition
from gobbitsch.printing.document import Document
from gobbitsch.printing.kit_name import kit_name
from gobbitsch.printing.options import (
    KIT_PAPERS,
    MOST_PAIRS,
    PART_NAMES,
    PARTS,
    TOKEN_NAMES,
    USUAL_PARTS,
    Ink,
    KitOptions,
    KitPaper,
    Part,
    Tokens,
    usual_tokens,
)
from gobbitsch.printing.preview import Preview, PreviewView, duplex_switch, paper_buttons
from gobbitsch.puzzling.pictures import question_mark
from gobbitsch.saves.things import DESIGNS
from gobbitsch.ui.actions import Action, Write
from gobbitsch.ui.controls import Buttons, FormControl, Menu, TextBox, menu, options, switch
from gobbitsch.ui.parts.edition_form import EditionForm, die_buttons, house_rules, rule_control
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart, UrlState, choices_for

_PAIRS = range(1, MOST_PAIRS + 1)
_TYPING = 0.3  # The preview waits so many seconds for the next letter.
_outlined = lru_cache(maxsize=16)(outlined)


@dataclass(frozen=True)
class PrintChoices:
    ink: Ink = "colour"
    kit_lang: str = ""
    pairs: Annotated[int, _PAIRS] = 1
    tokens: Tokens = "both"
    masters: bool = True
    large: bool = False
    paper: KitPaper = "a4"
    duplex: bool = False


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
    inner: Preview

    def __init__(self, services: Services, url: UrlPart, form: EditionForm) -> None:
        super().__init__(services, url)
        self._form = form
        # Older addresses write this one choice with a hyphen.
        if url.address.values.pop(f"{url.prefix}with_blank-tokens", "") == "true":
            self._parts.set(with_blank_tokens=True)
        self._ordered = self._order()
        self.inner = Preview(services, url)
        self._make()

    @property
    def title(self) -> str:
        return self._("Print")

    def shows(self, key: Key) -> bool:
        return key.folder == DESIGNS

    def follow(self) -> None:
        self._form.refresh()
        self._make_after(_TYPING)

    def handle(self, action: Action) -> None:
        super().handle(action)
        self._make_after(_TYPING if isinstance(action, Write) else 0)

    def _make_after(self, seconds: float) -> None:
        """Make the PDF again after a wait, if anything that it depends on has changed."""
        if self._order() != self._ordered:
            self._ordered = self._order()
            self.inner.outdate()
            self.services.tasks.later("typing", seconds, self._make)

    def _order(self) -> tuple[object, ...]:
        """Everything that the PDF depends on."""
        states = (self._form.choices, self._choices, self._parts)
        return self._form.edition(), *(state.now for state in states)

    @property
    def _choices(self) -> UrlState[PrintChoices]:
        pairs = self.url.state(PrintChoices()).now.pairs
        return self.url.state(PrintChoices(tokens=usual_tokens(pairs), kit_lang=self._.lang))

    @property
    def _parts(self) -> UrlState[Any]:
        """A class has real dice, so its set has a die only if the game's die is unusual."""
        has_dice = self._has_masters and self._form.edition().rules.the_die == Die()
        usual = set(USUAL_PARTS) - ({"die"} if has_dice else set())
        return self.url.state(choices_for({_switch_of(part): part in usual for part in PARTS}))

    def view(self) -> PrintView:
        _ = self._
        choices = self._choices
        form = self._form
        edition = form.edition()
        hero = goblin("north", edition.look)
        inks: dict[Ink, tuple[str, Picture]] = {
            "colour": (_("In colour"), hero),
            "outline": (_("To colour in"), _outlined(hero)),
        }
        tokens = {style: _(name) for style, name in TOKEN_NAMES.items()}
        languages = {code: (name, None) for code, name in LANGUAGES.items()}
        masters = switch(choices, "masters", _("Master copies, for a copier"))
        return PrintView(
            preview=self.inner.view(),
            boards=form.board_menu(),
            parts=self._part_buttons(edition),
            die=die_buttons(edition, _, form.set_rule),
            ink=options(choices, "ink", inks),
            paper=paper_buttons(choices, KIT_PAPERS),
            languages=options(choices, "kit_lang", languages),
            class_set=(
                menu(choices, "pairs", _("Pairs of players"), {n: str(n) for n in _PAIRS}),
                menu(choices, "tokens", _("Tokens"), tokens),
                *([masters] if choices.now.pairs > 1 else []),
                duplex_switch(choices, _),
                switch(choices, "large", _("Large board")),
                rule_control("quick", edition.rules, _, form.set_rule),
            ),
            title=form.title_box(),
            names=form.name_boxes(),
            house_rules=house_rules(edition.rules, _, form.set_rule),
        )

    def _part_buttons(self, edition: Edition) -> Buttons:
        look = edition.look
        parts = self._parts
        pictures: dict[Part, Picture] = {
            "board": backdrop(Pitch(edition)),
            "tokens": goblin("south", look),
            "die": cube_of(edition),
            "rules": icons.page_of_text(),
            "pictures": icons.advance(look, "south"),
            "box": icons.present(),
            "puzzles": question_mark(),
            "certificate": goeffel_cup(),
            "blank": icons.blank_board(),
            "blank-tokens": _outlined(goblin("south", look)),
        }
        return tuple(
            switch(parts, _switch_of(part), self._(PART_NAMES[part]), picture)
            for part, picture in pictures.items()
        )

    @property
    def _has_masters(self) -> bool:
        chosen = self._choices.now
        return chosen.pairs > 1 and chosen.masters

    def _options(self) -> KitOptions:
        chosen = self._choices.now
        parts = self._parts
        return KitOptions(
            parts=tuple(part for part in PARTS if parts.value(_switch_of(part))),
            paper=chosen.paper,
            ink=chosen.ink,
            large=chosen.large,
            pairs=chosen.pairs,
            duplex=chosen.duplex,
            masters=self._has_masters,
            tokens=chosen.tokens,
        )

    def _make(self) -> None:
        try:
            self._form.check()
            kit_options = self._options()
        except GobbitschError as error:
            self.services.notice = error.describe(self._)
            return
        edition = self._form.edition()
        translator = Translator(self._choices.value("kit_lang", LANGUAGES))
        maker = partial(_kit, edition, kit_options, translator)
        name = kit_name(edition, kit_options, translator)
        self.inner.make(maker, name)


def _switch_of(part: Part) -> str:
    return "with_" + part.replace("-", "_")


def _kit(edition: Edition, kit_options: KitOptions, translator: Translator) -> Document:
    from gobbitsch.printing.kit import make_kit  # Only the worker needs reportlab.

    return make_kit(edition, kit_options, translator)
