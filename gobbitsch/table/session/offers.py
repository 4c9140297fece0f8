"""What can be clicked at a moment, and what each click means."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from gobbitsch.art.board.lineup import GOAL, Goblin
from gobbitsch.game.phase import Phase
from gobbitsch.game.steps import Advance, Attack, Avoid, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import FACES, WALL, Face, Spot, column_and_row
from gobbitsch.table.session.moments import Moment

Control: TypeAlias = str | Goblin | Face
"""A control is a button's name, a field, the `GOAL`, a goblin on its wall, or a colour."""


@dataclass(frozen=True)
class Pick:
    """The first half of a choice that takes several clicks. `Pick()` means nothing is picked."""

    goblin: Goblin | None = None
    target: Spot | None = None
    attack: bool = False
    faces: frozenset[Face] = frozenset()


class Play(NamedTuple):
    step: Step
    goblin: Goblin | None = None


class Act(NamedTuple):
    """A move or attack, by one particular goblin."""

    step: Move | Attack
    goblin: Goblin

    @property
    def target(self) -> Spot:
        return GOAL if self.step.target == WALL else self.step.target

    @property
    def doer(self) -> Control:
        """The control that picks this goblin: its field, or the goblin itself on its wall."""
        return self.goblin if self.step.origin == WALL else self.step.origin


Offer: TypeAlias = dict[Control, Play | Pick | None]
"""What a click on each control does. "roll" and "again" have None, since their names say it."""


def offer(moment: Moment, pick: Pick) -> Offer:
    state = moment.state
    match state.phase:
        case Phase.OVER:
            return {"again": None}
        case Phase.NAME:
            return {face: Play(Name(face)) for face in FACES}
        case Phase.AVOID:
            return {face: _toggle(face, pick, len(state.rules.missing_faces)) for face in FACES}
        case Phase.ADVANCE_OR_STAY if state.attack:
            return {
                "advance": Play(Advance()),
                state.attack.target: Play(Advance()),
                "stay": Play(Stay()),
                state.attack.origin: Pick(),  # It is offered so that its goblin can be dragged.
            }
        case Phase.ACT:
            return _offer_acts(moment, pick)
    return {"roll": None}


def open_acts(moment: Moment, pick: Pick) -> list[Act]:
    """The moves and attacks that still fit a pick. Their goblins and targets light up."""
    steps = [step for step in moment.state.options() if isinstance(step, Move | Attack)]
    acts = [
        Act(step, goblin)
        for step in steps
        for goblin in moment.lineup.on(step.origin, moment.state.team)
        if goblin not in moment.acted
    ]
    return [
        act
        for act in acts
        if pick.goblin in (None, act.goblin)
        and pick.target in (None, act.target)
        and (isinstance(act.step, Attack) or not pick.attack)
    ]


def drags(moment: Moment) -> dict[tuple[Control, Control], Play]:
    """What it means to drag a goblin from one control to another."""
    attack = moment.state.attack
    if attack and moment.state.phase is Phase.ADVANCE_OR_STAY:
        return {(attack.origin, attack.target): Play(Advance())}
    return {(act.doer, act.target): Play(*act) for act in open_acts(moment, Pick())}


def candidates(moment: Moment, pick: Pick) -> set[Control]:
    """The goblins that a child must still choose between, once the target is settled."""
    acts = open_acts(moment, pick)
    settled = (pick.target or pick.attack) and len({act.target for act in acts}) == 1
    return {act.doer for act in acts} if settled else set()


def _offer_acts(moment: Moment, pick: Pick) -> Offer:
    def narrowed(to: Pick) -> Play | Pick:
        acts = open_acts(moment, to)
        if len({act.step for act in acts}) == 1:
            return Play(*_nearest(acts, moment))
        return Pick() if to == pick and not pick.target else to

    # After a pick, a click on any field that isn't lit takes the pick back.
    controls: Offer = dict.fromkeys(moment.state.board.fields if pick != Pick() else (), Pick())
    for act in open_acts(moment, pick):
        controls[act.doer] = narrowed(replace(pick, goblin=act.goblin))
        controls[act.target] = narrowed(replace(pick, target=act.target))
        if isinstance(act.step, Attack):
            controls["attack"] = narrowed(replace(pick, attack=True))
        if act.target == GOAL:
            controls["jump"] = controls[GOAL]
    if Pass() in moment.state.options():
        controls["pass"] = Play(Pass())
    return controls


def act_of(step: Step, moment: Moment) -> Act | None:
    """The step with the goblin that does it, or None if it is no move and no attack."""
    acts = [act for act in open_acts(moment, Pick()) if act.step == step]
    return _nearest(acts, moment) if acts else None


def controls_for(step: Step, moment: Moment) -> set[Control]:
    """What to tap in order to play a step."""
    if act := act_of(step, moment):
        return {"jump"} if act.target == GOAL else {act.target}
    if isinstance(step, Avoid | Name):
        return {*step.faces} if isinstance(step, Avoid) else {step.face}
    return {"roll" if isinstance(step, Roll) else str(step)}


def _nearest(acts: list[Act], moment: Moment) -> Act:
    return min(acts, key=lambda act: _detour(act, moment))


def _detour(act: Act, moment: Moment) -> float:
    """How far a goblin must go along its wall, so that the one nearest to the field can go."""
    if act.step.origin != WALL:
        return 0
    along_wall = (act.goblin.number + 0.5) / moment.state.rules.team_size(act.goblin.team)
    return abs(along_wall - (column_and_row(act.target)[0] + 0.5) / moment.state.board.width)


def _toggle(face: Face, pick: Pick, needed: int) -> Play | Pick:
    faces = pick.faces ^ {face}
    return Play(Avoid(tuple(sorted(faces)))) if len(faces) == needed else Pick(faces=faces)
