"""What can be done in a position, and the position after it. The origin 0 is the team's wall."""

from gobbitsch.computer.compiled.records import SHIFTS, BitPosition
from gobbitsch.computer.compiled.source.bits import Fields, index, lowest, pick, rotated
from gobbitsch.computer.compiled.source.compiling import Record, inner


@inner
def opening(setup: Record, team: int) -> BitPosition:
    return BitPosition(team, 0, 0, setup.team_sizes[team], setup.team_sizes[1 - team], 0, 0)


@inner
def turned(at: BitPosition) -> BitPosition:
    """The same position as the other team sees it."""
    return BitPosition(
        1 - at.team, at.enemy, at.own, at.enemy_wall, at.own_wall, at.squig, at.goeffel
    )


@inner
def own_are_out(at: BitPosition) -> bool:
    return (at.own | at.own_wall) == 0


@inner
def enemies_are_out(at: BitPosition) -> bool:
    return (at.enemy | at.enemy_wall) == 0


@inner
def shifted(setup: Record, fields: Fields, way: int) -> Fields:
    """Where goblins on these fields get to with a step in one of the four directions."""
    arrivals: Fields = setup.arrivals[way]
    return rotated(fields, SHIFTS[way]) & arrivals


@inner
def around(setup: Record, fields: Fields) -> Fields:
    """Where goblins on these fields get to with any step, if nobody is in their way."""
    near = 0
    for way in range(len(SHIFTS)):
        near |= shifted(setup, fields, way)
    far = fields & setup.far_origins
    while far:
        near |= setup.neighbours[index(far)]
        far ^= lowest(far)
    return near


@inner
def entrance(setup: Record, at: BitPosition, on_wall: int) -> Fields:
    """The fields that the goblins on the wall reach, if there are any."""
    row: Fields = setup.before_wall[at.team]
    return pick(on_wall != 0, row, 0)


@inner
def reach(setup: Record, at: BitPosition, ready: Fields, on_wall: int) -> Fields:
    """Where these goblins could move or attack, given the right face."""
    return (around(setup, ready) | entrance(setup, at, on_wall)) & ~(at.own | at.squig)


@inner
def before_the_wall(setup: Record, at: BitPosition) -> bool:
    """Whether the team's carrier could jump."""
    return bool(at.goeffel & at.own & setup.before_wall[1 - at.team])


@inner
def names_the_wall(setup: Record) -> bool:
    """Whether a carrier before the wall has to name the wall's colour."""
    return bool(setup.colours) and not setup.easy_jump


@inner
def finds(setup: Record, at: BitPosition) -> Fields:
    """The fields on which an arriving goblin gets the Göffel."""
    middle: Fields = setup.middle
    return at.goeffel | pick((at.goeffel == 0) & (at.squig != 0), middle, 0)


@inner
def walked(setup: Record, at: BitPosition, origin: Fields, target: Fields) -> BitPosition:
    carries = (at.goeffel & origin) | (finds(setup, at) & target)
    own = at.own ^ origin | target
    on_wall = at.own_wall - (origin == 0)
    goeffel = pick(carries != 0, target, at.goeffel)
    return BitPosition(at.team, own, at.enemy, on_wall, at.enemy_wall, at.squig, goeffel)


@inner
def must_advance(at: BitPosition, origin: Fields, target: Fields) -> bool:
    return origin == 0 and at.goeffel == target


@inner
def struck(at: BitPosition, origin: Fields, target: Fields) -> BitPosition:
    """The position after a hit, before the attacker advances or stays."""
    goeffel = origin if origin and at.goeffel == target else at.goeffel
    enemy = at.enemy ^ target
    return BitPosition(at.team, at.own, enemy, at.own_wall, at.enemy_wall, at.squig, goeffel)


@inner
def squig_reach(setup: Record, at: BitPosition, steps: int) -> Fields:
    """Where the Squig can be after exactly so many steps."""
    fields: Fields = setup.squig_reach[steps - 1, index(at.squig)]
    return fields


@inner
def squig_moved(at: BitPosition, target: Fields) -> BitPosition:
    """The position after the Squig has gone to the target and eaten there. With none, it stays."""
    own = at.own & ~target
    enemy = at.enemy & ~target
    squig = pick(target != 0, target, at.squig)
    return BitPosition(at.team, own, enemy, at.own_wall, at.enemy_wall, squig, at.goeffel)
