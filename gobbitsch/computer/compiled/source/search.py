"""Looks ahead over whole turns, weighing every roll by its chance, as far as a budget allows.

The tree grows a turn at a time. The same code runs twice over each level: first to write down the
positions that follow, and later, when those have values, to read them back in the same order.
"""

from gobbitsch.computer.compiled.records import (
    DEEPEST,
    ROOM,
    SLOTS,
    SQUIGS_TURN,
    STAGES,
    BitPosition,
)
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import Fields, count, index, lowest
from gobbitsch.computer.compiled.source.compiling import Record, inner, outer
from gobbitsch.computer.compiled.source.features import faces_on
from gobbitsch.computer.compiled.source.value_net import guess

_STAGES = len(STAGES)
_SCATTER = 0x2545F4914F6CDD1D  # any large odd number


@outer
def search(setup: Record, net: Record, tree: Record) -> None:
    """Gives each root the chance that its own team wins."""
    stage = tree.stage
    depth = 0
    tree.levels[1] = tree.roots
    # Three dice fall in too many ways to go through them all.
    while depth < DEEPEST and (not setup.quick or (stage + depth) % _STAGES == SQUIGS_TURN):
        _go_over(setup, tree, depth, (stage + depth) % _STAGES)
        if tree.next > tree.effort:
            break
        depth += 1
        tree.levels[depth + 1] = tree.next
    for node in range(tree.levels[depth], tree.levels[depth + 1]):
        at = _position(tree, node)
        twin = _earlier_twin(tree, at, node)
        if twin < tree.levels[depth]:
            tree.values[node] = guess(setup, net, tree, at, (stage + depth) % _STAGES)
        else:
            tree.values[node] = tree.values[twin]
    for level in range(depth - 1, -1, -1):
        _go_over(setup, tree, level, (stage + level) % _STAGES)


@outer
def _go_over(setup: Record, tree: Record, level: int, stage: int) -> None:
    tree.next = tree.levels[level + 1]
    for node in range(tree.levels[level], tree.levels[level + 1]):
        at = _position(tree, node)
        squig = stage == SQUIGS_TURN
        tree.values[node] = _squig_turn(setup, tree, at) if squig else _team_turn(setup, tree, at)
        if tree.next > tree.effort:  # this level won't be used
            return


@inner
def _earlier_twin(tree: Record, at: BitPosition, node: int) -> int:
    """An earlier node with the same position, whose value can be reused, or -1 if none is known."""
    key = 0
    for part in at:
        key = (key ^ key >> 32 ^ part) * _SCATTER
    slot = key >> 40 & SLOTS - 1
    twin: int = tree.seen[slot] - 1
    tree.seen[slot] = node + 1
    return twin if twin >= 0 and _position(tree, twin) == at else -1


@inner
def _position(tree: Record, node: int) -> BitPosition:
    p = tree.positions[node]
    return BitPosition(p[0], p[1], p[2], p[3], p[4], p[5], p[6])


@inner
def _child(tree: Record, at: BitPosition) -> float:
    if moves.own_are_out(at) or moves.enemies_are_out(at):
        return 0.0 if moves.own_are_out(at) else 1.0
    node = min(tree.next, ROOM)
    tree.next += 1
    for part in range(len(at)):
        tree.positions[node, part] = at[part]
    return float(tree.values[node])


@inner
def ending_with(setup: Record, net: Record, tree: Record, at: BitPosition) -> float:
    """The team's chance to win if its turn ends in this position.

    Without a `net`, that is read from the tree's next level. With one, it is guessed at once.
    """
    if net is None:
        return 1 - _child(tree, moves.turned(at))
    if moves.enemies_are_out(at):
        return 1.0
    return 1 - guess(setup, net, tree, moves.turned(at), tree.stage + 1)


@inner
def _squig_turn(setup: Record, tree: Record, at: BitPosition) -> float:
    reach = moves.squig_reach(setup, at, 1)
    faces = count(faces_on(setup, reach))
    each: float = setup.squig_face_chance[faces]
    value = (1 - faces * each) * _child(tree, at)
    for face in range(1, 7):
        targets = reach & setup.showing[face]
        lots = count(targets)
        while targets:
            value += each / lots * _child(tree, moves.squig_moved(at, lowest(targets)))
            targets ^= lowest(targets)
    return value


@inner
def _team_turn(setup: Record, tree: Record, at: BitPosition) -> float:
    reach = moves.reach(setup, at, at.own, at.own_wall)
    idle = ending_with(setup, None, tree, at)
    passing = 0.0 if setup.must_move else idle
    usable = faces_on(setup, reach)
    total = 0.0
    for face in range(1, 7):
        targets = reach & setup.showing[face]
        acting = best_act(setup, None, tree, at, at.own, at.own_wall, targets, idle)[0]
        tree.best[face] = max(acting, passing) if targets else 0.0
        total += tree.best[face]

    without_jump = _mean(setup, total, usable, idle)
    if not moves.before_the_wall(setup, at):
        return without_jump
    if setup.separate_jump:
        return (count(setup.jumping) + (6 - count(setup.jumping)) * without_jump) / 6
    if not moves.names_the_wall(setup):
        for face in range(1, 7):
            if setup.jumping >> face & 1:
                total = total - tree.best[face] + 1
        return _mean(setup, total, usable | setup.jumping, idle)
    value = 0.0
    for wall in range(1, 7):
        value = max(value, _mean(setup, total - tree.best[wall] + 1, usable | 1 << wall, idle))
    return value


@inner
def _mean(setup: Record, total: float, usable: int, idle: float) -> float:
    each: float = setup.face_chance[count(usable)]
    return each * total + (1 - count(usable) * each) * idle


@inner
def best_act(
    setup: Record,
    net: Record,
    tree: Record,
    at: BitPosition,
    ready: Fields,
    on_wall: int,
    targets: Fields,
    idle: float,
) -> tuple[float, Fields, Fields]:
    """The win chance, origin and target of the best move or attack onto one of the targets.

    `idle` is the win chance if nothing changes, as after a miss.
    """
    best = (-1.0, 0, 0)
    hits = (7 - setup.hit_on) / 6
    while targets:
        target = lowest(targets)
        targets ^= target
        origins = setup.neighbours[index(target)] & ready
        for _ in range(count(origins) + (target & moves.entrance(setup, at, on_wall) != 0)):
            origin = lowest(origins)
            origins ^= origin
            before = moves.struck(at, origin, target) if target & at.enemy else at
            value = ending_with(setup, net, tree, moves.walked(setup, before, origin, target))
            if target & at.enemy:
                if not moves.must_advance(at, origin, target):
                    value = max(value, ending_with(setup, net, tree, before))
                value = hits * value + (1 - hits) * idle
            if value > best[0]:
                best = (value, origin, target)
    return best
