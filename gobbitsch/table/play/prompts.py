"""Says what to do next."""

from gobbitsch.art.board.lineup import GOAL
from gobbitsch.base.translator import Translator
from gobbitsch.game.options import jump_faces
from gobbitsch.game.phase import Phase
from gobbitsch.game.steps import Attack
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Pick, candidates, open_acts
from gobbitsch.table.session.referee import Referee


def prompt(referee: Referee, narrator: Narrator) -> str:
    _ = narrator.translator
    now = referee.now
    state = now.state
    text = _for_the_phase(now, referee.pick, narrator)
    if not referee.rolls_by_hand(state) or state.turn in narrator.others:
        return text
    if now.mid_throw:
        return _("Tap what the next die shows.")
    if state.phase is Phase.ROLL and state.rules.quick:
        return text + " " + _("Tap all three dice.")
    return text + " " + _("Tap what you rolled.")


def _for_the_phase(moment: Moment, pick: Pick, narrator: Narrator) -> str:
    _ = narrator.translator
    names = narrator.names
    state = moment.state
    to_avoid = len(state.rules.missing_faces)
    match state.phase:
        case Phase.OVER if not moment.match.winner:
            text = _("{team} will start the next game.")
            return text.format(team=names.team(moment.match.starter))
        case Phase.OVER:
            return ""  # The button beside it says what comes next.
        case Phase.SQUIG_ROLL:
            return narrator.with_squig(_("{Squig} is next. Roll!"))
        case _ if state.team in narrator.others and state.chances():
            text = _("Now playing: {team}.")
        case _ if state.team in narrator.others:
            text = _("Thinking time for {team} …")
        case Phase.ACT:
            return _to_act(moment, pick, _)
        case Phase.NAME:
            text = _("{team}, pick a colour for the wall!")
        case Phase.AVOID:
            text = _.ngettext(
                "Pick {count} colour that you must not roll.",
                "Pick {count} colours that you must not roll.",
                to_avoid,
            )
        case Phase.ATTACK_ROLL:
            text = _("Roll {wanted} to hit!")
        case _ if state.rules.easy_jump and jump_faces(state):
            text = _("{team}, roll! Any roll jumps.")
        case Phase.JUMP_ROLL:
            text = _("{team}, roll {wanted} to jump!")
        case Phase.ADVANCE_OR_STAY:
            text = _("Advance or stay?")
        case _ if state.tries < state.rules.tries and not state.rules.quick:
            text = _("Try again!") if state.tries > 1 else _("One last try!")
        case _ if state.wall_face:
            text = _("{team}, roll! With {wall} you can jump.")
        case _:
            text = _("{team}, it’s your turn. Roll!")
    wanted = moment.tray.wanted
    name = names.a_face if len(wanted) == 1 else names.face
    return text.format(
        team=names.team(state.team),
        count=to_avoid,
        wanted=_.any_of([name(face) for face in wanted]),
        wall=state.wall_face and names.a_face(state.wall_face),
    )


def _to_act(moment: Moment, pick: Pick, _: Translator) -> str:
    acts = open_acts(moment, pick)
    attacks = [isinstance(act.step, Attack) for act in acts]
    if candidates(moment, pick) and all(attacks):
        return _("Tap the goblin that attacks.")
    if candidates(moment, pick):
        return _("Tap the goblin that goes there.")
    if pick.attack:
        return _("Whom do you attack?")
    if pick.goblin:
        return _("Where does this goblin go?")
    if any(act.target == GOAL for act in acts):
        return _("Jump onto the wall and win!")
    if all(attacks):
        return _("You can attack!")
    return _("Move or attack!") if any(attacks) else _("Tap a glowing field.")
