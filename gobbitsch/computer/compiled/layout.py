"""The compiled code's data, and how boards, rules and states become it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from gobbitsch.game.board import Board
from gobbitsch.game.rules import RULES, Rules
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, MIDDLE, TEAMS, WALL, Spot, Team, column_and_row, enemy_of

Record: TypeAlias = Any
"""A NumPy record. Compiled code passes it as a bare pointer, without counting references."""

_RULES = [name for name in RULES if name != "die"]  # which is the switch "colours" here
SETUP = np.dtype(
    [
        *((name, np.int64) for name in (*_RULES, "colours", "width", "height", "avoids")),
        ("everywhere", np.int64),
        ("middle", np.int64),
        ("front_row", np.int64, 2),
        ("showing", np.int64, 7),  # the fields with each face; 0 is no face
        ("avoided", np.int64, 20),  # each choice of colours to avoid, with a bit for each face
        ("face_chance", np.float64, 7),  # that a turn's tries end on a given one of n usable faces
        ("squig_face_chance", np.float64, 7),
        ("distance", np.uint8, (65, 64)),  # from a field or the centre point, to a field
    ]
)


class Position(NamedTuple):
    """As `team` sees it: 0 is south and 1 north. No field at all means the centre point."""

    team: int
    own: int
    enemy: int
    own_wall: int  # how many goblins stand there
    enemy_wall: int
    squig: int
    goeffel: int


def number_of(field: Spot) -> int:
    column, row = column_and_row(field)
    return 8 * column + row


def bits_of(spots: Iterable[Spot]) -> int:
    bits = sum(1 << number_of(spot) for spot in spots if spot not in (WALL, MIDDLE))
    return bits - (bits >> 63 << 64)


@lru_cache(maxsize=32)
def setup_of(board: Board, rules: Rules) -> Record:
    setup = np.zeros(1, SETUP)[0]
    for name in _RULES:
        setup[name] = getattr(rules, name)
    setup["colours"] = rules.die == "colours"
    setup["width"] = board.width
    setup["height"] = board.height
    setup["everywhere"] = bits_of(board.fields)
    setup["middle"] = bits_of(board.middle_fields)
    setup["front_row"] = [bits_of(board.front_row(team)) for team in TEAMS]
    setup["showing"][1:] = [bits_of(f for f in board.fields if board[f] == face) for face in FACES]
    choices = list(combinations(FACES, rules.hit_on - 1))
    setup["avoids"] = len(choices)
    setup["avoided"][: len(choices)] = [sum(1 << face for face in faces) for faces in choices]
    for name, tries in (("face_chance", rules.tries), ("squig_face_chance", rules.squig_tries)):
        setup[name][1:] = [(1 - (1 - usable / 6) ** tries) / usable for usable in range(1, 7)]
    for field in board.fields:
        setup["distance"][64, number_of(field)] = board.distance(MIDDLE, field)
        for other in board.fields:
            setup["distance"][number_of(other), number_of(field)] = board.distance(other, field)
    return setup


def position_of(state: State, team: Team) -> Position:
    own = state.goblins(team)
    enemy = state.goblins(enemy_of(team))
    return Position(
        TEAMS.index(team),
        bits_of(own),
        bits_of(enemy),
        own.count(WALL),
        enemy.count(WALL),
        bits_of([state.squig]),
        bits_of([state.goeffel]),
    )
