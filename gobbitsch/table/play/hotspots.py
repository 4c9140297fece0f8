"""The see-through buttons on the board, for taps, the keyboard and screen readers."""

from collections.abc import Collection, Iterator

from gobbitsch.art.board.lineup import GOAL, Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.scene import Box
from gobbitsch.computer.coach import Hint
from gobbitsch.game.terms import MIDDLE, enemy_of
from gobbitsch.table.actions import Drag, Tap
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Control, Offer, Pick, act_of, candidates, open_acts
from gobbitsch.ui.board import Hotspot
from gobbitsch.ui.controls import Button


def lit_pick(moment: Moment, pick: Pick, hint: Hint | None) -> Pick:
    """The pick to light up: the hinted move alone, until the child picks another one."""
    hinted = act_of(hint.step, moment) if hint else None
    return (
        Pick(hinted.goblin, hinted.target) if hinted in open_acts(moment, pick) and hinted else pick
    )


def board_marks(
    pitch: Pitch, moment: Moment, pick: Pick, hint: Hint | None
) -> dict[Control, tuple[str, ...]]:
    """The CSS marks of the board's controls, such as "target" or "hinted"."""
    lit = lit_pick(moment, pick, hint)
    goblins = candidates(moment, pick)
    marked: dict[Control, tuple[str, ...]] = dict.fromkeys(goblins, ("candidate", "next"))
    for act in open_acts(moment, lit):
        control = act.doer if goblins else act.target
        marked.setdefault(control, ("target", "next"))
        if hint and act.step == hint.step:
            marked[control] += ("hinted", *_bulb_side(pitch, moment, control))
    if hint and hint.at and hint.warns:
        marked[hint.at] = (*marked.get(hint.at, ()), "warned")
    return marked


def _bulb_side(pitch: Pitch, moment: Moment, control: Control) -> tuple[str, ...]:
    """The bulb keeps clear of the Göffel, which is in the middle or in a goblin's right hand."""
    if moment.state.goeffel != MIDDLE or control not in pitch.edition.board.middle_fields:
        return ()
    is_right = pitch.field(str(control)).centre[0] > pitch.fields.centre[0]
    return ("bulb-below",) if pitch.has_perch else ("bulb-right",) if is_right else ()


def hotspots(
    pitch: Pitch,
    moment: Moment,
    narrator: Narrator,
    offer: Offer | None = None,
    marks: dict[Control, tuple[str, ...]] | None = None,
    when: int = 0,
    draggable: Collection[Control] = (),
) -> Iterator[Hotspot]:
    """Every field gets a button, even a disabled one, to tell a screen reader what is on it."""
    _ = narrator.translator
    offered = offer or {}

    def hotspot(control: Control, label: str, area: Box) -> Hotspot:
        own = (marks or {}).get(control, ())
        button = Button(label, Tap(control, when=when), enabled=control in offered, marks=own)
        if control not in draggable:
            return Hotspot(button, area)
        team = moment.state.team
        who = control if isinstance(control, Goblin) else moment.lineup.on(str(control), team)[0]
        pose: Pose = "carrying" if moment.lineup.goeffel == who else "standing"
        ghost = goblin(team, pitch.edition.look, who.number, pose)
        return Hotspot(button, area, Drag(control, when=when), ghost)

    for field in pitch.edition.board.fields:
        yield hotspot(field, narrator.field(field, moment.lineup), pitch.field(field))
    for who in sorted(control for control in offered if isinstance(control, Goblin)):
        (x, y), size = pitch.wall_place(who)
        team = narrator.names.team(who.team)
        label = _("Goblin {number} of {team}").format(number=who.number + 1, team=team)
        label = ", ".join(filter(None, (narrator.names.goblin(*who), label)))
        yield hotspot(who, label, Box(x - 50 * size, y - 100 * size, 100 * size, 100 * size + 30))
    if GOAL in offered:
        wall = pitch.wall(enemy_of(moment.state.team))
        yield hotspot(GOAL, _("The other team’s wall"), wall.inset(2))
