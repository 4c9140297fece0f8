"""Plays games in compiled code, in small batches on all cores."""

import random
from collections import Counter, deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor

from gobbitsch.computer.compiled.calls import play_games
from gobbitsch.computer.compiled.layout import new_run, number_of, setup_of
from gobbitsch.computer.compiled.records import ALTERNATE, ENDINGS
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.terms import TEAMS

_STEPS_A_BATCH = 6_000_000  # a few hundredths of a second, so that Ctrl-C is heard at once
_FIRST_BATCH = 16


def compiled_games(plan: Plan, cores: int) -> Generator[Counts, None, None]:
    return _on_one_core(plan) if cores == 1 else _on_threads(plan, cores)


def _on_one_core(plan: Plan) -> Generator[Counts, None, None]:
    """It starts no thread, since a browser has none."""
    start = 0
    size = _FIRST_BATCH
    while start < plan.games:
        counts = play_range(plan, start, min(start + size, plan.games))
        start += size
        size = _next_size(counts)
        yield counts


def _on_threads(plan: Plan, cores: int) -> Generator[Counts, None, None]:
    """Only a few batches exist at a time, so memory doesn't grow with the games."""
    running: deque[Future[Counts]] = deque()
    start = 0
    size = _FIRST_BATCH
    with ThreadPoolExecutor(cores) as threads:
        while start < plan.games or running:
            while start < plan.games and len(running) < 2 * cores:
                stop = min(start + size, plan.games)
                running.append(threads.submit(play_range, plan, start, stop))
                start = stop
            counts = running.popleft().result()
            size = _next_size(counts)
            yield counts


def _next_size(last: Counts) -> int:
    return max(1, _STEPS_A_BATCH * last.endings.total() // last.steps)


def play_range(plan: Plan, start: int, stop: int) -> Counts:
    board = plan.edition.board
    rules = plan.edition.rules
    run = new_run(
        [name_of(plan.south), name_of(plan.north)],
        rules,
        seed=random.Random(str(plan.seed)).getrandbits(64),
        start=start,
        stop=stop,
        first=ALTERNATE if plan.first == "alternate" else TEAMS.index(plan.first),
        max_rounds=plan.max_rounds,
    )
    lengths = play_games(setup_of(board, rules), run)
    return Counts(
        Counter(dict(zip(ENDINGS, run.endings, strict=True))),
        Counter(lengths),
        Counter({field: run.eaten[number_of(field)] for field in board.fields}),
        run.steps,
    )
