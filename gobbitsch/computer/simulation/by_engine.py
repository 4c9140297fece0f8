"""Plays games through the engine, which takes any player."""

import random
from collections.abc import Generator

from gobbitsch.computer.roster import choice_of
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.options import equally_likely
from gobbitsch.game.phase import CHANCE
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS


def engine_games(plan: Plan) -> Generator[Counts, None, None]:
    return (_play(plan, number) for number in range(plan.games))


def _play(plan: Plan, number: int) -> Counts:
    # The players have generators of their own, so that they can't see the dice to come.
    dice, south, north = (random.Random(f"{plan.seed} {number} {use}") for use in ("dice", *TEAMS))
    first = TEAMS[number % 2] if plan.first == "alternate" else plan.first
    state = State.start(plan.edition.board, plan.edition.rules, first=first)
    counts = Counts()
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
        counts.steps += 1
        if before.turn == "squig" != state.turn:
            if state.squig in before.south + before.north:
                counts.eaten[state.squig] += 1
            if rounds == plan.max_rounds:
                break
            rounds += not state.winner
    counts.endings[(state.winner, state.won_by) if state.winner and state.won_by else None] += 1
    counts.lengths[rounds] += 1
    return counts
