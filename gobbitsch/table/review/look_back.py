"""The look back: a slider on the coach's chart steps through a game on the board."""

from dataclasses import dataclass
from itertools import takewhile
from typing import ClassVar

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import figures, named_wall
from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.computer.review import Point, Review, review
from gobbitsch.game.events import Rolled
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.actions import Slide, TryAgain
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.hotspots import field_hotspots
from gobbitsch.table.review.compared_moves import ComparedMove, compared_moves, move_figures
from gobbitsch.table.review.findings import Findings, findings
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.actions import Action
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.name_tags import name_tags
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tasks import Heavy, one_slice
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class LookBackChoices:
    """`of` is the game's number in its match, and `stop` the slider's position.

    None means the last game, or the last position.
    """

    of: int | None = None
    stop: int | None = None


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
    legend: tuple[ComparedMove, ...]
    try_again: Button
    earlier: Button
    later: Button
    findings: Findings | None

    @property
    def slider_percent(self) -> float:
        return round(100 * self.stop / self.last_stop, 2)


class LookBackScreen(Screen):
    def __init__(self, services: Services, url: UrlPart, referee: Referee) -> None:
        super().__init__(services, url)
        self._choices = url.state(LookBackChoices())
        self._pitch = Pitch(referee.edition, referee.near)
        self._narrator = Narrator(referee.named_edition(self._), self._, TEAMS)
        self._games = [game.moments for game in referee.games if game.can_look_back]
        self._open_game()

    def handle(self, action: Action) -> None:
        if isinstance(action, Slide):
            self._choices.set(stop=action.text)
        elif self._chosen_game() != self._number:
            self._open_game()

    def leave(self) -> None:
        self._choices.reset()

    @property
    def moment(self) -> Moment:
        return self._stops[self._stop]

    @property
    def _stop(self) -> int:
        chosen = self._choices.now.stop
        last = len(self._stops) - 1
        return last if chosen is None else min(chosen, last)

    def view(self) -> LookBackView:
        _ = self._
        stop = self._stop
        moment = self.moment
        pitch = self._pitch
        point = self._points[stop] if stop < len(self._points) else None
        moves = compared_moves(point, self._narrator.names, _) if point else ()
        placed = figures(pitch, moment.lineup, named_wall(moment.state))
        placed |= move_figures(pitch, moment.state, moves)
        spots = field_hotspots(pitch, moment.lineup, self._narrator)
        told_of = moment if moves else self._stops[max(stop - 1, 0)]
        close = self.url.state(TableChoices()).choose(view="game")
        return LookBackView(
            board=BoardView(backdrop(pitch), placed, spots, tags=name_tags(pitch, moment.lineup)),
            games=self._game_buttons(),
            close=Button(
                _("Back to the game"), close, icons.undo(), name="back", marks=("escape", "next")
            ),
            slide=Slide(),
            stop=stop,
            last_stop=len(self._stops) - 1,
            round=_("Round {number}").format(number=told_of.round),
            told=self._last_roll(stop) if moves else self._story(stop),
            legend=moves,
            try_again=Button(
                _("Try it again from here"),
                TryAgain(),
                icons.again(),
                enabled=not moment.state.winner,
            ),
            earlier=self._to_stop(stop - 1, _("Earlier"), icons.turn_page(-1), "earlier"),
            later=self._to_stop(stop + 1, _("Later"), icons.turn_page(1), "later"),
            findings=self._findings,
        )

    def _story(self, stop: int) -> str:
        beats = self._stops[stop].beats
        return self._narrator.story(beats) if stop else self._("The game begins.")

    def _last_roll(self, stop: int) -> str:
        """The sentence about the roll before a stop's choice, or "" if the turn has had none."""
        turn = self._stops[stop].state.turn
        beats = (beat for each in self._stops[stop::-1] for beat in reversed(each.beats))
        own = takewhile(lambda beat: beat.state.turn == turn, beats)
        rolls = (beat.event for beat in own if isinstance(beat.event, Rolled))
        roll = next(rolls, None)
        return (
            self._("Rolled: {faces}").format(faces=self._narrator.faces(roll.faces)) if roll else ""
        )

    def _chosen_game(self) -> int:
        count = len(self._games)
        return min(self._choices.now.of or count, count)

    def _open_game(self) -> None:
        self._number = self._chosen_game()
        game = self._games[self._number - 1]
        # The coach's chart has one point for a throw of three dice, and so has the slider.
        self._stops = [moment for moment in game if not moment.mid_throw]
        self._findings: Findings | None = None
        self._points: tuple[Point, ...] = ()
        steps = [moment.step for moment in game if moment.step]
        if game[-1].mid_throw:
            del steps[-len(game[-1].state.dice) :]
        job = Heavy(one_slice(review, game[0].state, steps))
        self.services.tasks.work("review", job, self._show)

    def _show(self, result: Review) -> None:
        self._points = result.points
        self._findings = findings(result, self._narrator, self._to_stop)

    def _to_stop(self, stop: int, label: str, picture: Picture, name: str) -> Button:
        exists = 0 <= stop < len(self._stops)
        return Button(label, self._choices.choose(stop=stop), picture, name=name, enabled=exists)

    def _game_buttons(self) -> Buttons:
        buttons = tuple(
            Button(
                self._("Game {number}").format(number=number),
                self._choices.choose(of=number, stop=None),
                pressed=number == self._number,
            )
            for number in range(1, len(self._games) + 1)
        )
        return buttons if len(buttons) > 1 else ()
