"""Checks the state and the random generator that a built-in player is called with."""

import random
from collections.abc import Sequence

from gobbitsch.base.errors import N_, instance_of
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.phase import CHANCE
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step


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
