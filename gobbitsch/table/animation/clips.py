"""How each event looks on the board, as frames that depend on nothing but the time."""

import math
import random
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import assert_never

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, Figures, figures, named_wall
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.squig import squig
from gobbitsch.game import events as ev
from gobbitsch.game.special.fields import Tunnel
from gobbitsch.game.terms import FACES, Field, enemy_of
from gobbitsch.table.animation import tunnels
from gobbitsch.table.animation.motion import arc, between
from gobbitsch.table.session.moments import Beat
from gobbitsch.ui.board import Clip

_READ = 1.7  # All times here are seconds at normal speed.
_GLANCE = 0.5


def clips(pitch: Pitch, beat: Beat) -> list[Clip]:
    return _ClipMaker(pitch, beat).clips()


def pause_after(event: ev.Event) -> float:
    """The seconds that a child gets to take an event in."""
    match event:
        case ev.Unusable("squig"):
            return 2 * _GLANCE
        case ev.Unusable() | ev.DiceLeftOver() | ev.JumpMissed():
            return _READ
        case ev.TurnLost() | ev.WallNamed() | ev.Attacked():
            return 0
        case (
            ev.Rolled() | ev.Passed() | ev.Stayed() | ev.Missed() | ev.Eaten() | ev.GoeffelDropped()
        ):
            return _GLANCE
        case (
            ev.Moved()
            | ev.Hit()
            | ev.GoeffelTaken()
            | ev.Jumped()
            | ev.LotNeeded()
            | ev.SquigMoved()
            | ev.Won()
        ):
            return _GLANCE / 3
        case _:
            assert_never(event)


def confetti(pitch: Pitch, t: float) -> Figures:
    """The confetti at a time `t` from 0 to 1. It falls, and stays lying on the pitch."""
    rng = random.Random(1)
    box = pitch.box.inset(14)
    pieces: Figures = {}
    for number in range(54):
        across, rest, delay, spin = (rng.random() for _part in range(4))
        fallen = min(1.0, max(0.0, (t - 0.45 * delay) / 0.55))
        sway = 14 * math.sin(9 * fallen + 6 * spin) * (1 - fallen)
        pieces["confetto", number] = Figure(
            marks.confetto(pitch.edition.look.face_paint(FACES[number % 6])),
            x=box.x + across * box.width + sway,
            y=box.y + rest * fallen * box.height,
            scale=box.height / 700,
            turn=360 * (spin + 2 * fallen),
            opacity=1 if fallen else 0,
            layer=AIR,
        )
    return pieces


