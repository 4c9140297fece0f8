"""The see-through buttons on the board, for taps, the keyboard and screen readers."""

from collections.abc import Iterator

from gobbitsch.art.board.lineup import GOAL, Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.scene import Box
from gobbitsch.computer.coach import Hint
from gobbitsch.game.terms import MIDDLE, enemy_of
from gobbitsch.table.actions import Drag, Tap
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.resting import lit_pick
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Control, Pick, candidates, open_acts
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.board import Hotspot
from gobbitsch.ui.controls import Button


def field_hotspots(pitch: Pitch, lineup: Lineup, narrator: Narrator) -> tuple[Hotspot, ...]:
    """A disabled button for each field, which tells a screen reader what is on it."""
    return tuple(
        Hotspot(
            Button(narrator.field(field, lineup), Tap(field), enabled=False), pitch.field(field)
        )
        for field in pitch.edition.board.fields
    )


def offered_hotspots(
    pitch: Pitch, referee: Referee, narrator: Narrator, hint: Hint | None, when: int
) -> Iterator[Hotspot]:
    """A button for each field, and for each goblin on a wall and each wall that can be tapped."""
    _ = narrator.translator
    now = referee.now
    offer = referee.offer()
    marks = _marks(pitch, now, referee.pick, hint) if offer else {}
    draggable = {origin for origin, _target in referee.drags() if origin in offer}

    def hotspot(control: Control, label: str, area: Box) -> Hotspot:
        tap = Tap(control, when=when)
        button = Button(label, tap, enabled=control in offer, marks=marks.get(control, ()))
        if control not in draggable:
            return Hotspot(button, area)
        team = now.state.team
        who = control if isinstance(control, Goblin) else now.lineup.on(str(control), team)[0]
        pose: Pose = "carrying" if now.lineup.goeffel == who else "standing"
        ghost = goblin(team, pitch.edition.look, who.number, pose)
        return Hotspot(button, area, Drag(control, when=when), ghost)

    for field in pitch.edition.board.fields:
        yield hotspot(field, narrator.field(field, now.lineup), pitch.field(field))
    for who in sorted(control for control in offer if isinstance(control, Goblin)):
        (x, y), size = pitch.wall_place(who)
        team = narrator.names.team(who.team)
        label = _("Goblin {number} of {team}").format(number=who.number + 1, team=team)
        label = ", ".join(filter(None, (narrator.names.goblin(*who), label)))
        yield hotspot(who, label, Box(x - 50 * size, y - 100 * size, 100 * size, 100 * size + 30))
    if GOAL in offer:
        wall = pitch.wall(enemy_of(now.state.team))
        yield hotspot(GOAL, _("The other team’s wall"), wall.inset(2))


def _marks(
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
    """The CSS mark that moves a hint's bulb to where it doesn't hide the Göffel in the middle."""
    if moment.state.goeffel != MIDDLE or control not in pitch.edition.board.middle_fields:
        return ()
    if pitch.has_perch:
        return ("bulb-below",)
    is_on_the_right = pitch.field(str(control)).centre[0] > pitch.fields.centre[0]
    return ("bulb-right",) if is_on_the_right else ()
