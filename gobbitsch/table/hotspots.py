"""The see-through buttons on the board, for taps, the keyboard and screen readers."""

from collections.abc import Iterator

from gobbitsch.art.board.lineup import GOAL, Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.scene import Box
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import Hint
from gobbitsch.game.terms import enemy_of
from gobbitsch.table.actions import Tap
from gobbitsch.table.moments import Moment
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.offers import Control, Offer, Pick, act_of, candidates, open_acts
from gobbitsch.ui.board import Hotspot
from gobbitsch.ui.controls import Button


def lit_pick(moment: Moment, pick: Pick, hint: Hint | None) -> Pick:
    """A hint lights its own way alone."""
    hinted = act_of(hint.step, moment) if hint else None
    return Pick(hinted.goblin, hinted.target) if hinted else pick


def board_marks(moment: Moment, pick: Pick, hint: Hint | None) -> dict[Control, tuple[str, ...]]:
    """What sets a control off from the others."""
    if goblins := candidates(moment, pick):
        return dict.fromkeys(goblins, ("candidate", "next"))
    lit = lit_pick(moment, pick, hint)
    marks = ("target", "next") if lit == pick else ("target", "next", "hinted")
    marked: dict[Control, tuple[str, ...]] = {act.target: marks for act in open_acts(moment, lit)}
    if hint and hint.keep_off:
        marked[hint.keep_off] = (*marked.get(hint.keep_off, ()), "warned")
    return marked


def hotspots(
    pitch: Pitch,
    moment: Moment,
    narrator: Narrator,
    _: Translator,
    offer: Offer | None = None,
    marks: dict[Control, tuple[str, ...]] | None = None,
    when: int = 0,
) -> Iterator[Hotspot]:
    """Every field has one, which tells a screen reader what is on it."""
    offered = offer or {}

    def hotspot(control: Control, label: str, area: Box) -> Hotspot:
        own = (marks or {}).get(control, ())
        button = Button(label, Tap(control, when=when), enabled=control in offered, marks=own)
        return Hotspot(button, area)

    for field in pitch.edition.board.fields:
        yield hotspot(field, narrator.field(field, moment.lineup), pitch.field(field))
    for goblin in sorted(control for control in offered if isinstance(control, Goblin)):
        (x, y), size = pitch.wall_place(goblin)
        team = narrator.names.team(goblin.team)
        label = _("Goblin {number} of {team}").format(number=goblin.number + 1, team=team)
        yield hotspot(
            goblin, label, Box(x - 50 * size, y - 100 * size, 100 * size, 100 * size + 30)
        )
    if GOAL in offered:
        wall = pitch.wall(enemy_of(moment.state.team))
        yield hotspot(GOAL, _("The other team’s wall"), wall.inset(2))
