"""Plays games through the engine, which takes any player."""

import random

from gobbitsch.computer.compiled.records import ENDINGS, GameOutcome, packed
from gobbitsch.computer.roster import choice_of
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.consequences import ends_a_round
from gobbitsch.game.options import equally_likely
from gobbitsch.game.phase import CHANCE
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS


def play_one(plan: Plan, number: int) -> tuple[Counts, list[Step]]:
    # The players have generators of their own, so that they can't see the dice to come.
    dice, south, north = (random.Random(f"{plan.seed} {number} {use}") for use in ("dice", *TEAMS))
    state = plan.start(number)
    counts = Counts()
    steps = []
    rounds = 1
    while not state.winner:
        if state.phase in CHANCE:
            step = dice.choice(equally_likely(state))
        elif state.turn == "south":
            step = choice_of(plan.south, state, south)
        else:
            step = choice_of(plan.north, state, north)
        before = state
        state = state.play(step)
        steps.append(step)
        if ends_a_round(before, state):
            if state.squig in before.south + before.north:
                counts.eaten[state.squig] += 1
            if rounds == plan.max_rounds:
                break
            rounds += not state.winner
    ending = (state.winner, state.won_by) if state.winner and state.won_by else None
    counts.steps = len(steps)
    counts.endings[ending] += 1
    counts.lengths[rounds] += 1
    if state.won_by and state.winner == state.first:
        counts.starters_wins[state.won_by] += 1
    if number < plan.kept:  # The steps are kept too, as a player might not repeat its choices.
        south_left = len(state.south)
        north_left = len(state.north)
        hit = plan.goblins - south_left - north_left - counts.eaten.total()
        outcome = GameOutcome(ENDINGS.index(ending), south_left, north_left, hit, rounds)
        counts.rows.append(packed(outcome))
        counts.kept_steps.append(steps)
    return counts, steps
