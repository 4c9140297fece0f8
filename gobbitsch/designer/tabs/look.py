"""The title, the teams, the die's colours and the house rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.scene import Picture
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.remarks import on_the_colours, on_the_die
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.look import (
    LONGEST_GOBLIN_NAME,
    LONGEST_NAME,
    LONGEST_TITLE,
    MOST_GOBLINS,
    PAINTS,
    PRESETS,
)
from gobbitsch.game.editions.names import Names, colour_name
from gobbitsch.game.terms import FACES, TEAMS, Face, Team
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, FormControl, Menu, TextBox
from gobbitsch.ui.parts.edition_form import die_buttons, house_rules
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class TypeTitle(TextAction):
    pass


@dataclass(frozen=True)
class TypeName(TextAction):
    team: Team


@dataclass(frozen=True)
class TypeGoblin(TextAction):
    team: Team
    number: int


@dataclass(frozen=True)
class ColourTeam(Action):
    team: Team
    colour: str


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


class TeamControls(NamedTuple):
    goblin: Picture
    name: TextBox
    colour: Menu
    goblins: tuple[tuple[Picture, TextBox], ...]


@dataclass(frozen=True)
class LookView(View):
    template: ClassVar = "designer/templates/look.html"
    title: TextBox
    teams: tuple[TeamControls, ...]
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
            _ = self._
            self.services.notice = _(
                "The colour die has each colour once. Undo brings your own die back."
            )

    def view(self) -> LookView:
        _ = self._
        edition = self._draft.edition
        look = edition.look
        teams = tuple(
            TeamControls(
                goblin(team, look),
                TextBox(
                    _("Name"),
                    TypeName(team),
                    look.team(team).name,
                    LONGEST_NAME,
                    Names(Edition(), _).team(team),
                ),
                self._menu(team, _("Colour"), look.team(team).colour, partial(ColourTeam, team)),
                tuple(self._goblin(team, number) for number in range(edition.rules.goblins)),
            )
            for team in TEAMS
        )
        faces = tuple(
            (
                die(face, look.face_paint(face)),
                self._menu(f"face-{face}", str(face), colour, partial(ColourFace, face)),
            )
            for face, colour in zip(FACES, look.colours, strict=True)
        )
        remarks = [*on_the_die(edition, _), *on_the_colours(with_rules(edition, die="colours"), _)]
        return LookView(
            title=TextBox(_("Title"), TypeTitle(), edition.title, LONGEST_TITLE),
            teams=teams,
            house_rules=house_rules(edition.rules, _, SetRule, without=("die",)),
            die=die_buttons(edition, _, SetRule),
            faces=faces,
            presets=tuple(Button(_(name), UseColours(each)) for name, each in PRESETS.items()),
            remarks=tuple(remark.text for remark in remarks),
        )

    def _goblin(self, team: Team, number: int) -> tuple[Picture, TextBox]:
        _ = self._
        edition = self._draft.edition
        look = edition.look
        label = _("Goblin {number} of {team}").format(
            number=number + 1, team=Names(edition, _).team(team)
        )
        name = look.team(team).goblin(number)
        box = TextBox(label, TypeGoblin(team, number), name, LONGEST_GOBLIN_NAME, _("Name"))
        return goblin_head(team, look, number), box

    def _menu(self, name: str, label: str, now: str, choose: Callable[[str], Action]) -> Menu:
        colours = tuple(
            Button(colour_name(colour, self._) or colour, choose(colour), pressed=colour == now)
            for colour in dict.fromkeys([*PAINTS, now])
        )
        return Menu(f"colour-{name}", label, colours)


def _edited(action: Action, edition: Edition) -> Edition:
    look = edition.look
    match action:
        case TypeTitle():
            return replace(edition, title=action.text)
        case TypeName(team):
            return replace(edition, look=look.with_team(team, name=action.text))
        case TypeGoblin(team, number):
            names = [look.team(team).goblin(each) for each in range(MOST_GOBLINS)]
            names[number] = action.text
            return replace(edition, look=look.with_team(team, goblins=tuple(names)))
        case ColourTeam(team, colour):
            return replace(edition, look=look.with_team(team, colour=colour))
        case ColourFace(face, new):  # Taking another face's colour swaps the two.
            old = look.colours[face - 1]
            swap = {old: new, new: old}
            return _coloured(edition, tuple(swap.get(colour, colour) for colour in look.colours))
        case UseColours(colours):
            return _coloured(edition, colours)
        case SetRule(name, value):
            return with_rules(edition, **{name: value})
    return edition


def _coloured(edition: Edition, colours: tuple[str, ...]) -> Edition:
    return with_rules(replace(edition, look=replace(edition.look, colours=colours)), die="colours")
