"""Describes a position in numbers that mean the same on every board, for the champion to judge."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gobbitsch.computer.compiled.records import BitPosition
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import Fields, count, index
from gobbitsch.computer.compiled.source.compiling import Record, inner, outer
from gobbitsch.computer.compiled.source.moves import around

Numbers: TypeAlias = NDArray[np.float32]

_OF_A_TEAM = 44


@outer
def describe(setup: Record, at: BitPosition, into: Numbers) -> None:
    for side in range(2):
        _describe_team(setup, moves.turned(at) if side else at, into, side * _OF_A_TEAM)
    _describe_game(setup, at, into, 2 * _OF_A_TEAM)


@inner
def faces_on(setup: Record, fields: Fields) -> int:
    """A bit for each face that one of the fields shows."""
    faces = 0
    for face in range(1, 7):
        faces |= (fields & setup.showing[face] != 0) << face
    return faces


@inner
def _danger(setup: Record, reach: Fields, fields: Fields) -> float:
    """The chance that the Squig lands on one of the fields."""
    if not reach & fields:
        return 0.0
    share = 0.0
    for face in range(1, 7):
        alike = reach & setup.showing[face]
        share += count(alike & fields) / max(1, count(alike))
    return float(share * setup.squig_face_chance[count(faces_on(setup, reach))])


@inner
def _offered(setup: Record, wanted: int, usable: int) -> float:
    """The chance that the next turn brings one of the wanted faces."""
    if setup.quick:
        missing = 1 - count(wanted) / 6
        return 1 - missing * missing * missing
    return float(count(wanted) * setup.face_chance[count(usable)])


@inner
def _rows_from_home(setup: Record, at: BitPosition, field: Fields) -> int:
    return int(setup.distance_to_wall[at.team, index(field)])


@inner
def _steps_to(setup: Record, at: BitPosition, goal: Fields) -> int:
    """How many steps the team's nearest goblin needs to the goal, counted up to 6."""
    near = around(setup, at.own) | moves.entrance(setup, at, at.own_wall)
    steps = 1
    for _ in range(5):
        steps += near & goal == 0
        near |= around(setup, near)
    return steps


