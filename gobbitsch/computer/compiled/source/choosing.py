"""Picks an act by a player's heuristics."""

from gobbitsch.computer.compiled.heuristics import Kind
from gobbitsch.computer.compiled.records import JUMP, PASS, SHIFTS, BitPosition
from gobbitsch.computer.compiled.source.bits import (
    Fields,
    count,
    index,
    lowest,
    nth,
    pick,
    rotated,
)
from gobbitsch.computer.compiled.source.chance import draw
from gobbitsch.computer.compiled.source.compiling import Record, inner
from gobbitsch.computer.compiled.source.moves import entrance, finds, shifted

_BACK = (*(-shift for shift in SHIFTS), 0)  # for each way, the rotation from target to origin


@inner
def kind_of(setup: Record, at: BitPosition, origin: Fields, target: Fields) -> int:
    if target & at.enemy:
        return Kind.ATTACK_CARRIER.value if target == at.goeffel else Kind.ATTACK.value
    if target & finds(setup, at):
        return Kind.PICK_UP.value
    if origin & at.goeffel:
        if target & setup.forward[at.team, index(origin)]:
            return Kind.CARRY_FORWARD.value
        to_wall = setup.distance_to_wall[1 - at.team]
        sideways = to_wall[index(target)] == to_wall[index(origin)]
        return Kind.CARRY_SIDEWAYS.value if sideways else Kind.OTHER_MOVE.value
    goal = index(at.goeffel)
    if origin == 0 or setup.distance[goal, index(target)] < setup.distance[goal, index(origin)]:
        return Kind.APPROACH.value
    return Kind.OTHER_MOVE.value


@inner
def choose_act(
    setup: Record,
    batch: Record,
    at: BitPosition,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    jump: bool,
) -> tuple[Fields, Fields]:
    """Pick the origin and target of an act that the team's simple player ranks best.

    `batch.tied` is set to the number of acts that were equally good, for tests to compare.
    """
    if batch.takes_any[at.team] and not setup.far_origins:
        return any_act(setup, batch, at, ready, on_wall, targets, jump)

    from_wall = entrance(setup, at, on_wall)
    best = 99
    tied = 0
    if not setup.must_move:
        best, tied = _consider(batch, batch.ranks[at.team, Kind.PASS.value], 0, PASS, best, tied)
    if jump:
        rank = batch.ranks[at.team, Kind.JUMP.value]
        best, tied = _consider(batch, rank, at.goeffel, JUMP, best, tied)
    while targets:
        target = lowest(targets)
        targets ^= target
        origins = setup.neighbours[index(target)] & ready
        for _ in range(count(origins) + (target & from_wall != 0)):
            origin = lowest(origins)  # 0, the wall, comes when the fields have run out
            origins ^= origin
            rank = batch.ranks[at.team, kind_of(setup, at, origin, target)]
            best, tied = _consider(batch, rank, origin, target, best, tied)
    batch.tied = tied
    chosen = draw(batch, tied)
    return batch.origins[chosen], batch.targets[chosen]


@inner
def _consider(
    batch: Record, rank: int, origin: Fields, target: Fields, best: int, tied: int
) -> tuple[int, int]:
    tied = 0 if rank < best else tied
    batch.origins[tied] = origin
    batch.targets[tied] = target
    return min(rank, best), tied + (rank <= best)


@inner
def any_act(
    setup: Record,
    batch: Record,
    at: BitPosition,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    jump: bool,
) -> tuple[Fields, Fields]:
    """Pick any act, each as likely as the others, on a board where every step is a shift.

    It counts the acts in each direction instead of listing them, which spares most branches.
    """
    ways = (
        shifted(setup, ready, 0),
        shifted(setup, ready, 1),
        shifted(setup, ready, 2),
        shifted(setup, ready, 3),
        entrance(setup, at, on_wall),
    )
    total = 0
    for way in ways:
        total += count(way & targets)
    batch.tied = total + jump
    chosen = draw(batch, total + jump)
    if jump and chosen == total:
        return at.goeffel, JUMP
    among = 0
    place = 0
    back = 0
    for number in range(len(ways)):
        is_reached = chosen >= 0
        among = pick(is_reached, ways[number] & targets, among)
        place = pick(is_reached, chosen, place)
        back = pick(is_reached, _BACK[number], back)
        chosen -= count(ways[number] & targets)
    target = nth(among, place)
    return pick(back != 0, rotated(target, back), 0), target


@inner
def advances(batch: Record, team: int) -> bool:
    advance = batch.ranks[team, Kind.ADVANCE.value]
    stay = batch.ranks[team, Kind.STAY.value]
    batch.tied = 1 + (advance == stay)
    return bool(draw(batch, 2) if advance == stay else advance < stay)
