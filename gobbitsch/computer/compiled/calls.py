"""What Python can ask of the compiled code."""

from collections.abc import Sequence
from ctypes import c_int64
from functools import cache
from pathlib import Path

from gobbitsch.computer.compiled.records import ROOM, Net, Position, Run, Setup, Trace, Tree
from gobbitsch.computer.compiled.runtime import call

WEIGHTS = Path(__file__).parent / "champion.weights"


def play_games(setup: Setup, run: Run) -> dict[int, int]:
    """How many games took each number of rounds. The other counts are left in `run`."""
    lengths = (c_int64 * (run.max_rounds + 1))()
    call("play_games", {"setup": setup}, {"run": run, "lengths": lengths})
    return {rounds: games for rounds, games in enumerate(lengths[: run.longest + 1]) if games}


def trace_games(setup: Setup, run: Run) -> list[list[int]]:
    """Plays as `play_games` does, and gives the rows of a `Trace`."""
    lengths = (c_int64 * (run.max_rounds + 1))()
    trace = Trace()
    call("trace_games", {"setup": setup}, {"run": run, "lengths": lengths, "trace": trace})
    return [row[:] for row in trace.rows[: run.steps]]


def look_ahead(setup: Setup, positions: Sequence[Position], stage: int, effort: int) -> list[float]:
    """For each position, the chance that its own team wins. `effort` counts positions."""
    tree = Tree(roots=len(positions), stage=stage, effort=min(effort, ROOM))
    for node, position in enumerate(positions):
        tree.positions[node][:] = position
    call("search", {"setup": setup, "net": trained_net()}, {"tree": tree})
    return list(tree.values[: len(positions)])


@cache
def trained_net() -> Net:
    return Net.from_buffer_copy(WEIGHTS.read_bytes())
