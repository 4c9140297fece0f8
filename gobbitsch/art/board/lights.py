"""Lights up goblins and the fields that they can reach."""

import math

from gobbitsch.art.board.arrows import tunnel_trail
from gobbitsch.art.board.lineup import GOAL, Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, STONES, Figure, Figures
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.scenery import FIELD
from gobbitsch.art.palette import RED, WHITE
from gobbitsch.game.terms import Field, Spot, Team, enemy_of


def lights(
    pitch: Pitch,
    team: Team,
    ways: dict[tuple[Spot, Spot], bool],
    goblins: set[Goblin],
    placed: Figures,
) -> Figures:
    """Highlight a choice. `ways` maps each origin and target to whether it is an attack."""
    lit: Figures = {}
    veil = marks.veil(coloured=pitch.edition.rules.the_die.is_coloured)
    in_play = {spot for way in ways for spot in way}
    for field in pitch.edition.board.walkable_fields if ways else ():
        if field not in in_play:
            lit["veil", field] = Figure(veil, *pitch.centre(field), layer=STONES)
    for (_origin, target), attack in ways.items():
        box = pitch.plaque(enemy_of(team)) if target == GOAL else pitch.field(target)
        size = 0.56 if target == GOAL else 1.0
        lit["ring", target] = Figure(marks.ring(attack=attack), *box.centre, size, layer=GROUND)
    for goblin in sorted(goblins):
        at = placed[goblin]
        lit["halo", goblin] = Figure(marks.halo(), at.x, at.y, at.scale * 0.9, layer=GROUND)
    for (origin, target), attack in ways.items():
        colour = RED if attack else WHITE
        lit["arrow", origin, target] = small_arrow(pitch, team, origin, target, colour)
        lit |= tunnel_trail(pitch, origin, target, colour)
    return lit


def small_arrow(pitch: Pitch, team: Team, origin: Spot, target: Field, colour: str) -> Figure:
    """A small arrow halfway from origin to target, or through a tunnel at the target's edge."""
    (x0, y0), (x1, y1) = pitch.ends(team, origin, target)
    turn = math.degrees(math.atan2(x1 - x0, y0 - y1))
    back = FIELD / 2 / math.dist((x0, y0), (x1, y1))
    x = x1 + back * (x0 - x1)
    y = y1 + back * (y0 - y1)
    return Figure(marks.arrow(colour), x, y, 0.3, turn, layer=AIR)
