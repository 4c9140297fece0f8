"""How long the workshop takes for a first reading, a surprise, and making a 4×4 board fair."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Callable

from gobbitsch import Board, Edition
from gobbitsch.computer.fairness import readings
from gobbitsch.designer.fair_boards import FoundBoard, changes, in_slices, make_fair, surprise

BOARDS = 20


def timed(name: str, work: Callable[[Edition, int], object]) -> None:
    rng, seconds, results = random.Random(1), [], Counter[object]()
    for seed in range(BOARDS):
        edition = Edition(Board([rng.choices(range(1, 7), k=4) for _ in range(4)]))
        began = time.perf_counter()
        results[work(edition, seed)] += 1
        seconds.append(time.perf_counter() - began)
    median, most = statistics.median(seconds), max(seconds)
    print(f"{name}: median {median:.3f} s, at most {most:.3f} s, {dict(results)}")


def mend(edition: Edition, seed: int) -> str:
    *_progress, found = in_slices(make_fair, edition, seed)
    assert isinstance(found, FoundBoard)
    return f"{len(changes(edition.board, found.board))} changes" if found.fair else "failed"


def invent(edition: Edition, seed: int) -> str:
    *_progress, found = in_slices(surprise, edition, seed)
    return "fair" if isinstance(found, FoundBoard) and found.fair else "failed"


if __name__ == "__main__":
    next(readings(Edition()))  # loads the module
    timed("first reading", lambda edition, seed: f"{next(readings(edition, seed)).games} games")
    timed("surprise", invent)
    timed("make it fair", mend)
