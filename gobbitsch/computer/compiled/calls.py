"""What Python can ask of the compiled code."""

from collections.abc import Sequence
from ctypes import c_int64
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gobbitsch.computer.compiled.records import (
    ROOM,
    Batch,
    BitPosition,
    Net,
    SearchTree,
    Setup,
    Trace,
)
from gobbitsch.computer.compiled.runtime import Data, call

WEIGHTS = Path(__file__).parent / "champion.weights"


class Played(NamedTuple):
    """What a batch of games returns. Its other counts are written into the `Batch` itself."""

    lengths: dict[int, int]  # how many games took each number of rounds
    rows: list[int]


def play_games(setup: Setup, batch: Batch) -> Played:
    lengths = (c_int64 * (batch.max_rounds + 1))()
    rows = (c_int64 * ((batch.stop - batch.start) * batch.keeps))()
    changed: dict[str, Data] = {"batch": batch, "lengths": lengths}
    if rows:
        changed["rows"] = rows
    call("play_games", {"setup": setup}, changed)
    counted = enumerate(lengths[: batch.longest + 1])
    return Played({rounds: games for rounds, games in counted if games}, rows[:])


def trace_games(setup: Setup, batch: Batch) -> list[list[int]]:
    """Plays as `play_games` does, and gives the rows of a `Trace`."""
    lengths = (c_int64 * (batch.max_rounds + 1))()
    trace = Trace()
    call("trace_games", {"setup": setup}, {"batch": batch, "lengths": lengths, "trace": trace})
    return [row[:] for row in trace.rows[: batch.steps - batch.traced_from]]


def look_ahead(
    setup: Setup, positions: Sequence[BitPosition], stage: int, effort: int
) -> list[float]:
    """For each position, the chance that the team which sees it wins.

    The search looks at no more than `effort` positions.
    """
    tree = SearchTree(roots=len(positions), stage=stage, effort=min(effort, ROOM))
    for node, position in enumerate(positions):
        tree.positions[node][:] = position
    call("search", {"setup": setup, "net": trained_net()}, {"tree": tree})
    return list(tree.values[: len(positions)])


@cache
def trained_net() -> Net:
    return Net.from_buffer_copy(WEIGHTS.read_bytes())
