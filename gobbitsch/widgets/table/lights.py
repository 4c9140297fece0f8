"""The board while the table waits: the figures, with what can be clicked lit up."""

import math
from collections.abc import Iterator

from gobbitsch.art import marks
from gobbitsch.art.figures import AIR, GROUND, STONES, Figure, Figures, figures, named_wall
from gobbitsch.art.lineup import GOAL, Goblin
from gobbitsch.art.palette import RED, WHITE
from gobbitsch.art.pitch import Pitch
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import WALL, Field, Spot, Team, enemy_of
from gobbitsch.widgets.table.films import confetti
from gobbitsch.widgets.table.moments import Moment
from gobbitsch.widgets.table.offers import Pick, open_acts


def resting_figures(pitch: Pitch, moment: Moment, pick: Pick) -> list[Figure]:
    state = moment.state
    placed = figures(pitch, moment.lineup, named_wall(state))
    if state.winner:
        return [*placed.values(), *confetti(pitch, 1)]
    acts = open_acts(moment, pick)
    ways = {(act.step.origin, act.target): isinstance(act.step, Attack) for act in acts}
    goblins = {act.goblin for act in acts}
    if state.attack:
        victim_stands = state.attack.target in state.goblins(enemy_of(state.team))
        ways = {(state.attack.origin, state.attack.target): victim_stands}
        goblins = {moment.acted[-1]}
    return [*placed.values(), *_lights(pitch, state.team, ways, goblins, placed)]


def _lights(
    pitch: Pitch,
    team: Team,
    ways: dict[tuple[Spot, Spot], bool],
    goblins: set[Goblin],
    placed: Figures,
) -> Iterator[Figure]:
    """`ways` lead from an origin to a target, and are true for attacks."""
    in_play = {spot for way in ways for spot in way}
    for field in pitch.edition.board.fields if ways else ():
        if field not in in_play:
            yield Figure(marks.veil(), *pitch.field(field).centre, layer=STONES)
    for target, attack in {target: attack for (_, target), attack in ways.items()}.items():
        box, size = (
            (pitch.plaque(enemy_of(team)), 0.56) if target == GOAL else (pitch.field(target), 1.0)
        )
        yield Figure(marks.ring(attack=attack), *box.centre, size, layer=GROUND)
    for goblin in sorted(goblins):
        yield Figure(
            marks.halo(),
            placed[goblin].x,
            placed[goblin].y,
            placed[goblin].scale * 0.9,
            layer=GROUND,
        )
    for (origin, target), attack in ways.items():
        yield _arrow(pitch, team, origin, target, RED if attack else WHITE)


def _arrow(pitch: Pitch, team: Team, origin: Spot, target: Field, colour: str) -> Figure:
    """On the edge between the two. A wall lies one step beyond its row."""
    forward = -100 if team == "south" else 100
    if origin == WALL:
        x1, y1 = pitch.field(target).centre
        x0, y0 = x1, y1 - forward
    else:
        x0, y0 = pitch.field(origin).centre
        x1, y1 = (x0, y0 + forward) if target == GOAL else pitch.field(target).centre
    turn = math.degrees(math.atan2(x1 - x0, y0 - y1))
    return Figure(marks.arrow(colour), (x0 + x1) / 2, (y0 + y1) / 2, 0.3, turn, layer=AIR)
