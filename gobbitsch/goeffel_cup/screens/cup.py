"""The Cup: it shows the teams, or one team's map, stop, puzzle, game or prize."""

from dataclasses import replace

from gobbitsch.base.keys import Key
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look
from gobbitsch.goeffel_cup.screens.dressing import DressingScreen
from gobbitsch.goeffel_cup.screens.game import StopGameScreen
from gobbitsch.goeffel_cup.screens.prizes import CertificateScreen, StickerScreen
from gobbitsch.goeffel_cup.screens.puzzle_book import PuzzleBookScreen
from gobbitsch.goeffel_cup.screens.stop import StopScreen, stop_puzzle
from gobbitsch.goeffel_cup.screens.teams import TeamsScreen
from gobbitsch.goeffel_cup.screens.trail import TrailScreen
from gobbitsch.goeffel_cup.screens.visit import CupChoices, CupPage, TeamVisit
from gobbitsch.goeffel_cup.stop_games import LOSSES_BEFORE_A_HEAD_START
from gobbitsch.goeffel_cup.stops import Stop, next_stop
from gobbitsch.saves.things import DELETED_TRAILS, TRAILS
from gobbitsch.ui.screen import Screen, Services, SwitchingScreen, View
from gobbitsch.ui.url_state import UrlPart


class CupScreen(SwitchingScreen):
    def __init__(
        self, services: Services, url: UrlPart, edition: Edition, seed: int | None = None
    ) -> None:
        """The stops bring their own boards, and `edition` is for the puzzles beside the trail."""
        super().__init__(services, url)
        self._edition = edition
        self._seed = seed
        self._choices = url.state(CupChoices())
        self._visit = TeamVisit.find(services, self._choices)
        self.open_inner()

    @property
    def title(self) -> str:
        return self._("Göffel Cup")

    def view(self) -> View:
        return self.inner.view()

    def shows(self, key: Key) -> bool:
        return key.folder in (TRAILS, DELETED_TRAILS)

    def follow(self) -> None:
        found = TeamVisit.find(self.services, self._choices)
        if found and self._visit:
            self._visit.trail = found.trail
        else:
            self._visit = found
        if self.wanted_inner() != self.inner_name:
            self.open_inner()

    def wanted_inner(self) -> str:
        chosen = self._choices.now
        if chosen.team != (self._visit.key.name if self._visit else ""):
            self._visit = TeamVisit.find(self.services, self._choices)
        if not self._visit:
            return "teams"
        return f"{chosen.team} {_allowed_page(self._visit)} {chosen.stop} {chosen.puzzle}"

    def make_inner(self, name: str) -> Screen:
        own = self.url.within("at")
        if self.inner_name:
            own.clear()
        visit = self._visit
        if not visit:
            return TeamsScreen(self.services, self.url)
        match _allowed_page(visit), visit.stop:
            case "dress", _:
                return DressingScreen(visit, own)
            case "puzzles", _:
                look = Look(colours=self._edition.look.colours, south=visit.team)
                edition = replace(self._edition, look=look)
                way_back = (visit.map_button(),)
                return PuzzleBookScreen(self.services, own, edition, self._seed, way_back)
            case "certificate", _:
                return CertificateScreen(visit, own)
            case "stop", Stop() as stop:
                return StopScreen(visit, own, stop)
            case "puzzle", Stop() as stop:
                return stop_puzzle(visit, own, stop)
            case "game", Stop() as stop:
                return StopGameScreen(visit, own, stop, self._seed)
            case "prize", Stop() as stop:
                return StickerScreen(visit, own, stop)
        return TrailScreen(visit, own)


def _allowed_page(visit: TeamVisit) -> CupPage:
    """The page in the address, or an earlier one if the team hasn't come so far yet."""
    chosen = visit.choices.now
    page = chosen.page
    if page == "certificate" and next_stop(visit.trail):
        return "trail"
    if page not in ("stop", "puzzle", "game", "prize"):
        return page
    if not (stop := visit.stop):
        return "trail"
    reached = visit.trail.at(stop.sticker)
    may_start = reached.losses >= LOSSES_BEFORE_A_HEAD_START or not chosen.head_start
    is_open = {
        "puzzle": chosen.puzzle <= min(reached.puzzles, len(stop.puzzles) - 1),
        "game": reached.puzzles >= len(stop.puzzles) and may_start,
        "prize": reached.won,
    }
    return page if is_open.get(page) else "stop"
