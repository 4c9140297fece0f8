"""The look back: a slider on the coach's chart steps through a game on the board."""

from collections.abc import Callable
from functools import partial
from html import escape

from anywidget import AnyWidget
from ipywidgets import Box
from traitlets import Int, Unicode

from gobbitsch.art.figures import icons, marks
from gobbitsch.base.translator import Translator
from gobbitsch.computer.review import Review
from gobbitsch.game.match import WINS_FOR_A_MATCH
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.course import round_reached
from gobbitsch.table.moments import Moment
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.offers import Pick
from gobbitsch.table.referee import Referee
from gobbitsch.table.resting import resting_figures
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import Choice, PictureButton, box, html, show
from gobbitsch.widgets.scripts import script
from gobbitsch.widgets.table import review_markup
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.table.coach_corner import CoachCorner


class Timeline(AnyWidget):
    """A slider that lies on a chart. `told` says in words where it stands."""

    _esm = script("timeline")
    value, last = Int().tag(sync=True), Int().tag(sync=True)
    chart, label, told = (Unicode().tag(sync=True) for _ in range(3))


class Replay(Box):  # type: ignore[misc]
    def __init__(
        self,
        _: Translator,
        guard: Guard,
        board: BoardView,
        coach: CoachCorner,
        on_close: Callable[..., None],
    ) -> None:
        self._, self._board, self._coach = _, board, coach
        self._stops: list[Moment] = []
        self._games: list[list[Moment]] = []
        self._pinned = {"luckiest": 0, "costliest": 0}
        self.timeline = Timeline(label=_("Look back")).add_class("gob-timeline")
        self.timeline.observe(guard.wrap(self._show_stop), "value")
        games = {
            number: (_("Game {number}").format(number=number + 1), None)
            for number in range(2 * WINS_FOR_A_MATCH - 1)
        }
        self._game = Choice(games, 0, guard.wrap(self._open_game), "gob-plain")
        self._earlier, self._later = (
            PictureButton(f"gob-small gob-{css}", guard.wrap(partial(self._step, by)), label, arrow)
            for css, by, label, arrow in (
                ("earlier", -1, _("Previous"), icons.turn_page(-1)),
                ("later", 1, _("Next"), icons.turn_page(1)),
            )
        )
        self._notes = {
            name: PictureButton(f"gob-pin gob-{name}", guard.wrap(partial(self._go_to, name)))
            for name in self._pinned
        }
        self._told, self._account = html("gob-told"), html("gob-account")
        self._verdicts = box("gob-stack", *self._notes.values(), self._account)
        title = html("gob-title", "<h2>{}</h2>".format(_("Who was ahead?")))
        close = PictureButton("gob-tool gob-close", on_close, _("Back to the game"), icons.undo())
        super().__init__(
            [
                box("gob-line-up", title, self._game, close),
                self.timeline,
                box("gob-line-up", self._earlier, self._told, self._later),
                self._verdicts,
            ]
        )
        self.add_class("gob-replay")

    def begin(self, referee: Referee) -> None:
        self._narrator = Narrator(referee.edition, self._, TEAMS)
        self._games = [game for game in referee.games() if len(_stops(game)) > 1]
        for number, button in self._game.buttons.items():
            show(button, number < len(self._games))
        show(self._game, len(self._games) > 1)
        self._game.choose(len(self._games) - 1)
        self._board.allow(())
        self._open_game()

    def _open_game(self) -> None:
        if self._game.chosen >= len(self._games):
            return
        _, game = self._, self._games[self._game.chosen]
        self._stops = _stops(game)
        show(self._verdicts, False)
        with self.timeline.hold_sync():
            self.timeline.chart = "<p>{}</p>".format(_("The queen goes through the game …"))
            self.timeline.last = self.timeline.value = len(self._stops) - 1
        self._show_stop()
        steps = [moment.step for moment in game if moment.step]
        whole_throws = steps[: len(steps) - len(game[-1].state.dice) * game[-1].mid_throw]
        self._coach.look_back(game[0].state, whole_throws, self._show_review)

    def _show_review(self, review: Review) -> None:
        _, names, costly = self._, self._narrator.names, review.costliest
        self.timeline.chart = review_markup.chart(names, review, _)
        self._pinned["luckiest"] = review.points.index(review.luckiest) + 1
        self._notes["luckiest"].dress(
            review_markup.luckiest(names, review.luckiest, _), marks.clover()
        )
        text = _("No choice cost much. Well played!")
        self._pinned["costliest"] = len(self._stops) - 1
        if costly:  # one step before it, where the other ways are still lit
            text = review_markup.costliest(names, costly, _)
            self._pinned["costliest"] = review.points.index(costly)
        self._notes["costliest"].dress(text, marks.oops())
        self._account.value = review_markup.account(names, review, _)
        show(self._verdicts, True)

    def _step(self, by: int) -> None:
        self.timeline.value = min(max(self.timeline.value + by, 0), self.timeline.last)

    def _go_to(self, note: str) -> None:
        self.timeline.value = self._pinned[note]

    def _show_stop(self) -> None:
        if not self._stops:  # the slider's last word may come after the close
            return
        _, index = self._, min(self.timeline.value, len(self._stops) - 1)
        moment = self._stops[index]
        self._board.draw(resting_figures(self._board.pitch, moment, Pick()))
        self._board.describe(moment.lineup)
        place = _("Round {number}").format(number=round_reached(self._stops[: max(index, 1)]))
        told = self._narrator.story(moment.beats) if index else _("The game begins.")
        self._told.value = f"<p><b>{place}</b> {escape(told)}</p>"
        self.timeline.told = f"{place}: {told}"
        self._earlier.button.disabled = index == 0
        self._later.button.disabled = index == len(self._stops) - 1

    def leave(self) -> None:
        self._stops, self._games = [], []


def can_look_back(referee: Referee) -> bool:
    return len(_stops(referee.games()[0])) > 1


def _stops(game: list[Moment]) -> list[Moment]:
    """One for each point of the coach's chart, to which three dice are one throw."""
    return [moment for moment in game if not moment.mid_throw]
