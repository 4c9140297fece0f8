"""What lies in the dice tray."""

from dataclasses import dataclass, replace
from typing import assert_never

from gobbitsch.game import events as ev
from gobbitsch.game.options import jump_faces
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, Face


@dataclass(frozen=True)
class Tray:
    faces: tuple[Face, ...] = ()
    waiting: int = 0  # So many dice are still to be rolled.
    worked: bool | None = None  # The roll gets a tick, a cross, or neither.
    tries: int = 0  # So many of all tries are left.
    all_tries: int = 0
    wanted: tuple[Face, ...] = ()  # These faces would hit, or allow the jump.


def tray_at_rest(state: State, last: Tray) -> Tray:
    """The tray while the table waits for a click. The last roll stays while it still matters."""
    rules = state.rules
    match state.phase:
        case Phase.ROLL if rules.quick:
            return Tray(state.dice, waiting=QUICK_DICE - len(state.dice))
        case Phase.ROLL if state.tries == rules.tries:
            return Tray(waiting=1, tries=state.tries, all_tries=rules.tries)
        case Phase.SQUIG_ROLL if state.tries == rules.squig_tries:
            return Tray(waiting=1, tries=state.tries, all_tries=rules.squig_tries)
        case Phase.ACT:
            return Tray(state.dice)
        case Phase.NAME | Phase.AVOID | Phase.ATTACK_ROLL | Phase.JUMP_ROLL:
            return Tray(waiting=1, wanted=_wanted(state))
    return last


def tray_after(event: ev.Event, before: State, last: Tray) -> Tray:
    rules = before.rules
    match event:
        case ev.Rolled("squig", faces):
            return Tray(faces, tries=before.tries - 1, all_tries=rules.squig_tries)
        case ev.Rolled(_, faces, "move") if not rules.quick:
            return Tray(faces, tries=before.tries - 1, all_tries=rules.tries)
        case ev.Rolled(_, faces):
            return Tray(faces, wanted=_wanted(before))
        case ev.DiceLeftOver(_, faces):
            return Tray(faces, worked=False)
        case ev.Unusable() | ev.Missed() | ev.JumpMissed():
            return replace(last, worked=False)
        case ev.Hit() | ev.SquigMoved() | ev.Jumped():
            return replace(last, worked=True)
        case (
            ev.TurnLost()
            | ev.Passed()
            | ev.Moved()
            | ev.Attacked()
            | ev.Stayed()
            | ev.WallNamed()
            | ev.GoeffelTaken()
            | ev.GoeffelDropped()
            | ev.LotNeeded()
            | ev.Eaten()
            | ev.Won()
        ):
            return last
        case _:
            assert_never(event)


def _wanted(state: State) -> tuple[Face, ...]:
    if state.phase is Phase.ATTACK_ROLL:
        return tuple(face for face in FACES if face not in state.misses)
    return jump_faces(state) if state.phase is Phase.JUMP_ROLL else ()
