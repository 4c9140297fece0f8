"""Runs a plan: picks compiled code or engine, shows progress, and keeps the time."""

import os
import sys
import time
from contextlib import closing

from gobbitsch.base.checks import true_or_false, whole_number
from gobbitsch.base.translator import Translator
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.computer.simulation.by_compiled import compiled_games, play_range
from gobbitsch.computer.simulation.by_engine import play_one
from gobbitsch.computer.simulation.plan import MOST_CORES, Counts, Plan
from gobbitsch.computer.simulation.results import Results

_SECONDS_BEFORE_A_BAR = 1.5


def run(plan: Plan, _: Translator, *, cores: int | None, progress: bool) -> Results:
    from tqdm.auto import tqdm

    cores = all_cores() if cores is None else cores
    cores = whole_number("cores", cores, range(1, MOST_CORES + 1))
    if progress not in (None, 0, 1):  # These are taken for False and True.
        true_or_false("progress", progress)

    are_simple = isinstance(plan.south, SimplePlayer) and isinstance(plan.north, SimplePlayer)
    if are_simple and plan.start(0).begins_a_turn:
        play_range(plan, 0, 0)  # This loads the module before the clock starts.
        batches = compiled_games(plan, cores)
    else:
        batches = (play_one(plan, number)[0] for number in range(plan.games))

    counts = Counts()
    began = time.perf_counter()
    bar = tqdm(
        total=plan.games,
        unit=" " + _("games"),
        delay=_SECONDS_BEFORE_A_BAR,
        mininterval=0.5,
        leave=False,
        disable=not progress,
    )
    with bar, closing(batches):
        for batch in batches:
            counts.add(batch)
            bar.update(batch.games)
    return Results.of(plan, counts, time.perf_counter() - began, _)


def all_cores() -> int:
    if sys.platform == "emscripten":  # a browser's Python has no threads
        return 1
    allowed = getattr(os, "sched_getaffinity", None)
    return min(MOST_CORES, len(allowed(0)) if allowed else os.cpu_count() or 1)
