"""Which steps can come next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING, assert_never

from gobbitsch.game.events import Obstacle
from gobbitsch.game.phase import CHANCE, Phase
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Stay, Step
from gobbitsch.game.terms import FACES, TEAMS, WALL, Face, Field, Spot, Team, enemy_of

if TYPE_CHECKING:
    from gobbitsch.game.state import State

_PASS = Pass()


def equally_likely(state: State) -> tuple[Step, ...]:
    """The equally likely rolls or lots that can come next, or nothing if a choice comes next.

    A face that the die has twice is listed twice.
    """
    if state.phase is Phase.LOT:
        return next_steps(state)
    return state.rules.the_die.rolls if state.phase in CHANCE else ()


def next_steps(state: State) -> tuple[Step, ...]:
    match state.phase:
        case Phase.ROLL | Phase.SQUIG_ROLL | Phase.ATTACK_ROLL | Phase.JUMP_ROLL:
            return state.rules.the_die.different_rolls
        case Phase.ACT:
            return tuple(_acts(state)) if state.rules.must_move else (*_acts(state), _PASS)
        case Phase.ADVANCE_OR_STAY:
            return Advance(), Stay()
        case Phase.AVOID:
            return tuple(map(Avoid, combinations(FACES, len(state.rules.missing_faces))))
        case Phase.NAME:
            return tuple(map(Name, FACES))
        case Phase.LOT:
            return tuple(map(Lot, squig_targets(state, state.dice[0])))
        case Phase.OVER:
            return ()
        case _:
            assert_never(state.phase)


def can_act(state: State) -> bool:
    """Whether the team that is to choose has an option besides passing."""
    options = state.options()
    return bool(options) and options[0] is not _PASS


def _acts(state: State) -> Iterator[Move | Attack]:
    """The moves, attacks and jump that the dice on the table allow."""
    team = state.team
    own = state.goblins(team)
    enemies = state.goblins(enemy_of(team))
    for origin in _ready(state):
        for target, face in state.board.reach(team, origin).items():
            if face in state.dice and target not in own and target != state.squig:
                yield Attack(origin, target) if target in enemies else Move(origin, target)
        if origin == state.goeffel and any(face in state.dice for face in jump_faces(state)):
            yield Move(origin, WALL)


def obstacle(state: State, face: Face) -> Obstacle:
    """Say what keeps the team from using a face that it rolled."""
    near = {
        field
        for origin in _ready(state)
        for field, shown in state.board.reach(state.team, origin).items()
        if shown == face
    }
    if state.squig in near:
        return "squig"
    return "own goblin" if near else "out of reach"


def squig_targets(state: State, face: Face) -> tuple[Field, ...]:
    return tuple(f for f in state.board.squig_neighbours(state.squig) if state.board[f] == face)


def can_jump(state: State, team: Team) -> bool:
    """Whether this team's carrier stands before the enemy's wall."""
    carries = state.goeffel in state.goblins(team)
    return carries and state.goeffel in state.board.wall_neighbours(enemy_of(team))


def jump_faces(state: State) -> tuple[Face, ...]:
    """The faces with which the carrier can jump in this turn. Empty while the jump isn't open."""
    rules = state.rules
    if not rules.easy_jump:
        return (state.wall_face,) if state.wall_face else ()
    if state.turn not in TEAMS or not can_jump(state, state.team) or state.goeffel in state.acted:
        return ()
    rolling = (Phase.JUMP_ROLL,) if rules.separate_jump else (Phase.ROLL, Phase.ACT)
    return FACES if state.phase in rolling else ()


def _ready(state: State) -> Iterable[Spot]:
    """Where goblins stand that haven't acted in this turn. Those on the wall count as one."""
    goblins = list(state.goblins(state.team))
    for spot in state.acted:
        goblins.remove(spot)
    return dict.fromkeys(goblins)
