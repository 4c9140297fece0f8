"""How each event looks on the board, as frames that depend on nothing but the time."""

import math
import random
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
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
from gobbitsch.table.animation.timing import TIME_TO_READ
from gobbitsch.table.session.moments import Beat
from gobbitsch.ui.board import Clip


def clips(pitch: Pitch, beat: Beat) -> list[Clip]:
    """The clips that show a beat, with their seconds at normal speed."""
    return _ClipMaker(pitch, beat).clips()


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


class _ClipMaker:
    """Makes the clips that lead from the figures before a beat to those after it."""

    def __init__(self, pitch: Pitch, beat: Beat) -> None:
        self.pitch = pitch
        self.beat = beat
        self.was_dragged = beat.before == beat.after  # A dragged goblin is at its target already.

    @cached_property
    def before(self) -> Figures:
        return figures(self.pitch, self.beat.before, named_wall(self.beat.state))

    @cached_property
    def after(self) -> Figures:
        return figures(self.pitch, self.beat.after, named_wall(self.beat.state))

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
        return tunnels.way_out(way) if self.was_dragged else way

    def _attack_through(self, tunnel: Tunnel, attacker: Goblin) -> list[Clip]:
        """The attacker comes up beside its enemy, attacks from there, and goes back."""
        entrance, far_end = tunnel
        at_home = self.before[attacker]
        visiting = tunnels.beside_the_mouth(self.pitch, far_end, at_home)
        there = tunnels.passage(self.pitch, tunnel, attacker, self.before, visiting)
        self.before = self.before | {attacker: visiting}
        self.after = self.after | {attacker: visiting}
        back = tunnels.passage(self.pitch, (far_end, entrance), attacker, self.after, at_home)
        return [there, *self._above_ground(), replace(back, seconds=tunnels.WAY_BACK)]

    def _above_ground(self) -> list[Clip]:
        goblin = self.beat.goblin
        match self.beat.event:
            case ev.Moved():
                return [] if self.was_dragged else [self._hop(goblin, 0.6, 30)]
            case ev.Jumped():
                return [self._hop(goblin, 1.0, 60)]
            case ev.SquigMoved():
                return [self._hop("squig", 0.8, 42)]
            case ev.Hit():
                return [self._lunge(goblin, hits=True), self._to_bench(goblin, self.before[goblin])]
            case ev.Missed(team, _, target):
                return [self._lunge(self.beat.before.on(target, enemy_of(team))[0], hits=False)]
            case ev.Eaten():
                return [self._gulp(goblin), self._to_bench(goblin, self._swallowed(goblin))]
            case ev.GoeffelTaken():
                return [self._pick_up(goblin)]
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

    def _hop(self, who: Hashable, seconds: float, height: float) -> Clip:
        start = self.before[who]
        end = self.after[who]
        return Clip(seconds, lambda t: self.before | {who: between(start, end, t, height)})

    def _lunge(self, victim: Hashable, *, hits: bool) -> Clip:
        actor = self.beat.actor
        target = self.before[victim]

        def frame(t: float) -> Figures:
            placed = self.before | {actor: between(self.before[actor], target, 0.55 * arc(t), 8)}
            if not hits:
                return placed | {victim: replace(target, lift=38 * arc(t), turn=-14 * arc(t))}
            size = 0.9 * arc(max(0, t - 0.3) / 0.7)
            bang = Figure(marks.burst(), target.x, target.y - 48, size, layer=AIR)
            return placed | {victim: replace(target, turn=20 * max(0, 2 * t - 1)), "bang": bang}

        return Clip(0.8, frame)

    def _to_bench(self, victim: Hashable, start: Figure) -> Clip:
        def frame(t: float) -> Figures:
            flying = replace(between(start, self.after[victim], t, 60), turn=360 * t)
            return self.after | {victim: flying}

        return Clip(0.8, frame)

    def _swallowed(self, victim: Hashable) -> Figure:
        beast = self.before["squig"]
        return replace(self.before[victim], x=beast.x, y=beast.y - 24, scale=0.12, shadow=False)

    def _gulp(self, victim: Hashable) -> Clip:
        beast = self.before["squig"]
        swallowed = self._swallowed(victim)

        def frame(t: float) -> Figures:
            wobble = 6 * math.sin(6 * math.pi * t)
            gulping = replace(
                beast, picture=squig(gulping=True), scale=beast.scale + 0.3 * arc(t), turn=wobble
            )
            flying = between(self.before[victim], swallowed, t, 26)
            return self.before | {"squig": gulping, victim: flying}

        return Clip(1.1, frame)

    def _pick_up(self, carrier: Hashable) -> Clip:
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
            return self.before | {"goeffel": replace(flying, scale=flying.scale + 0.6 * arc(t))}

        return Clip(0.9, frame)

    def _draw_lots(self, fields: tuple[Field, ...]) -> Clip:
        def ring(field: Field, *, is_lit: bool) -> Figure:
            x, y = self.pitch.field(field).centre
            return Figure(marks.ring(attack=True), x, y, opacity=float(is_lit), layer=GROUND)

        def frame(t: float) -> Figures:
            lit = fields[int(8 * t) % len(fields)]
            return self.before | {("ring", each): ring(each, is_lit=each == lit) for each in fields}

        return Clip(TIME_TO_READ, frame)

    def _celebrate(self, t: float) -> Figures:
        dancing: Figures = {
            who: replace(self.after[who], lift=12 * abs(math.sin(5 * math.pi * t)))
            for who in self.beat.after.places
            if who.team == self.beat.after.winner
        }
        return self.after | dancing | confetti(self.pitch, t)
