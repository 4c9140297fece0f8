"""Picks an act by a player's heuristics."""

from gobbitsch.computer.compiled.bits import (
    Fields,
    above,
    around,
    below,
    count,
    index,
    left_of,
    lowest,
    nth,
    right_of,
)
from gobbitsch.computer.compiled.chance import draw
from gobbitsch.computer.compiled.compiling import inner
from gobbitsch.computer.compiled.heuristics import Kind
from gobbitsch.computer.compiled.layout import Position, Record
from gobbitsch.computer.compiled.moves import entrance, finds

# In place of an act's target; no single field has these bits.
JUMP = -1
PASS = 0


@inner
def kind_of(setup: Record, at: Position, origin: Fields, target: Fields) -> int:
    if target & at.enemy:
        return Kind.ATTACK_CARRIER.value if target == at.goeffel else Kind.ATTACK.value
    if target & finds(setup, at):
        return Kind.PICK_UP.value
    if origin & at.goeffel:
        if target == (below(origin) if at.team else above(origin)):
            return Kind.CARRY_FORWARD.value
        sideways = target & (left_of(origin) | right_of(origin))
        return Kind.CARRY_SIDEWAYS.value if sideways else Kind.OTHER_MOVE.value
    goal = index(at.goeffel)
    if origin == 0 or setup.distance[goal, index(target)] < setup.distance[goal, index(origin)]:
        return Kind.APPROACH.value
    return Kind.OTHER_MOVE.value


@inner
def choose_act(
    setup: Record,
    run: Record,
    at: Position,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    jump: bool,
) -> tuple[Fields, Fields]:
    """An origin and a target. `run.tied` is left with the number of acts that were as good."""
    from_wall = entrance(setup, at, on_wall)
    if run.takes_any[at.team]:
        return _any_act(run, at, ready, from_wall & targets, targets, jump)

    best = 99
    tied = 0
    if not setup.must_move:
        best, tied = _consider(run, run.ranks[at.team, Kind.PASS.value], 0, PASS, best, tied)
    if jump:
        rank = run.ranks[at.team, Kind.JUMP.value]
        best, tied = _consider(run, rank, at.goeffel, JUMP, best, tied)
    while targets:
        target = lowest(targets)
        targets ^= target
        origins = around(target) & ready
        for _ in range(count(origins) + (target & from_wall != 0)):
            origin = lowest(origins)  # 0, the wall, comes when the fields have run out
            origins ^= origin
            rank = run.ranks[at.team, kind_of(setup, at, origin, target)]
            best, tied = _consider(run, rank, origin, target, best, tied)
    run.tied = tied
    chosen = draw(run, tied)
    return run.origins[chosen], run.targets[chosen]


@inner
def _consider(
    run: Record, rank: int, origin: Fields, target: Fields, best: int, tied: int
) -> tuple[int, int]:
    tied = 0 if rank < best else tied
    run.origins[tied] = origin
    run.targets[tied] = target
    return min(rank, best), tied + (rank <= best)


@inner
def _any_act(
    run: Record, at: Position, ready: Fields, entered: Fields, targets: Fields, jump: bool
) -> tuple[Fields, Fields]:
    """Counts the acts in each direction instead of listing them, which spares most branches."""
    ways = above(ready), below(ready), right_of(ready), left_of(ready), entered
    total = 0
    for way in range(len(ways)):
        run.targets[way] = ways[way] & targets
        run.origins[way] = total
        total += count(ways[way] & targets)
    run.tied = total + jump
    chosen = draw(run, total + jump)
    if chosen == total:
        return at.goeffel, JUMP
    way = 0
    for later in range(1, len(ways)):
        way += chosen >= run.origins[later]
    target = nth(run.targets[way], chosen - run.origins[way])
    for back, origin in enumerate(
        (below(target), above(target), left_of(target), right_of(target), 0)
    ):
        run.origins[back] = origin
    return run.origins[way], target


@inner
def advances(run: Record, team: int) -> bool:
    advance = run.ranks[team, Kind.ADVANCE.value]
    stay = run.ranks[team, Kind.STAY.value]
    run.tied = 1 + (advance == stay)
    return bool(draw(run, 2) if advance == stay else advance < stay)
