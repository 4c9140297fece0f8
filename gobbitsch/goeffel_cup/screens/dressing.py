"""The screen on which a child gives her team its hats, its colour and its name."""

from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar, Literal

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.figures.team_photo import team_photo
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Picture, inked
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import HAIRSTYLES, LONGEST_NAME, Look, TeamLook, paint
from gobbitsch.game.editions.names import Names, colour_name
from gobbitsch.goeffel_cup.screens.visit import VisitScreen
from gobbitsch.goeffel_cup.teams import COLOURS, HAT_NAMES, hat_of, named
from gobbitsch.saves.things import DELETED_TRAILS
from gobbitsch.saves.trails import move_trail
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, TextBox
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class Dress(Action):
    part: Literal["hat", "colour", "hair"]
    value: str


@dataclass(frozen=True)
class NameTeam(TextAction):
    pass


@dataclass(frozen=True)
class DeleteTeam(Action):
    pass


@dataclass(frozen=True)
class DressingView(View):
    template: ClassVar = "goeffel_cup/templates/dressing.html"
    photo: Picture
    rows: tuple[Buttons, ...]
    name: TextBox
    go: Button
    delete: Button


class DressingScreen(VisitScreen):
    def handle(self, action: Action) -> None:
        visit = self.visit
        if isinstance(action, Dress | NameTeam):
            visit.change(lambda trail: trail.with_team(_dressed(trail.team, action)))
        elif isinstance(action, DeleteTeam):
            move_trail(self.services.store, visit.key, DELETED_TRAILS)
            visit.choices.reset()

    def view(self) -> DressingView:
        _ = self._
        visit = self.visit
        team = visit.trail.team
        hats = (Dress("hat", hat) for hat in HAT_NAMES)
        hairs = (Dress("hair", hair) for hair in HAIRSTYLES)
        colours = (
            Button(
                colour_name(colour, _) or colour,
                Dress("colour", colour),
                _swatch(colour),
                pressed=colour == team.colour,
            )
            for colour in COLOURS
        )
        usual_name = named(replace(team, name=""), _).name
        return DressingView(
            photo=team_photo(visit.look),
            rows=(tuple(map(self._head, hats)), tuple(colours), tuple(map(self._head, hairs))),
            name=TextBox(_("Team name"), NameTeam(), team.name, LONGEST_NAME, usual_name),
            go=Button(_("Let’s go!"), visit.to("trail"), icons.go(), marks=("big", "next")),
            delete=Button(_("Into the bin"), DeleteTeam(), tool_icons.waste_bin()),
        )

    def _head(self, action: Dress) -> Button:
        """A button that shows the team's first goblin as it would look."""
        _ = self._
        look = Look(south=_dressed(self.visit.team, action))
        if action.part == "hat":
            label = Names(Edition(look=look), _).hat("south")
            is_chosen = action.value == hat_of(self.visit.team)
        else:
            label = _("Hair {number}").format(number=HAIRSTYLES.index(action.value) + 1)
            is_chosen = action.value == self.visit.look.hair("south", 0)
        return Button(label, action, goblin_head("south", look), pressed=is_chosen)


def _dressed(team: TeamLook, action: Dress | NameTeam) -> TeamLook:
    match action:
        case Dress("hat", hat):
            return replace(team, hat=hat)
        case Dress("colour", colour):
            return replace(team, colour=colour)
        case Dress(value=hair):
            return replace(team, hair=(hair,))
        case NameTeam():
            return replace(team, name=action.text)


@cache
def _swatch(colour: str) -> Picture:
    return Picture(inked(oval(0, 0, 38), paint(colour), 5), SQUARE)
