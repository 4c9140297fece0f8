"""The strongest player: it takes the option with the best win chance."""

import math
import random

from gobbitsch.computer.simple_players import any_of, check_is_a_choice
from gobbitsch.computer.win_chance import chance_of, distinct_options, win_chances
from gobbitsch.game.state import State
from gobbitsch.game.steps import Pass, Step

_NEARLY_AS_GOOD = 0.005  # This is a difference in win chance. See docs/figures.md.
PATIENCE = 3  # At the table, the champion sits still for at most so many rounds, if it can act.


def champion(state: State, rng: random.Random) -> Step:
    check_is_a_choice(state)
    if len(distinct_options(state)) == 1:
        return any_of(state.options(), rng)
    return ranked_options(state)[0]


def lively_champion(state: State, rng: random.Random, idle_rounds: int = 0) -> Step:
    """The champion at the table, where passing is dull.

    It acts where passing is barely better, and at any cost once its patience is used up.
    `idle_rounds` have gone by since it last moved or attacked.
    """
    step = champion(state, rng)
    margin = _NEARLY_AS_GOOD if idle_rounds < PATIENCE else math.inf
    return lively_options(state, margin)[0] if step == Pass() else step


def lively_options(state: State, margin: float) -> list[Step]:
    """Like `ranked_options`, but an act that is within the `margin` comes before passing."""
    best, *others = ranked_options(state)
    after = win_chances(state).after
    if best == Pass() and others and abs(after[best] - after[others[0]]) < margin:
        return [others[0], best, *others[1:]]
    return [best, *others]


def ranked_options(state: State) -> list[Step]:
    """The options, ordered by their win chance, with the best first.

    It never passes while all goblins are where the Squig can't get, as on a wall or in a bush. The
    Squig gets any other goblin sooner or later, so no game with the champion goes on for ever.
    """
    after = win_chances(state).after
    all_are_safe = {*state.south, *state.north}.isdisjoint(state.board.squig_range(state.squig))
    steps = [step for step in after if not (all_are_safe and step == Pass())]
    return sorted(steps, key=lambda step: -chance_of(state.team, after[step]))
