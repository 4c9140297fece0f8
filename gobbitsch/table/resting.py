"""The board while the table waits: the figures, with what can be clicked lit up."""

from collections.abc import Mapping
from fractions import Fraction

from gobbitsch.art.board.lights import lights
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import STONES, Figure, Figures, figures, named_wall
from gobbitsch.art.figures import marks
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import Field, enemy_of
from gobbitsch.table.animations import confetti
from gobbitsch.table.moments import Moment
from gobbitsch.table.offers import Pick, open_acts


def resting_figures(
    pitch: Pitch, moment: Moment, pick: Pick, danger: Mapping[Field, Fraction] | None = None
) -> Figures:
    """`danger` shades fields by the chance that the Squig lands there."""
    state = moment.state
    placed = figures(pitch, moment.lineup, named_wall(state))
    for field, chance in (danger or {}).items():
        strength = min(0.8, 0.1 + 1.6 * float(chance))
        placed["danger", field] = Figure(
            marks.danger(), *pitch.field(field).centre, opacity=strength, layer=STONES
        )
    if state.winner:
        return placed | confetti(pitch, 1)
    if state.turn == "squig":
        return placed
    acts = open_acts(moment, pick)
    ways = {(act.step.origin, act.target): isinstance(act.step, Attack) for act in acts}
    goblins = {act.goblin for act in acts}
    if state.attack:
        victim_stands = state.attack.target in state.goblins(enemy_of(state.team))
        ways = {(state.attack.origin, state.attack.target): victim_stands}
        goblins = {moment.acted[-1]}
    return placed | lights(pitch, state.team, ways, goblins, placed)
