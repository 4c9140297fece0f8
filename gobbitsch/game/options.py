"""Which steps can come next."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from gobbitsch.base.errors import N_
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.events import Obstacle
from gobbitsch.game.phase import CHANCE, Phase
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import FACES, WALL, Face, Field, Spot, Team, enemy_of

if TYPE_CHECKING:
    from gobbitsch.game.state import State


@lru_cache(maxsize=64)
def _rolls(sides: tuple[Face, ...]) -> tuple[Roll, ...]:
    return tuple(map(Roll, sides))


@lru_cache(maxsize=64)
def _different_rolls(sides: tuple[Face, ...]) -> tuple[Roll, ...]:
    return tuple(dict.fromkeys(_rolls(sides)))


def equally_likely(state: State) -> tuple[Step, ...]:
    """What chance draws from, if it comes next. A face that the die has twice is here twice."""
    if state.phase is Phase.LOT:
        return next_steps(state)
    return _rolls(state.rules.the_die.sides) if state.phase in CHANCE else ()


def next_steps(state: State) -> tuple[Step, ...]:
    match state.phase:
        case Phase.ROLL | Phase.SQUIG_ROLL | Phase.ATTACK_ROLL | Phase.JUMP_ROLL:
            return _different_rolls(state.rules.the_die.sides)
        case Phase.ACT:
            return (*acts(state), *(() if state.rules.must_move else (Pass(),)))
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


def check_is_a_choice(state: State) -> None:
    if state.winner:
        raise IllegalStepError(N_("There is nothing to choose: the game is over."))
    if state.phase in CHANCE:
        raise IllegalStepError(N_("There is nothing to choose: a roll or a lot comes next."))


def acts(state: State) -> Iterator[Move | Attack]:
    """The moves, attacks and jump that the dice on the table allow."""
    own = state.goblins(state.team)
    enemies = state.goblins(enemy_of(state.team))
    for origin in _ready(state):
        for target in _reach(state, origin):
            if state.board[target] in state.dice and target not in own and target != state.squig:
                yield Attack(origin, target) if target in enemies else Move(origin, target)
        if origin == state.goeffel and state.wall_face in state.dice:
            yield Move(origin, WALL)


def obstacle(state: State, face: Face) -> Obstacle:
    """Why an unusable face is unusable."""
    near = {f for origin in _ready(state) for f in _reach(state, origin) if state.board[f] == face}
    if state.squig in near:
        return "squig"
    return "own goblin" if near else "out of reach"


def squig_targets(state: State, face: Face) -> tuple[Field, ...]:
    return tuple(f for f in state.board.neighbours(state.squig) if state.board[f] == face)


def can_jump(state: State, team: Team) -> bool:
    """Whether this team's carrier stands before the enemy's wall."""
    return state.carrier == team and state.goeffel in state.board.front_row(enemy_of(team))


def _ready(state: State) -> list[Spot]:
    """Where goblins stand that haven't acted in this turn. Those on the wall count as one."""
    goblins = list(state.goblins(state.team))
    for spot in state.acted:
        goblins.remove(spot)
    return list(dict.fromkeys(goblins))


def _reach(state: State, origin: Spot) -> tuple[Field, ...]:
    return state.board.front_row(state.team) if origin == WALL else state.board.neighbours(origin)
