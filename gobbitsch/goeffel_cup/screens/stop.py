"""A stop of the trail: its idea in one picture, and the way through its puzzles to its game."""

from dataclasses import dataclass, replace
from typing import ClassVar

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.stickers import sticker
from gobbitsch.art.scene import Picture
from gobbitsch.goeffel_cup.paused_games import paused_game
from gobbitsch.goeffel_cup.pictures.ideas import idea_picture
from gobbitsch.goeffel_cup.screens.puzzle import PuzzleScreen, with_reading_button
from gobbitsch.goeffel_cup.screens.visit import TeamVisit, VisitScreen
from gobbitsch.goeffel_cup.stop_games import LOSSES_BEFORE_A_HEAD_START, edition_of, puzzle_of
from gobbitsch.goeffel_cup.stops import Stop
from gobbitsch.puzzling.pictures import question_mark
from gobbitsch.saves.trails import Progress
from gobbitsch.table.cast import cast
from gobbitsch.table.voice import SwitchReading, say, switch_reading
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class StopView(View):
    template: ClassVar = "goeffel_cup/templates/stop.html"
    title: str
    bar: Buttons
    idea: Picture
    advice: str
    board: Picture
    puzzles: Buttons
    opponent: Picture
    opponents_name: str
    sticker: Picture
    is_won: bool
    ways_on: Buttons


class StopScreen(VisitScreen):
    def __init__(self, visit: TeamVisit, url: UrlPart, stop: Stop) -> None:
        super().__init__(visit, url)
        self._stop = stop
        say(self.services, self._(stop.advice))

    def handle(self, action: Action) -> None:
        if isinstance(action, SwitchReading):
            switch_reading(self.services)
            say(self.services, self._(self._stop.advice))

    def view(self) -> StopView:
        _ = self._
        stop = self._stop
        edition = edition_of(stop, self.visit.team)
        opponent = cast(_)[stop.opponent]
        return StopView(
            title=_(stop.title),
            bar=with_reading_button(self.services, (self.visit.map_button(),)),
            idea=idea_picture(stop.idea, edition),
            advice=_(stop.advice),
            board=edition_picture(edition),
            puzzles=_puzzle_buttons(self.visit, stop),
            opponent=opponent.portrait("standing"),
            opponents_name=opponent.name,
            sticker=sticker(stop.sticker),
            is_won=self.visit.trail.at(stop.sticker).won,
            ways_on=self._ways_on(),
        )

    def _ways_on(self) -> Buttons:
        _ = self._
        visit = self.visit
        stop = self._stop
        reached = visit.trail.at(stop.sticker)
        big = ("big", "next")
        if reached.puzzles < len(stop.puzzles):
            action = visit.to("puzzle", stop, reached.puzzles)
            return (Button(_("Let’s go!"), action, icons.go(), name="way-on", marks=big),)
        play = Button(_("Play"), visit.to("game", stop), icons.go(), name="way-on", marks=big)
        if paused_game(self.services.store, visit.key.name, stop.sticker):
            return (replace(play, label=_("Play on")),)
        if reached.won or reached.losses < LOSSES_BEFORE_A_HEAD_START:
            return (play,)
        carrier = goblin("south", visit.look, 0, "triumphant")
        action = visit.to("game", stop, head_start=True)
        return play, Button(_("With a head start"), action, carrier, marks=("gift", "next"))


def stop_puzzle(visit: TeamVisit, url: UrlPart, stop: Stop) -> PuzzleScreen:
    """The puzzle in the address. Each team gets its own, so that siblings can't copy."""
    number = visit.choices.now.puzzle
    is_last = number + 1 == len(stop.puzzles)
    return PuzzleScreen(
        visit.services,
        url,
        puzzle_of(stop, visit.team, visit.key.name, number),
        bar=lambda: (visit.map_button(), *_puzzle_buttons(visit, stop, number)),
        onwards=visit.to("stop", stop) if is_last else visit.to("puzzle", stop, number + 1),
        on_solved=lambda: visit.save_progress(stop, Progress(puzzles=number + 1)),
    )


def _puzzle_buttons(visit: TeamVisit, stop: Stop, shown: int | None = None) -> Buttons:
    _ = visit.services.translator
    solved = visit.trail.at(stop.sticker).puzzles
    return tuple(
        Button(
            _("Puzzle {number}").format(number=number + 1),
            visit.to("puzzle", stop, number),
            marks.gold_star() if number < solved else question_mark(),
            name=f"puzzle-{number}",
            enabled=number <= solved,
            marks=("golden",) if number == shown else (),
        )
        for number in range(len(stop.puzzles))
    )
