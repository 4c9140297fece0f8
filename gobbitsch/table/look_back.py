"""The look back: a slider on the coach's chart steps through a game on the board."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.scene import Picture
from gobbitsch.computer.review import Review, review
from gobbitsch.game.terms import TEAMS
from gobbitsch.table import review_texts
from gobbitsch.table.actions import Slide
from gobbitsch.table.course import can_look_back, round_reached, stops
from gobbitsch.table.hotspots import hotspots
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.offers import Pick
from gobbitsch.table.referee import Referee
from gobbitsch.table.resting import resting_figures
from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import Choices
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tasks import Heavy, one_slice


class Account(NamedTuple):
    name: str
    luck: str
    choices: str


@dataclass(frozen=True)
class Verdicts:
    chart: Picture
    pins: Buttons
    accounts: tuple[Account, ...]


@dataclass(frozen=True)
class LookBackView(View):
    template: ClassVar = "table/templates/look_back.html"
    board: BoardView
    games: Buttons
    close: Button
    slide: Slide
    stop: int
    last_stop: int
    round: str
    told: str
    earlier: Button
    later: Button
    verdicts: Verdicts | None


class LookBackScreen(Screen):
    def __init__(self, services: Services, choices: Choices, referee: Referee) -> None:
        super().__init__(services, choices)
        self._edition = referee.edition
        self._narrator = Narrator(referee.edition, self._, TEAMS)
        self._games = [game for game in referee.games() if can_look_back(game)]
        self._open_game()

    def handle(self, action: Action) -> None:
        if isinstance(action, Slide):
            self.choices.set("stop", action.text)
        elif self._chosen_game() != self._number:
            self._open_game()

    def view(self) -> LookBackView:
        _ = self._
        last = len(self._stops) - 1
        stop = self.choices.number("stop", range(last + 1), last)
        moment = self._stops[stop]
        pitch = Pitch(self._edition)
        spots = tuple(hotspots(pitch, moment, self._narrator, _))
        close = self.choices.choose("view", "game", "game", resets=("stop", "of"))
        return LookBackView(
            board=BoardView(backdrop(self._edition), resting_figures(pitch, moment, Pick()), spots),
            games=self._game_buttons(),
            close=Button(
                _("Back to the game"), close, icons.undo(), name="back", marks=("escape", "next")
            ),
            slide=Slide(),
            stop=stop,
            last_stop=last,
            round=_("Round {number}").format(number=round_reached(self._stops[: max(stop, 1)])),
            told=self._narrator.story(moment.beats) if stop else _("The game begins."),
            earlier=self._to_stop(stop - 1, _("Previous"), icons.turn_page(-1), "earlier"),
            later=self._to_stop(stop + 1, _("Next"), icons.turn_page(1), "later"),
            verdicts=self._verdicts,
        )

    def _chosen_game(self) -> int:
        count = len(self._games)
        return self.choices.number("of", range(1, count + 1), count)

    def _open_game(self) -> None:
        self._number = self._chosen_game()
        game = self._games[self._number - 1]
        self._stops = stops(game)
        self._verdicts: Verdicts | None = None
        steps = [moment.step for moment in game if moment.step]
        if game[-1].mid_throw:
            del steps[-len(game[-1].state.dice) :]
        job = Heavy(one_slice(review, game[0].state, steps))
        self.services.tasks.work("review", job, self._show)

    def _show(self, seen: Review) -> None:
        _ = self._
        names = self._narrator.names
        luck = review_texts.luckiest(names, seen.luckiest, _)
        lucky_stop = seen.points.index(seen.luckiest) + 1
        cost = _("No choice cost much. Well played!")
        costly_stop = len(self._stops) - 1
        if seen.costliest:
            cost = review_texts.costliest(names, seen.costliest, _)
            costly_stop = seen.points.index(seen.costliest)  # before it, the other ways are lit
        pins = (
            self._to_stop(lucky_stop, luck, marks.clover(), "luckiest"),
            self._to_stop(costly_stop, cost, marks.oops(), "costliest"),
        )
        points = review_texts.in_points
        accounts = tuple(
            Account(names.team(team), points(seen.luck(team)), points(-seen.cost(team)))
            for team in TEAMS
        )
        self._verdicts = Verdicts(review_texts.chart(names, seen, _), pins, accounts)

    def _to_stop(self, stop: int, label: str, picture: Picture, name: str) -> Button:
        exists = 0 <= stop < len(self._stops)
        return Button(label, self.choices.choose("stop", stop), picture, name=name, enabled=exists)

    def _game_buttons(self) -> Buttons:
        _ = self._
        return tuple(
            Button(
                _("Game {number}").format(number=number),
                self.choices.choose("of", number, resets=("stop",)),
                pressed=number == self._number,
            )
            for number in range(1, len(self._games) + 1)
        )
