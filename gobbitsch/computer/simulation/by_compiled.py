"""Plays games in compiled code, in small batches on all cores."""

import random
from array import array
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from gobbitsch.computer.compiled.calls import play_games, trace_games
from gobbitsch.computer.compiled.layout import new_batch, number_of, setup_of, traced_step
from gobbitsch.computer.compiled.records import ALTERNATE, ENDINGS, LONGEST_TRACE, MOST_ROWS, Batch
from gobbitsch.computer.roster import name_of
from gobbitsch.computer.simulation.plan import Counts, Plan
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Victory

_STEPS_A_BATCH = 6_000_000  # These take a few hundredths of a second, so Ctrl-C works at once.
_FIRST_BATCH = 16


def compiled_games(plan: Plan, cores: int) -> Generator[Counts, None, None]:
    """Yield each batch's counts in order. Only a few batches wait at a time, to save memory."""
    waiting: deque[Callable[[], Counts]] = deque()
    start = 0
    size = _FIRST_BATCH
    with ThreadPoolExecutor(cores) as threads:
        while start < plan.games or waiting:
            while start < plan.games and len(waiting) < 2 * cores:
                stop = min(start + size, plan.games)
                play = partial(play_range, plan, start, stop)
                # On one core no thread is started, since a browser has none.
                waiting.append(play if cores == 1 else threads.submit(play).result)
                start = stop
            counts = waiting.popleft()()
            size = min(MOST_ROWS, max(1, _STEPS_A_BATCH * counts.games // counts.steps))
            yield counts


def play_range(plan: Plan, start: int, stop: int) -> Counts:
    """Play the plan's games from number `start` up to `stop`, on one core."""
    board = plan.edition.board
    batch = _batch(plan, start, stop, keeps=start < plan.kept)
    lengths, rows = play_games(setup_of(board, plan.edition.rules), batch)
    starters_wins = Counter[Victory]()
    for ending, games in zip(ENDINGS, batch.starters_endings, strict=True):
        if ending:
            starters_wins[ending[1]] += games
    return Counts(
        Counter(dict(zip(ENDINGS, batch.endings, strict=True))),
        Counter(lengths),
        Counter({field: batch.eaten[number_of(field)] for field in board.fields}),
        batch.steps,
        starters_wins,
        array("q", rows[: plan.kept - start]),
    )


def replay(plan: Plan, number: int) -> Iterator[Step]:
    """The steps of one game. A game too long for one trace is played again for each part."""
    state = plan.start(number)
    setup = setup_of(state.board, state.rules)
    for first_step in count(0, LONGEST_TRACE):
        batch = _batch(plan, number, number + 1, traced_from=first_step)
        for verb, first, second, *_rest in trace_games(setup, batch):
            step = traced_step(state, verb, first, second)
            state = state.play(step)
            yield step
        if batch.steps <= first_step + LONGEST_TRACE:
            return


def _batch(plan: Plan, start: int, stop: int, **more: int) -> Batch:
    return new_batch(
        [name_of(plan.south), name_of(plan.north)],
        plan.start(0),
        seed=random.Random(str(plan.seed)).getrandbits(64),
        start=start,
        stop=stop,
        first=ALTERNATE if plan.first == "alternate" else TEAMS.index(plan.first),
        max_rounds=plan.max_rounds,
        **more,
    )
