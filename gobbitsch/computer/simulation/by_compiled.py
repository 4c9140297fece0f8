"""Plays games in compiled code, in small batches on all cores."""

import random
from collections import Counter, deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from gobbitsch.computer.compiled import playout
from gobbitsch.computer.compiled.compiling import announced
from gobbitsch.computer.compiled.layout import number_of, setup_of
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.terms import TEAMS

_STEPS_A_BATCH = 3_000_000  # a few hundredths of a second, so that Ctrl-C is heard at once


def warm_up(plan: Plan, announce: Callable[[], None]) -> None:
    with announced(announce):
        play_range(plan, 0, 0)


def compiled_games(plan: Plan, cores: int) -> Generator[Counts, None, None]:
    """Only a few batches exist at a time, so memory doesn't grow with the games."""
    running: deque[Future[Counts]] = deque()
    start = 0
    size = 16
    with ThreadPoolExecutor(cores) as threads:
        while start < plan.games or running:
            while start < plan.games and len(running) < 2 * cores:
                stop = min(start + size, plan.games)
                running.append(threads.submit(play_range, plan, start, stop))
                start = stop
            counts = running.popleft().result()
            size = max(1, _STEPS_A_BATCH * counts.endings.total() // counts.steps)
            yield counts


def play_range(plan: Plan, start: int, stop: int) -> Counts:
    board = plan.edition.board
    rules = plan.edition.rules
    seed = random.Random(str(plan.seed)).getrandbits(64)
    run = playout.new_run([name_of(plan.south), name_of(plan.north)], rules, seed)
    first = playout.ALTERNATE if plan.first == "alternate" else TEAMS.index(plan.first)
    lengths = np.zeros(plan.max_rounds + 1, np.int64)
    playout.play_games(setup_of(board, rules), run, start, stop, first, lengths, None)
    return Counts(
        Counter(dict(zip(playout.ENDINGS, run["endings"].tolist(), strict=True))),
        Counter({int(rounds): int(lengths[rounds]) for rounds in np.flatnonzero(lengths)}),
        Counter({field: int(run["eaten"][number_of(field)]) for field in board.fields}),
        int(run["steps"]),
    )
