"""The simple players as Python functions. They rank options as their compiled versions do."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from gobbitsch.base.checks import instance_of
from gobbitsch.base.errors import N_
from gobbitsch.computer.compiled.heuristics import Kind, ranks
from gobbitsch.game.consequences import finds_goeffel
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.phase import CHANCE
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import WALL, Spot


@dataclass(frozen=True)
class SimplePlayer:
    name: str

    def __call__(self, state: State, rng: random.Random) -> Step:
        check_is_a_choice(state)
        return any_of(self.favourites(state), rng)

    def favourites(self, state: State) -> list[Step]:
        """The options that this player ranks best, and draws lots among."""
        rank = ranks(self.name, state.rules)
        ranked = [(rank[kind_of(state, step)], step) for step in state.options()]
        best = min(place for place, _ in ranked)
        return [step for place, step in ranked if place == best]


def check_is_a_choice(state: State) -> None:
    instance_of("state", state, State)
    if state.winner:
        raise IllegalStepError(N_("There is nothing to choose: the game is over."))
    if state.phase in CHANCE:
        raise IllegalStepError(N_("There is nothing to choose: a roll or a lot comes next."))


def any_of(steps: Sequence[Step], rng: random.Random) -> Step:
    """One of the steps at random. The `random` module and NumPy's generators serve as `rng` too."""
    if not hasattr(rng, "choice"):
        instance_of("rng", rng, random.Random)
    return rng.choice(steps)


def kind_of(state: State, step: Step) -> Kind:
    match step:
        case Attack(_, target):
            return Kind.ATTACK_CARRIER if target == state.goeffel else Kind.ATTACK
        case Move(origin, target):
            return _kind_of_move(state, origin, target)
        case Pass():
            return Kind.PASS
        case Advance():
            return Kind.ADVANCE
        case Stay():
            return Kind.STAY
        case Avoid() | Name():
            return Kind.COLOUR
        case Roll() | Lot():
            raise AssertionError(f"No player chooses {step}")
        case _:
            assert_never(step)


def _kind_of_move(state: State, origin: Spot, target: Spot) -> Kind:
    distance = state.board.distance
    if target == WALL:
        return Kind.JUMP
    if finds_goeffel(state, target):
        return Kind.PICK_UP
    if origin == state.goeffel:
        progress = state.board.progress(state.team, origin, target)
        return {1: Kind.CARRY_FORWARD, 0: Kind.CARRY_SIDEWAYS}.get(progress, Kind.OTHER_MOVE)
    if origin == WALL or distance(state.goeffel, target) < distance(state.goeffel, origin):
        return Kind.APPROACH
    return Kind.OTHER_MOVE
