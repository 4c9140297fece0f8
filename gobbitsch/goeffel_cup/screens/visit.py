"""Which team is in the Cup and where it is. All screens of the Cup share this."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from gobbitsch.art.figures.stickers import StickerName
from gobbitsch.base.keys import Key
from gobbitsch.game.editions.look import Look, TeamLook
from gobbitsch.goeffel_cup.pictures.trail_map import map_icon
from gobbitsch.goeffel_cup.stops import Stop, open_stops
from gobbitsch.goeffel_cup.teams import named
from gobbitsch.saves.things import TRAILS
from gobbitsch.saves.trails import Progress, Trail, change_trail, load_trail
from gobbitsch.ui.actions import Choose
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.url_state import UrlPart, UrlState

CupPage: TypeAlias = Literal[
    "trail", "dress", "stop", "puzzle", "game", "prize", "puzzles", "certificate"
]


@dataclass(frozen=True)
class CupChoices:
    """Without a `team`, the Cup shows all teams. `puzzle` counts a stop's puzzles from 0."""

    team: str = ""
    page: CupPage = "trail"
    stop: StickerName | None = None
    puzzle: int = 0
    head_start: bool = False


class TeamVisit:
    """The team that a page shows, with its `trail` as it was last read from the store."""

    def __init__(self, services: Services, choices: UrlState[CupChoices], trail: Trail) -> None:
        self.services = services
        self.choices = choices
        self.trail = trail
        self.key = Key(TRAILS, choices.now.team)

    @classmethod
    def find(cls, services: Services, choices: UrlState[CupChoices]) -> "TeamVisit | None":
        """The visit of the team in the address. Its name is looked up, never used as a path."""
        name = choices.now.team
        store = services.store
        trail = load_trail(store, Key(TRAILS, name)) if name in store.names(TRAILS) else None
        return cls(services, choices, trail) if trail else None

    @property
    def team(self) -> TeamLook:
        return named(self.trail.team, self.services.translator)

    @property
    def look(self) -> Look:
        return Look(south=self.team)

    @property
    def stop(self) -> Stop | None:
        """The stop in the address, if the team has come so far."""
        asked = self.choices.now.stop
        return next((stop for stop in open_stops(self.trail) if stop.sticker == asked), None)

    def change(self, change: Callable[[Trail], Trail]) -> None:
        self.trail = change_trail(self.services.store, self.key, change)

    def save_progress(self, stop: Stop, progress: Progress) -> None:
        self.change(lambda trail: trail.with_progress(stop.sticker, progress))

    def to(
        self, page: CupPage, stop: Stop | None = None, puzzle: int = 0, *, head_start: bool = False
    ) -> Choose:
        """The action that opens one of this team's pages."""
        sticker = stop.sticker if stop else None
        action = self.choices.choose(page=page, stop=sticker, puzzle=puzzle, head_start=head_start)
        details = (page, sticker, puzzle, head_start and "head-start")
        return replace(action, value=" ".join(str(each) for each in details if each))

    def map_button(self) -> Button:
        _ = self.services.translator
        return Button(_("Map"), self.to("trail"), map_icon())


class VisitScreen(Screen):
    def __init__(self, visit: TeamVisit, url: UrlPart) -> None:
        super().__init__(visit.services, url)
        self.visit = visit
