"""The first screen of the Cup, on which each child finds her own team or makes one."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.stickers import goeffel_cup
from gobbitsch.art.figures.team_photo import team_photo
from gobbitsch.art.scene import Picture
from gobbitsch.base.direction import isolated
from gobbitsch.base.keys import Key
from gobbitsch.base.store import new_id
from gobbitsch.game.editions.look import Look
from gobbitsch.goeffel_cup.paused_games import paused_key
from gobbitsch.goeffel_cup.screens.prizes import album
from gobbitsch.goeffel_cup.screens.visit import CupChoices
from gobbitsch.goeffel_cup.stops import STOPS
from gobbitsch.goeffel_cup.teams import achievement, named, new_team
from gobbitsch.saves.things import DELETED_TRAILS, TRAILS, files_in_bin
from gobbitsch.saves.trails import Trail, move_trail, save_trail, stored_trails
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.waste_bin import BinView, WasteBin
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class NewTeam(Action):
    pass


@dataclass(frozen=True)
class RestoreTeam(Action):
    team: str


class TeamTile(NamedTuple):
    button: Button
    told: str
    stickers: tuple[Picture, ...]


@dataclass(frozen=True)
class TeamsView(View):
    template: ClassVar = "goeffel_cup/templates/teams.html"
    cup: Picture
    photo: Picture
    cards: tuple[TeamTile, ...]
    new: Button
    deleted: Buttons
    bin: BinView


class TeamsScreen(Screen):
    def __init__(self, services: Services, url: UrlPart) -> None:
        super().__init__(services, url)
        self._choices = url.state(CupChoices())
        self._bin = WasteBin(services, self._in_the_bin)

    def handle(self, action: Action) -> None:
        store = self.services.store
        self._bin.handle(action)
        match action:
            case NewTeam():
                key = Key(TRAILS, new_id())
                others = (trail.team for trail in stored_trails(store).values())
                save_trail(store, key, Trail(new_team(others)))
                self._choices.reset()
                self._choices.set(team=key.name, page="dress")
            case RestoreTeam(name):
                move_trail(store, Key(DELETED_TRAILS, name), TRAILS)

    def view(self) -> TeamsView:
        _ = self._
        store = self.services.store
        trails = stored_trails(store)
        newcomers = Look(south=new_team(trail.team for trail in trails.values()))
        new = Button(_("New team"), NewTeam(), goblin_head("south", newcomers), marks=("tool",))
        first = Button(_("Let’s go!"), NewTeam(), icons.go(), marks=("big", "next"))
        deleted = (
            Button(
                _("Bring back: {what}").format(what=achievement(trail, _)),
                RestoreTeam(name),
                goblin_head("south", Look(south=trail.team)),
            )
            for name, trail in stored_trails(store, DELETED_TRAILS).items()
        )
        return TeamsView(
            cup=goeffel_cup(),
            photo=team_photo(newcomers),
            cards=tuple(self._card(name, trail) for name, trail in trails.items()),
            new=new if trails else first,
            deleted=tuple(deleted),
            bin=self._bin.view(),
        )

    def _card(self, name: str, trail: Trail) -> TeamTile:
        team = named(trail.team, self._)
        action = self._choices.choose(team=name, page="trail", stop=None, puzzle=0)
        photo = team_photo(Look(south=team), has_won=trail.at(STOPS[-1].sticker).won)
        button = Button(isolated(team.name), action, photo, marks=("next",))
        return TeamTile(button, achievement(trail, self._), album(trail))

    def _in_the_bin(self) -> set[Key]:
        store = self.services.store
        files = files_in_bin(store, DELETED_TRAILS)
        paused = (paused_key(key.name) for key in files)
        return files | {key for key in paused if store.read(key) is not None}
