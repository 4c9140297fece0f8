"""The title, the teams, the die's colours and the house rules."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures.dice import die
from gobbitsch.art.scene import Picture
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.remarks import on_the_colours, on_the_die
from gobbitsch.designer.tabs.teams import TeamControls, colour_menu, dressed, team_controls
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.look import LONGEST_GOBLIN_NAME, LONGEST_TITLE, PRESETS
from gobbitsch.game.terms import FACES, TEAMS, Face
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, FormControl, Menu, TextBox
from gobbitsch.ui.parts.edition_form import die_buttons, house_rules
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class TypeTitle(TextAction):
    pass


@dataclass(frozen=True)
class TypeSquig(TextAction):
    pass


@dataclass(frozen=True)
class ColourFace(Action):
    face: Face
    colour: str


@dataclass(frozen=True)
class UseColours(Action):
    colours: tuple[str, ...]


@dataclass(frozen=True)
class SetRule(Action):
    name: str
    value: object


@dataclass(frozen=True)
class LookView(View):
    template: ClassVar = "designer/templates/look.html"
    title: TextBox
    teams: tuple[TeamControls, ...]
    squig: TextBox
    house_rules: tuple[FormControl, ...]
    die: Buttons
    faces: tuple[tuple[Picture, Menu], ...]
    presets: Buttons
    remarks: tuple[str, ...]


class LookTab(Screen):
    def __init__(self, services: Services, url: UrlPart, draft: Draft) -> None:
        super().__init__(services, url)
        self._draft = draft

    def handle(self, action: Action) -> None:
        typing = action.key if isinstance(action, TextAction) else None
        had_own_die = not self._draft.edition.rules.the_die.is_usual
        self._draft.edit(partial(_edited, action), typing=typing)
        if had_own_die and self._draft.edition.rules.the_die.is_coloured:
            self.services.notice = self._(
                "The colour die has each colour once. Undo brings your own die back."
            )

    def view(self) -> LookView:
        _ = self._
        edition = self._draft.edition
        look = edition.look
        faces = tuple(
            (
                die(face, look.face_paint(face)),
                colour_menu(f"face-{face}", str(face), colour, partial(ColourFace, face), _),
            )
            for face, colour in zip(FACES, look.colours, strict=True)
        )
        remarks = [*on_the_die(edition, _), *on_the_colours(with_rules(edition, die="colours"), _)]
        return LookView(
            title=TextBox(_("Title"), TypeTitle(), edition.title, LONGEST_TITLE),
            teams=tuple(team_controls(edition, team, _) for team in TEAMS),
            squig=TextBox(_("Name"), TypeSquig(), look.squig, LONGEST_GOBLIN_NAME, _("Squig")),
            house_rules=house_rules(edition.rules, _, SetRule, without=("die",)),
            die=die_buttons(edition, _, SetRule),
            faces=faces,
            presets=tuple(Button(_(name), UseColours(each)) for name, each in PRESETS.items()),
            remarks=tuple(remark.text for remark in remarks),
        )


def _edited(action: Action, edition: Edition) -> Edition:
    look = edition.look
    match action:
        case TypeTitle():
            return replace(edition, title=action.text)
        case TypeSquig():
            return replace(edition, look=replace(look, squig=action.text))
        case ColourFace(face, new):  # Taking another face's colour swaps the two.
            old = look.colours[face - 1]
            swap = {old: new, new: old}
            return _coloured(edition, tuple(swap.get(colour, colour) for colour in look.colours))
        case UseColours(colours):
            return _coloured(edition, colours)
        case SetRule(name, value):
            return with_rules(edition, **{name: value})
    return replace(edition, look=dressed(look, action))


def _coloured(edition: Edition, colours: tuple[str, ...]) -> Edition:
    return with_rules(replace(edition, look=replace(edition.look, colours=colours)), die="colours")
