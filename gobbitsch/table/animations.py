"""How each event looks on the board, as frames that depend on nothing but the time."""

import math
import random
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, figures, named_wall
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.squig import squig
from gobbitsch.game import events as ev
from gobbitsch.game.terms import FACES, Field, enemy_of
from gobbitsch.table.moments import Beat

TUMBLE = 0.7  # seconds, like all times here, at normal speed
_READ = 1.7
_GLANCE = 0.5


class Clip(NamedTuple):
    """`frame` takes the share of the shot that has passed. A still has one frame."""

    seconds: float
    frame: Callable[[float], list[Figure]]
    still: bool = False


def film(pitch: Pitch, beat: Beat, *, last: bool, calm: bool = False) -> list[Clip]:
    """After the `last` beat the table waits anyway, so nothing lingers for reading.

    A `calm` film takes as long, but shows only how the beat ends.
    """
    cast = _Cast(pitch, beat)
    shots = cast.action()
    match beat.event:
        case ev.Unusable("squig"):
            pause = 2 * _GLANCE
        case ev.Unusable() | ev.DiceLeftOver() | ev.JumpMissed():
            pause = _READ
        case ev.TurnLost() | ev.WallNamed() | ev.Attacked():
            pause = 0
        case (
            ev.Rolled() | ev.Passed() | ev.Stayed() | ev.Missed() | ev.Eaten() | ev.GoeffelDropped()
        ):
            pause = _GLANCE
        case _:
            pause = _GLANCE / 3
    if calm:
        shots, pause = [], pause + sum(shot.seconds for shot in shots)
    if pause and not last:
        shots.append(Clip(pause, lambda _: list(cast.after.values()), still=True))
    return shots


def confetti(pitch: Pitch, t: float) -> Iterator[Figure]:
    """It falls from the sky, and some of it stays lying on the pitch."""
    rng = random.Random(1)
    box = pitch.box.inset(14)
    for number in range(54):
        x, rest, delay, spin = (rng.random() for _ in range(4))
        fallen = min(1.0, max(0.0, (t - 0.45 * delay) / 0.55))
        if fallen:
            piece = marks.confetto(pitch.edition.look.face_paint(FACES[number % 6]))
            sway = 14 * math.sin(9 * fallen + 6 * spin) * (1 - fallen)
            at = box.x + x * box.width + sway, box.y + rest * fallen * box.height
            yield Figure(piece, *at, box.height / 700, 360 * (spin + 2 * fallen), layer=AIR)


def _ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def _arc(t: float) -> float:
    """Up from 0 to 1, and down again."""
    return 4 * t * (1 - t)


def _between(start: Figure, end: Figure, t: float, hop: float = 0) -> Figure:
    def part(a: float, b: float) -> float:
        return a + (b - a) * _ease(t)

    return replace(
        start,
        x=part(start.x, end.x),
        y=part(start.y, end.y),
        scale=part(start.scale, end.scale),
        turn=part(start.turn, end.turn),
        lift=hop * _arc(t),
        layer=AIR,
        shadow=start.shadow and end.shadow,
    )


@dataclass
class _Cast:
    """The figures before and after one beat."""

    pitch: Pitch
    beat: Beat

    def __post_init__(self) -> None:
        named = named_wall(self.beat.state)
        self.before = figures(self.pitch, self.beat.before, named)
        self.after = figures(self.pitch, self.beat.after, named)

    def action(self) -> list[Clip]:
        lineup = self.beat.before
        actor = self.beat.actor
        match self.beat.event:
            case ev.Moved() if actor:
                return [self._hop(actor, 0.6, 30)]
            case ev.Jumped(team, origin):
                return [self._hop(lineup.on(origin, team)[0], 1.0, 60)]
            case ev.SquigMoved():
                return [self._hop("squig", 0.8, 42)]
            case ev.Hit(team, _, target) if actor:
                [victim] = lineup.on(target, enemy_of(team))
                return [
                    self._lunge(actor, victim, hits=True),
                    self._to_bench(victim, self.before[victim]),
                ]
            case ev.Missed(team, _, target) if actor:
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
        return []

    def _frame(self, changed: dict[Hashable, Figure], *extras: Figure) -> list[Figure]:
        return [*(self.before | changed).values(), *extras]

    def _hop(self, who: Hashable, seconds: float, height: float) -> Clip:
        start = self.before[who]
        end = self.after[who]
        return Clip(seconds, lambda t: self._frame({who: _between(start, end, t, height)}))

    def _lunge(self, actor: Goblin, victim: Goblin, *, hits: bool) -> Clip:
        attacker = self.before[actor]
        target = self.before[victim]

        def frame(t: float) -> list[Figure]:
            changed: dict[Hashable, Figure] = {actor: _between(attacker, target, 0.55 * _arc(t), 8)}
            if not hits:
                changed[victim] = replace(target, lift=38 * _arc(t), turn=-14 * _arc(t))
                return self._frame(changed)
            changed[victim] = replace(target, turn=20 * max(0, 2 * t - 1))
            bang = Figure(
                marks.burst(), target.x, target.y - 48, 0.9 * _arc(max(0, t - 0.3) / 0.7), layer=AIR
            )
            return self._frame(changed, bang)

        return Clip(0.8, frame)

    def _to_bench(self, victim: Goblin, start: Figure) -> Clip:
        def frame(t: float) -> list[Figure]:
            flying = replace(_between(start, self.after[victim], t, 60), turn=360 * t)
            return list((self.after | {victim: flying}).values())

        return Clip(0.8, frame)

    def _in_the_mouth(self, victim: Goblin) -> Figure:
        beast = self.before["squig"]
        return replace(self.before[victim], x=beast.x, y=beast.y - 24, scale=0.12, shadow=False)

    def _gulp(self, victim: Goblin) -> Clip:
        beast = self.before["squig"]
        mouth = self._in_the_mouth(victim)

        def frame(t: float) -> list[Figure]:
            wobble = 6 * math.sin(6 * math.pi * t)
            gulping = replace(
                beast, picture=squig(gulping=True), scale=beast.scale + 0.3 * _arc(t), turn=wobble
            )
            return self._frame(
                {"squig": gulping, victim: _between(self.before[victim], mouth, t, 26)}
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

        def frame(t: float) -> list[Figure]:
            flying = _between(lying, hand, t, 30)
            return self._frame({"goeffel": replace(flying, scale=flying.scale + 0.6 * _arc(t))})

        return Clip(0.9, frame)

    def _draw_lots(self, fields: tuple[Field, ...]) -> Clip:
        def frame(t: float) -> list[Figure]:
            lit = self.pitch.field(fields[int(8 * t) % len(fields)])
            return self._frame({}, Figure(marks.ring(attack=True), *lit.centre, layer=GROUND))

        return Clip(_READ, frame)

    def _celebrate(self, t: float) -> list[Figure]:
        dancing = {
            who: replace(self.after[who], lift=12 * abs(math.sin(5 * math.pi * t)))
            for who in self.beat.after.places
            if who.team == self.beat.after.winner
        }
        return [
            *(self.after | dict[Hashable, Figure](dancing.items())).values(),
            *confetti(self.pitch, t),
        ]
