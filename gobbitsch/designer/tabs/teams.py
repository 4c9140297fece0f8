"""The controls for a team's name, colour and hat, and for its goblins' names, faces and hair."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import (
    GOBLIN_FACES,
    HAIRSTYLES,
    HATS,
    LONGEST_GOBLIN_NAME,
    LONGEST_NAME,
    PAINTS,
    Look,
)
from gobbitsch.game.editions.names import Names, colour_name
from gobbitsch.game.terms import Team, enemy_of
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, Menu, TextBox


@dataclass(frozen=True)
class TypeName(TextAction):
    team: Team


@dataclass(frozen=True)
class ColourTeam(Action):
    team: Team
    colour: str


@dataclass(frozen=True)
class NextHat(Action):
    team: Team


@dataclass(frozen=True)
class TypeGoblin(TextAction):
    team: Team
    number: int


@dataclass(frozen=True)
class NextFace(Action):
    team: Team
    number: int


@dataclass(frozen=True)
class NextHair(Action):
    team: Team
    number: int


class GoblinControls(NamedTuple):
    label: str
    head: Picture
    name: TextBox
    buttons: Buttons


class TeamControls(NamedTuple):
    hat: Button
    name: TextBox
    colour: Menu
    goblins: tuple[GoblinControls, ...]


def team_controls(edition: Edition, team: Team, _: Translator) -> TeamControls:
    own = edition.look.team(team)
    numbers = range(edition.rules.team_size(team))
    return TeamControls(
        Button(_("Hat"), NextHat(team), goblin(team, edition.look)),
        TextBox(_("Name"), TypeName(team), own.name, LONGEST_NAME, Names(Edition(), _).team(team)),
        colour_menu(team, _("Colour"), own.colour, partial(ColourTeam, team), _),
        tuple(_goblin_controls(edition, team, number, _) for number in numbers),
    )


def _goblin_controls(edition: Edition, team: Team, number: int, _: Translator) -> GoblinControls:
    label = _("Goblin {number} of {team}").format(
        number=number + 1, team=Names(edition, _).team(team)
    )
    name = edition.look.team(team).goblin(number)
    return GoblinControls(
        label,
        goblin_head(team, edition.look, number),
        TextBox(label, TypeGoblin(team, number), name, LONGEST_GOBLIN_NAME, _("Name")),
        (Button(_("Face"), NextFace(team, number)), Button(_("Hair"), NextHair(team, number))),
    )


def colour_menu(
    name: str, label: str, now: str, choose: Callable[[str], Action], _: Translator
) -> Menu:
    colours = tuple(
        Button(colour_name(colour, _) or colour, choose(colour), pressed=colour == now)
        for colour in dict.fromkeys([*PAINTS, now])
    )
    return Menu(f"colour-{name}", label, colours)


def dressed(look: Look, action: Action) -> Look:
    """The look after one of this file's actions. Any other action leaves it as it is."""
    match action:
        case TypeName(team):
            return look.with_team(team, name=action.text)
        case ColourTeam(team, colour):
            return look.with_team(team, colour=colour)
        case NextHat(team):
            free = [hat for hat in HATS if hat != look.hat(enemy_of(team))]
            return look.with_team(team, hat=_after(look.hat(team), free))
        case TypeGoblin(team, number):
            return look.with_goblin(team, number, "goblins", action.text)
        case NextFace(team, number):
            face = _after(look.face(team, number), GOBLIN_FACES)
            is_usual = face == Look().face(team, number)
            return look.with_goblin(team, number, "faces", "" if is_usual else face)
        case NextHair(team, number):
            hair = _after(look.hair(team, number), HAIRSTYLES)
            is_usual = hair == Look().hair(team, number)
            return look.with_goblin(team, number, "hair", "" if is_usual else hair)
    return look


def _after(now: str, ring: Sequence[str]) -> str:
    """The next value in a list. After the last comes the first."""
    return ring[(ring.index(now) + 1) % len(ring)]