@inner
def _describe_team(setup: Record, at: BitPosition, x: Numbers, first: int) -> None:
    own = at.own
    carrier = at.own & at.goeffel
    goblins = count(own) + at.own_wall
    to_go = _rows_from_home(setup, moves.turned(at), carrier)
    reach = moves.reach(setup, at, own, at.own_wall)
    door = moves.entrance(setup, at, at.own_wall)
    squig = moves.squig_reach(setup, at, 1)
    threats = moves.reach(setup, moves.turned(at), at.enemy, at.enemy_wall)
    threats |= around(setup, at.enemy) | moves.entrance(setup, moves.turned(at), at.enemy_wall)
    safe = reach & ~(at.enemy | squig | threats)
    ahead = setup.forward[at.team, index(carrier)]
    goal = at.goeffel if at.goeffel else setup.middle
    loose = moves.finds(setup, at) & ~(own | at.enemy)
    steps = 0 if carrier else _steps_to(setup, at, goal)

    usable = faces_on(setup, reach)
    jump = 0.0
    if moves.before_the_wall(setup, at):
        named = usable & -usable if moves.names_the_wall(setup) and usable else setup.jumping
        jump = count(named) / 6 if setup.separate_jump else _offered(setup, named, usable | named)
    escapes = faces_on(setup, around(setup, own & squig) & reach & ~(squig | at.enemy))
    fleeing = faces_on(setup, around(setup, carrier) & safe)

    numbers = (
        1.0 * (goblins >= 2),
        1.0 * (goblins >= 3),
        1.0 * (goblins >= 4),
        goblins / 4,
        1.0 * (at.own_wall >= 1),
        1.0 * (at.own_wall >= 2),
        at.own_wall / 4,
        1.0 * (count(own) >= 1),
        1.0 * (count(own) >= 2),
        count(own & setup.before_wall[at.team]) / 2,
        count(own & setup.before_wall[1 - at.team]) / 2,
        count(own & setup.middle) / 2,
        count(own & around(setup, own)) / 4,
    )
    goeffel = (
        1.0 * (carrier != 0),
        to_go / 4 if carrier else 0.0,
        1.0 * (carrier != 0 and to_go == 0),
        1.0 * (carrier != 0 and to_go == 1),
        1.0 * (carrier != 0 and to_go == 2),
        3 * jump,
        1.0 * (ahead & (own | at.squig) != 0),
        1.0 * (ahead & (threats | at.enemy) != 0),
        3 * _offered(setup, faces_on(setup, ahead & reach), usable),
        2 * _offered(setup, faces_on(setup, reach & loose), usable),
        1.0 * (steps == 1),
        1.0 * (steps == 2),
        steps / 4,
        count(own & around(setup, goal | around(setup, goal)) & ~carrier) / 2,
    )
    danger = (
        3 * _danger(setup, squig, own),
        3 * _danger(setup, squig, carrier),
        count(own & moves.squig_reach(setup, at, 2)) / 2,
        1.0 * (carrier & moves.squig_reach(setup, at, 2) != 0),
        count(own & moves.squig_reach(setup, at, 3)) / 2,
        2 * _offered(setup, escapes, usable),
    )
    fights = (
        2 * _offered(setup, faces_on(setup, reach & at.enemy), usable),
        2 * _offered(setup, faces_on(setup, reach & at.enemy & at.goeffel), usable),
        2 * _offered(setup, faces_on(setup, door & at.enemy), usable),
        count(own & around(setup, at.enemy)) / 2,
        count(own & around(setup, around(setup, at.enemy))) / 2,
        1.0 * (carrier & around(setup, threats) != 0),
        count(usable) / 6,
        _offered(setup, faces_on(setup, safe), usable),
        2 * _offered(setup, fleeing, usable),
        count(faces_on(setup, setup.before_wall[at.team])) / 6,
        count(around(setup, own)) / 8,
    )
    for number, value in enumerate(numbers + goeffel + danger + fights):
        x[first + number] = value


@inner
def _describe_game(setup: Record, at: BitPosition, x: Numbers, first: int) -> None:
    squig = moves.squig_reach(setup, at, 1)
    goal = at.goeffel if at.goeffel else setup.middle
    last_row = setup.height - 1
    squig_row = _rows_from_home(setup, at, at.squig) / last_row if at.squig else 0.5
    goeffel_row = _rows_from_home(setup, at, at.goeffel) / last_row if at.goeffel else 0.5
    values = (
        1.0 * (at.squig == 0),
        1.0 * (at.goeffel == 0),
        1.0 * (at.goeffel == at.squig),
        1.0 * (squig & goal != 0),
        1.0 * (moves.squig_reach(setup, at, 2) & goal != 0),
        count(squig) / 4,
        squig_row,
        1.0 * (squig_row == 0),
        1.0 * (squig_row == 1),
        count(squig & setup.before_wall[at.team]) / 2,
        count(squig & setup.before_wall[1 - at.team]) / 2,
        goeffel_row,
        1.0 * (goeffel_row == 0),
        1.0 * (goeffel_row == 1),
        # The rules are given as differences from the classic game, in which all of these are 0.
        (3 - setup.hit_on) / 3,
        1.0 * setup.quick,
        1.0 * setup.must_move,
        1.0 * setup.separate_jump,
        1.0 * setup.colours,
        0.0 if setup.quick else 1 / setup.tries - 1 / 3,
        1 / setup.squig_tries - 1 / 3,
        4 / setup.width - 1,
        4 / setup.height - 1,
        count(setup.middle) / 4 - 1,
    )
    for number, value in enumerate(values):
        x[first + number] = value
