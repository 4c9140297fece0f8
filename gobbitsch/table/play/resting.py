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
from gobbitsch.table.play.hint_overlays import hint_figures, squigs_reach, wall_ahead
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Pick, act_of, open_acts
from gobbitsch.table.session.referee import Referee


def resting_figures(
    pitch: Pitch, referee: Referee, hint: Hint | None, *, shows_chances: bool
) -> Figures:
    now = referee.now
    placed = _lit(pitch, now, lit_pick(now, referee.pick, hint))
    if hint:
        placed |= hint_figures(pitch, now, hint, placed)
    return squigs_reach(pitch, now.state) | placed if shows_chances else placed


def lit_pick(moment: Moment, pick: Pick, hint: Hint | None) -> Pick:
    """The pick to light up: the hinted move alone, until the child picks another one."""
    hinted = act_of(hint.step, moment) if hint else None
    if hinted and hinted in open_acts(moment, pick):
        return Pick(hinted.goblin, hinted.target)
    return pick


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
