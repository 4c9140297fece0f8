"""The board while the table waits: the figures, with what can be clicked lit up."""

from gobbitsch.art.board.lights import lights
from gobbitsch.art.board.lineup import GOAL
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import Figures, figures, named_wall
from gobbitsch.computer.coach import Hint
from gobbitsch.game.phase import Phase
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import enemy_of
from gobbitsch.table.animation.clips import confetti
from gobbitsch.table.play.hint_overlays import reason_of, wall_ahead
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Pick, open_acts


def resting_figures(pitch: Pitch, moment: Moment, pick: Pick, hint: Hint | None) -> Figures:
    placed = _lit(pitch, moment, pick)
    return placed | reason_of(pitch, moment, hint, placed) if hint else placed


def _lit(pitch: Pitch, moment: Moment, pick: Pick) -> Figures:
    state = moment.state
    placed = figures(pitch, moment.lineup, named_wall(state))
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
    if state.phase in (Phase.NAME, Phase.JUMP_ROLL):
        ways = {(state.goeffel, GOAL): False}
        goblins = set(moment.lineup.on(state.goeffel, state.team))
        placed |= wall_ahead(pitch, state.team)
    return placed | lights(pitch, state.team, ways, goblins, placed)
