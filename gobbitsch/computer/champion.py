"""The strongest player: it takes the option with the best win chance."""

import random

from gobbitsch.computer.win_chance import chance_of, distinct_options, win_chances
from gobbitsch.game.options import check_is_a_choice
from gobbitsch.game.state import State
from gobbitsch.game.steps import Pass, Step
from gobbitsch.game.terms import WALL


def champion(state: State, rng: random.Random) -> Step:
    check_is_a_choice(state)
    if len(distinct_options(state)) == 1:
        return rng.choice(state.options())
    return ranked_options(state)[0]


def ranked_options(state: State) -> list[Step]:
    """The best first.

    It never passes while all goblins are on their walls. The Squig gets every goblin on a field
    sooner or later, so no game with the champion goes on for ever.
    """
    after = win_chances(state).after
    all_at_home = {*state.south, *state.north} == {WALL}
    steps = [step for step in after if not (all_at_home and step == Pass())]
    return sorted(steps, key=lambda step: -chance_of(state.team, after[step]))
