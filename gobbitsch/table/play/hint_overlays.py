"""Shows on the board what a sentence speaks of: the Squig's reach, an enemy's, or a goal."""

import cmath
import math

from gobbitsch import odds
from gobbitsch.art.board.arrows import tunnel_trail
from gobbitsch.art.board.lights import small_arrow
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import GROUND, STONES, Figure, Figures
from gobbitsch.art.figures import marks
from gobbitsch.art.palette import RED
from gobbitsch.computer.coach import Hint
from gobbitsch.computer.prospects import attackers_of
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team, enemy_of
from gobbitsch.table.session.moments import Moment


def squigs_reach(pitch: Pitch, state: State) -> Figures:
    """Stripes the fields that the Squig can reach. The likelier a field, the darker it is."""
    return {
        ("danger", field): Figure(
            marks.danger(),
            *pitch.field(field).centre,
            opacity=min(0.8, 0.1 + 1.6 * float(chance)),
            layer=STONES,
        )
        for field, chance in odds.squig_lands(state).items()
    }


def wall_ahead(pitch: Pitch, team: Team) -> Figures:
    """A ring round the face of the wall that the team must jump onto."""
    x, y = pitch.plaque(enemy_of(team)).centre
    return {"wall-ring": Figure(marks.ring(), x, y, 0.62, layer=GROUND)}


def hint_figures(pitch: Pitch, moment: Moment, hint: Hint, placed: Figures) -> Figures:
    """The figures that show a hint's reason. A reason about dice is shown in the tray instead."""
    state = moment.state
    match hint.highlight:
        case "squig":
            glow = _glow(placed["squig"], 0.85)
            return squigs_reach(pitch, state) | {"glow": glow}
        case "enemies" if hint.at:
            enemy = enemy_of(state.team)
            threats: Figures = {}
            for origin in attackers_of(state, hint.at):
                threats["threat", origin] = small_arrow(pitch, enemy, origin, hint.at, RED)
                threats |= tunnel_trail(pitch, origin, hint.at, RED)
            return threats
        case "goeffel":
            prize = placed.get("goeffel") or placed[moment.lineup.goeffel]
            return {"glow": _glow(prize, 0.7)}
        case "wall":
            return wall_ahead(pitch, state.team)
    return {}


def _glow(figure: Figure, size: float) -> Figure:
    """A halo behind the middle of a figure's picture, however the figure is turned."""
    right, down = figure.picture.box.centre
    middle = complex(right, down) * cmath.rect(figure.scale, math.radians(figure.turn))
    halo = marks.halo()
    y = figure.y + middle.imag - size * halo.box.centre[1]
    return Figure(halo, figure.x + middle.real, y, size, layer=GROUND)
