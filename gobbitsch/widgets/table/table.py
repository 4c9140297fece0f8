"""The table: joins the referee to the board, the panels, the computer players and the coach."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial

from ipywidgets import Box

from gobbitsch.art.figures import figures
from gobbitsch.art.lineup import Lineup
from gobbitsch.edition.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team
from gobbitsch.players.champion import champion
from gobbitsch.players.coach import Hint
from gobbitsch.players.roster import Player
from gobbitsch.referee.chances import chances_at
from gobbitsch.referee.moments import Beat
from gobbitsch.referee.offers import Control, Pick
from gobbitsch.referee.referee import Referee
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import box, html, show, styled, switch_class
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.table.coach_corner import CoachCorner
from gobbitsch.widgets.table.projector import Projector
from gobbitsch.widgets.table.side_panel import SidePanel
from gobbitsch.widgets.table.speed import PACES, Speed
from gobbitsch.widgets.table.start_panel import StartPanel
from gobbitsch.widgets.table.toolbar import Tool, Toolbar
from gobbitsch.widgets.thinking import Brain, think
from gobbitsch.words.translator import Words

_COMPUTERS_PAUSE = 1.0  # seconds in which a child can see what the computer sees


class Table(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.play` returns. Of its attributes, only `state` is public."""

    def __init__(
        self,
        edition: Edition,
        _: Words,
        seed: int | None,
        speed: Speed,
        players: Mapping[Team, Player],
    ) -> None:
        self._, self._seed = _, seed
        self._referee: Referee | None = None
        self._busy = self._shows_chances = False
        self._guard = guard = Guard(_, recover=self._recover)
        self._brain = Brain(_)
        self._coach = CoachCorner(_, guard, self._brain)
        self._board = BoardView(_, self._clicker, self._coach.chart)
        self._start = StartPanel(
            edition,
            players,
            _,
            on_change=guard.wrap(self._preview),
            on_start=guard.wrap(self._begin),
            on_back=guard.wrap(self._show_game),
        )
        tools: dict[Tool, Callable[[Referee], None]] = {
            "undo": self._take_back,
            "hint": self._ask_for_hint,
            "review": self._switch_review,
            "chances": self._switch_chances,
            "lead": self._switch_lead,
            "speed": self._change_speed,
            "new": lambda _referee: self._show_start(),
        }
        self._tools = Toolbar(_, {tool: self._in_game(action) for tool, action in tools.items()})
        self._tools.show_speed(speed)
        self._side = SidePanel(_, self._clicker, self._coach.bar, self._tools)
        self._projector = Projector(self._board, self._side, speed)
        layout = box("gob-layout", self._board, self._start, self._side)
        sheet = html("gob-hidden", style_sheet("table", "coach"))
        super().__init__([sheet, guard.notice, self._brain.status, layout])
        styled(self, "gob gob-table")
        self._show_start()

    @property
    def state(self) -> State | None:
        """The game's state, or None before the first game."""
        return self._referee.now.state if self._referee else None

    def offer(self, edition: Edition) -> None:
        """Show the start panel for another edition. A game in play can still be gone back to."""
        self._show_start()
        self._start.offer(edition)

    def sit_down_at(self, position: State, *, chances: bool) -> None:
        """Skip the start panel, and go on from a position."""
        self._show_start()
        self._begin(position)
        if self._referee and chances != self._shows_chances:
            self._switch_chances(self._referee)

    # The start panel

    def _show_start(self) -> None:
        self._guard.cancel()
        self._coach.forget()
        self._switch(playing=False)
        show(self._start.back, self._referee is not None)
        self._board.allow(())
        self._preview()

    def _preview(self) -> None:
        edition = self._start.edition()
        self._board.set_up(edition)
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        self._board.draw(figures(self._board.pitch, lineup).values())

    def _begin(self, position: State | None = None) -> None:
        if not self._playing:
            seed = secrets.randbits(48) if self._seed is None else self._seed
            players = {
                t: who.player for t, who in self._start.seats.computers().items() if who.player
            }
            self._referee = Referee(self._start.edition(), self._start.match(), seed, players)
            if position:
                self._referee.start_at(position)
            self._portraits = {t: who.portrait for t, who in self._start.seats.computers().items()}
            self._show_game()

    def _switch(self, *, playing: bool) -> None:
        self._playing = playing
        switch_class(self, "gob-playing", playing)

    # The game

    def _show_game(self) -> None:
        if self._referee and not self._playing:
            self._board.set_up(self._referee.edition)
            self._side.set_up(self._referee.edition, self._portraits)
            self._rest(self._referee)
            self._switch(playing=True)
            self._go_on(self._referee, [], self._referee.now.match)

    def _in_game(self, action: Callable[[Referee], None]) -> Callable[..., None]:
        return self._guard.wrap(
            lambda: action(self._referee) if self._playing and self._referee else None
        )

    def _clicker(self, control: Control) -> Callable[..., None]:
        return self._in_game(partial(self._click, control))

    def _click(self, control: Control, referee: Referee) -> None:
        if not self._busy and control in referee.offer():
            match = referee.now.match
            self._go_on(referee, referee.click(control), match)

    def _go_on(self, referee: Referee, beats: list[Beat], match: Match) -> None:
        self._coach.forget()
        if self._guard.can_animate and ((beats and self._animated) or referee.computer):
            self._busy = True
            self._guard.start(self._play_on(referee, beats, match))
            return
        while referee.computer:
            referee.play_for_computer(referee.computers_thought()())
        self._rest(referee)

    async def _play_on(self, referee: Referee, beats: list[Beat], match: Match) -> None:
        while True:
            self._tools.allow(undo=referee.can_undo)
            await self._projector.play(beats, match, referee.now)
            self._rest(referee)
            if not referee.computer:
                return
            self._busy, match = True, referee.now.match
            thinker = self._brain.think if referee.computer is champion else think
            step = await thinker(referee.computers_thought())
            await self._projector.pause(_COMPUTERS_PAUSE)
            beats = referee.play_for_computer(step)

    def _rest(self, referee: Referee, hint: Hint | None = None) -> None:
        """Show the game as it stands, and wait for a click."""
        self._busy, state = False, referee.now.state
        chances = chances_at(state, self._) if self._shows_chances else None
        self._board.show_rest(referee, chances, hint)
        self._side.show_rest(referee, chances, hint, watched=self._animated)
        choosing = bool(referee.offer()) and not state.chances() and not state.winner
        self._tools.allow(undo=referee.can_undo, hint=choosing, review=bool(state.winner))
        self._tools.show_switch("review", self._coach.chart_is_on)
        self._coach.follow(referee)

    def _recover(self) -> None:
        self._guard.cancel()
        self._coach.stop()
        self._tools.show_switch("lead", False)
        if self._playing and self._referee:
            self._rest(self._referee)

    @property
    def _animated(self) -> bool:
        return self._guard.can_animate and self._projector.speed != "instant"

    # The tools

    def _take_back(self, referee: Referee) -> None:
        if referee.can_undo:
            self._guard.cancel()
            referee.undo()
            self._go_on(referee, [], referee.now.match)

    def _ask_for_hint(self, referee: Referee) -> None:
        def deliver(hint: Hint) -> None:
            referee.pick = Pick()
            self._rest(referee, hint)

        state = referee.now.state
        if not (self._busy or referee.computer or state.chances() or state.winner):
            self._coach.give_hint(referee, deliver)

    def _switch_review(self, referee: Referee) -> None:
        if referee.now.state.winner and not self._busy:
            self._coach.switch_chart(referee)
            self._tools.show_switch("review", self._coach.chart_is_on)

    def _switch_chances(self, referee: Referee) -> None:
        self._shows_chances = not self._shows_chances
        self._tools.show_switch("chances", self._shows_chances)
        if not self._busy:
            self._rest(referee)

    def _switch_lead(self, referee: Referee) -> None:
        self._coach.switch_bar(referee)
        self._tools.show_switch("lead", self._coach.bar_is_on)
        if not self._busy:  # or it would give away the roll that is still tumbling
            self._coach.follow(referee)

    def _change_speed(self, _referee: Referee) -> None:
        self._projector.speed = PACES[self._projector.speed].next
        self._tools.show_speed(self._projector.speed)
