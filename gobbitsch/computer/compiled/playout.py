"""Plays whole games between the simple players, and counts what happens."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gobbitsch.computer.compiled import moves
from gobbitsch.computer.compiled.chance import seed_game
from gobbitsch.computer.compiled.compiling import entry, inner
from gobbitsch.computer.compiled.heuristics import Kind, ranks
from gobbitsch.computer.compiled.layout import Record
from gobbitsch.computer.compiled.turns import Trace, squig_turn, team_turn
from gobbitsch.game.rules import QUICK_DICE, Rules
from gobbitsch.game.terms import TEAMS, VICTORIES

ENDINGS = (*product(TEAMS, VICTORIES), None)
BY_GOEFFEL = 0  # an ending is 2 × the winner + how it won
BY_LAST_GOBLIN = 1
UNFINISHED = 4
ALTERNATE = 2  # in place of the starter
_MOST_ACTS = 48

RUN = np.dtype(
    [
        ("seed", np.uint64),
        ("ranks", np.int64, (2, len(Kind))),
        ("takes_any", np.int64, 2),  # whether all acts are alike to a player, who never passes
        # Counts
        ("steps", np.int64),
        ("endings", np.int64, len(ENDINGS)),
        ("eaten", np.int64, 64),
        # Scratch
        ("luck", np.uint64),
        ("tied", np.int64),
        ("dice", np.int64, QUICK_DICE),
        ("origins", np.int64, _MOST_ACTS),
        ("targets", np.int64, _MOST_ACTS),
    ]
)


def new_run(players: Sequence[str], rules: Rules, seed: int) -> Record:
    """Each thread needs its own. `seed` has 64 bits."""
    run = np.zeros(1, RUN)[0]
    run["seed"] = seed
    run["ranks"] = [ranks(player, rules) for player in players]
    acts = run["ranks"][:, : Kind.PASS]
    passing = run["ranks"][:, Kind.PASS]
    run["takes_any"] = (acts.min(axis=1) == acts.max(axis=1)) & (acts[:, 0] < passing)
    return run


@entry
def play_games(
    setup: Record,
    run: Record,
    start: int,
    stop: int,
    first: int,
    lengths: NDArray[np.int64],
    trace: Trace,
) -> None:
    """`lengths` counts the games by their rounds, and its size sets the limit."""
    for number in range(start, stop):
        seed_game(run, number)
        starter = number % 2 if first == ALTERNATE else first
        ending, rounds = _play_game(setup, run, trace, starter, len(lengths) - 1)
        run.endings[ending] += 1
        lengths[rounds] += 1


@inner
def _play_game(setup: Record, run: Record, trace: Trace, first: int, limit: int) -> tuple[int, int]:
    at = moves.opening(setup, first)
    for rounds in range(1, limit + 1):
        for _ in range(2):
            at, jumped = team_turn(setup, run, trace, at)
            if jumped or moves.enemies_are_out(at):
                return 2 * at.team + (BY_GOEFFEL if jumped else BY_LAST_GOBLIN), rounds
            at = moves.turned(at)
        at = squig_turn(setup, run, trace, at)
        if moves.enemies_are_out(at) or moves.own_are_out(at):
            winner = at.team if moves.enemies_are_out(at) else 1 - at.team
            return 2 * winner + BY_LAST_GOBLIN, rounds
    return UNFINISHED, limit
