"""A moment of a game: the engine's state, which goblin is where, the dice and the score."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import assert_never

from gobbitsch.art.board.lineup import BENCH, GOAL, Goblin, Lineup
from gobbitsch.game import events as ev
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.special.fields import Tunnel
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import Field, Team, enemy_of
from gobbitsch.table.session.dice import Dice
from gobbitsch.table.session.tray import Tray, tray_after, tray_at_rest


@dataclass(frozen=True)
class Beat:
    """One event of a step, with all that is needed to animate and to tell it."""

    event: ev.Event
    state: State  # This is the state before the step that caused the event.
    before: Lineup
    after: Lineup
    tray: Tray
    actor: Goblin | None  # This goblin has moved or attacked last in this turn.

    @property
    def goblin(self) -> Goblin | None:
        """The goblin that the event is about: who takes the Göffel, changes its place, or acts."""
        if isinstance(self.event, ev.GoeffelTaken):
            return self.before.on(self.event.field, self.event.team)[0]
        places = self.after.places
        moved = (who for who, place in self.before.places.items() if place != places[who])
        return next(moved, self.actor)

    @property
    def tunnel(self) -> Tunnel | None:
        """The entrance and the exit, if this is a move or an attack through a tunnel."""
        event = self.event
        if not isinstance(event, ev.Moved | ev.SquigMoved | ev.Attacked | ev.Hit | ev.Missed):
            return None
        is_tunnel = self.state.board.special.other_end(event.origin) == event.target
        return (event.origin, event.target) if is_tunnel else None


@dataclass(frozen=True)
class Moment:
    state: State
    lineup: Lineup
    dice: Dice
    match: Match
    tray: Tray = field(default_factory=Tray)
    acted: tuple[Goblin, ...] = ()  # These goblins have acted in this turn, in this order.
    step: Step | None = None  # This step led here. A game's first moment has none.
    beats: tuple[Beat, ...] = ()
    chosen: bool = False  # A child's choice led here, which Undo can take back.
    can_undo: bool = False  # This moment or an earlier one was chosen.
    round: int = 1

    @classmethod
    def first(cls, state: State, dice: Dice, match: Match, *, chosen: bool = False) -> Moment:
        lineup = Lineup.of(state)
        busy = (*state.acted, state.attack.origin) if state.attack else state.acted
        acted = tuple(
            lineup.on(spot, state.team)[busy[:n].count(spot)] for n, spot in enumerate(busy)
        )
        if state.winner:
            match = match.after(state.winner)
        tray = tray_at_rest(state, Tray())
        return cls(state, lineup, dice, match, tray, acted, chosen=chosen, can_undo=chosen)

    @property
    def mid_throw(self) -> bool:
        """Whether some of the quick game's three dice have fallen, but not all."""
        return self.state.phase is Phase.ROLL and bool(self.state.dice)

    def after(self, step: Step, goblin: Goblin | None = None, *, chosen: bool = False) -> Moment:
        """The moment after a step. `goblin` is the one that moves or attacks."""
        acted = (*self.acted, goblin) if goblin else self.acted
        actor = acted[-1] if acted else None
        lineup = self.lineup
        tray = self.tray
        beats = []
        for event in self.state.events(step):
            before = lineup
            lineup = _lineup_after(event, lineup, actor)
            tray = tray_after(event, self.state, tray)
            beats.append(Beat(event, self.state, before, lineup, tray, actor))
        state = self.state.play(step)
        begins_round = self.state.turn == "squig" and state.turn == state.first
        return Moment(
            state=state,
            lineup=lineup,
            dice=self.dice.after(step),
            match=self.match.after(state.winner) if state.winner else self.match,
            tray=tray_at_rest(state, tray),
            acted=acted if state.turn == self.state.turn else (),
            step=step,
            beats=tuple(beats),
            chosen=chosen,
            can_undo=self.can_undo or chosen,
            round=self.round + begins_round,
        )


def _lineup_after(event: ev.Event, lineup: Lineup, actor: Goblin | None) -> Lineup:
    match event:
        case ev.Moved(target=target):
            assert actor
            return replace(lineup, places={**lineup.places, actor: target})
        case ev.Jumped(team, origin):
            return replace(lineup, places={**lineup.places, lineup.on(origin, team)[0]: GOAL})
        case ev.Hit(team, _, target):
            return _benched(lineup, enemy_of(team), target)
        case ev.Eaten(team, field):
            return _benched(lineup, team, field)
        case ev.GoeffelTaken(team, field):
            return replace(lineup, goeffel=lineup.on(field, team)[0])
        case ev.SquigMoved(_, target):
            return replace(lineup, squig=target)
        case ev.Won(team):
            return replace(lineup, winner=team)
        case (
            ev.Rolled()
            | ev.Unusable()
            | ev.DiceLeftOver()
            | ev.TurnLost()
            | ev.Passed()
            | ev.Attacked()
            | ev.Missed()
            | ev.Stayed()
            | ev.WallNamed()
            | ev.GoeffelDropped()
            | ev.JumpMissed()
            | ev.LotNeeded()
        ):
            return lineup
        case _:
            assert_never(event)


def _benched(lineup: Lineup, team: Team, field: Field) -> Lineup:
    [victim] = lineup.on(field, team)
    goeffel = field if lineup.goeffel == victim else lineup.goeffel
    return replace(lineup, places={**lineup.places, victim: BENCH}, goeffel=goeffel)