@dataclass
class _ClipMaker:
    """Makes the clips that lead from the figures before a beat to those after it."""

    pitch: Pitch
    beat: Beat

    def __post_init__(self) -> None:
        named = named_wall(self.beat.state)
        self.before = figures(self.pitch, self.beat.before, named)
        self.after = figures(self.pitch, self.beat.after, named)

    def clips(self) -> list[Clip]:
        tunnel = self.beat.tunnel
        if tunnel and (attacker := tunnels.tunnel_attacker(self.beat)):
            return self._attack_through(tunnel, attacker)
        if tunnel and isinstance(self.beat.event, ev.Moved | ev.SquigMoved):
            return [self._move_through(tunnel)]
        return self._above_ground()

    def _move_through(self, tunnel: Tunnel) -> Clip:
        who = "squig" if isinstance(self.beat.event, ev.SquigMoved) else self.beat.actor
        way = tunnels.passage(self.pitch, tunnel, who, self.before, self.after[who])
        was_dragged_there = self.beat.before == self.beat.after
        return tunnels.way_out(way) if was_dragged_there else way

    def _attack_through(self, tunnel: Tunnel, attacker: Goblin) -> list[Clip]:
        """The attacker comes up beside its enemy, attacks from there, and goes back."""
        entrance, far_end = tunnel
        at_home = self.before[attacker]
        visiting = tunnels.before_the_mouth(self.pitch, far_end, at_home)
        there = tunnels.passage(self.pitch, tunnel, attacker, self.before, visiting)
        self.before = self.before | {attacker: visiting}
        self.after = self.after | {attacker: visiting}
        back = tunnels.passage(self.pitch, (far_end, entrance), attacker, self.after, at_home)
        return [there, *self._above_ground(), replace(back, seconds=tunnels.WAY_BACK)]

    def _above_ground(self) -> list[Clip]:
        lineup = self.beat.before
        actor = self.beat.actor
        match self.beat.event:
            case ev.Moved():
                was_dragged_there = lineup == self.beat.after
                return [self._hop(actor, 0.6, 30)] if actor and not was_dragged_there else []
            case ev.Jumped(team, origin):
                return [self._hop(lineup.on(origin, team)[0], 1.0, 60)]
            case ev.SquigMoved():
                return [self._hop("squig", 0.8, 42)]
            case ev.Hit(team, _, target):
                assert actor
                [victim] = lineup.on(target, enemy_of(team))
                return [
                    self._lunge(actor, victim, hits=True),
                    self._to_bench(victim, self.before[victim]),
                ]
            case ev.Missed(team, _, target):
                assert actor
                return [self._lunge(actor, lineup.on(target, enemy_of(team))[0], hits=False)]
            case ev.Eaten(team, field):
                [victim] = lineup.on(field, team)
                return [self._gulp(victim), self._to_bench(victim, self._in_the_mouth(victim))]
            case ev.GoeffelTaken(team, field):
                return [self._pick_up(lineup.on(field, team)[0])]
            case ev.LotNeeded(fields):
                return [self._draw_lots(fields)]
            case ev.Won():
                return [Clip(2.4, self._celebrate)]
            case (
                ev.Rolled()
                | ev.Unusable()
                | ev.DiceLeftOver()
                | ev.TurnLost()
                | ev.Passed()
                | ev.Attacked()
                | ev.Stayed()
                | ev.WallNamed()
                | ev.GoeffelDropped()
                | ev.JumpMissed()
            ):
                return []
            case _:
                assert_never(self.beat.event)

    def _frame(self, changed: Figures) -> Figures:
        return self.before | changed

    def _hop(self, who: Hashable, seconds: float, height: float) -> Clip:
        start = self.before[who]
        end = self.after[who]
        return Clip(seconds, lambda t: self._frame({who: between(start, end, t, height)}))

    def _lunge(self, actor: Goblin, victim: Goblin, *, hits: bool) -> Clip:
        attacker = self.before[actor]
        target = self.before[victim]

        def frame(t: float) -> Figures:
            changed: Figures = {actor: between(attacker, target, 0.55 * arc(t), 8)}
            if not hits:
                changed[victim] = replace(target, lift=38 * arc(t), turn=-14 * arc(t))
                return self._frame(changed)
            changed[victim] = replace(target, turn=20 * max(0, 2 * t - 1))
            changed["bang"] = Figure(
                marks.burst(), target.x, target.y - 48, 0.9 * arc(max(0, t - 0.3) / 0.7), layer=AIR
            )
            return self._frame(changed)

        return Clip(0.8, frame)

    def _to_bench(self, victim: Goblin, start: Figure) -> Clip:
        def frame(t: float) -> Figures:
            flying = replace(between(start, self.after[victim], t, 60), turn=360 * t)
            return self.after | {victim: flying}

        return Clip(0.8, frame)

    def _in_the_mouth(self, victim: Goblin) -> Figure:
        beast = self.before["squig"]
        return replace(self.before[victim], x=beast.x, y=beast.y - 24, scale=0.12, shadow=False)

    def _gulp(self, victim: Goblin) -> Clip:
        beast = self.before["squig"]
        mouth = self._in_the_mouth(victim)

        def frame(t: float) -> Figures:
            wobble = 6 * math.sin(6 * math.pi * t)
            gulping = replace(
                beast, picture=squig(gulping=True), scale=beast.scale + 0.3 * arc(t), turn=wobble
            )
            return self._frame(
                {"squig": gulping, victim: between(self.before[victim], mouth, t, 26)}
            )

        return Clip(1.1, frame)

    def _pick_up(self, carrier: Goblin) -> Clip:
        lying = self.before["goeffel"]
        holder = self.after[carrier]
        hand = replace(
            lying,
            x=holder.x + 33 * holder.scale,
            y=holder.y - 38 * holder.scale,
            scale=holder.scale,
            turn=372,
        )

        def frame(t: float) -> Figures:
            flying = between(lying, hand, t, 30)
            return self._frame({"goeffel": replace(flying, scale=flying.scale + 0.6 * arc(t))})

        return Clip(0.9, frame)

    def _draw_lots(self, fields: tuple[Field, ...]) -> Clip:
        def frame(t: float) -> Figures:
            lit = fields[int(8 * t) % len(fields)]
            ring = marks.ring(attack=True)
            return self._frame(
                {
                    ("ring", field): Figure(
                        ring,
                        *self.pitch.field(field).centre,
                        opacity=float(field == lit),
                        layer=GROUND,
                    )
                    for field in fields
                }
            )

        return Clip(_READ, frame)

    def _celebrate(self, t: float) -> Figures:
        dancing: Figures = {
            who: replace(self.after[who], lift=12 * abs(math.sin(5 * math.pi * t)))
            for who in self.beat.after.places
            if who.team == self.beat.after.winner
        }
        return self.after | dancing | confetti(self.pitch, t)
