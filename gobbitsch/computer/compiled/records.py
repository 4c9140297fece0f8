"""The data that Python and the compiled code share. Both sides take its layout from here."""

from ctypes import Structure, c_double, c_float, c_int32, c_int64, c_uint8, c_uint64
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from gobbitsch.computer.compiled.heuristics import Kind
from gobbitsch.game.rules import QUICK_DICE, RULES
from gobbitsch.game.terms import TEAMS, VICTORIES


class BitPosition(NamedTuple):
    """A position as `team` sees it, which is 0 for south and 1 for north.

    Goblins, the Squig and the Göffel are sets of fields, with a bit for each field. For the Squig
    and the Göffel, the empty set means the centre point.
    """

    team: int
    own: int
    enemy: int
    own_wall: int  # how many goblins stand there
    enemy_wall: int
    squig: int
    goeffel: int


USUAL_TRIES = 3
THROWS = 6**USUAL_TRIES
SHIFTS = (1, -1, 8, -8)
"""How far a field's bit moves with a step north, south, east or west."""
SQUIG_STEPS = 3  # The champion's features follow the Squig so far.
CENTRE = 64  # In a table with a row for each field, this row is the centre point's.
PLAIN_RULES = [name for name in RULES if name not in ("goblins", "north_goblins", "die", "faces")]


class Setup(Structure):
    """A board and its rules.

    To the compiled code, a face is one of the die's six sides in ascending order. So all faces are
    equally likely, and with a die of one's own, several may show on the same fields.
    """

    _fields_ = (
        *((name, c_int64) for name in (*PLAIN_RULES, "colours", "width", "height", "avoids")),
        ("team_sizes", c_int64 * 2),
        ("jumping", c_int64),  # a bit for each face that jumps, unless the wall's colour is named
        ("middle", c_int64),
        ("before_wall", c_int64 * 2),  # the neighbours of each team's wall
        ("showing", c_int64 * 7),  # the fields with each face; 0 is no face
        ("showing_in_turn", c_int64 * USUAL_TRIES * THROWS),  # the same, for each try of a throw
        ("avoided", c_int64 * 20),  # each choice of colours to avoid, with a bit for each face
        ("face_chance", c_double * 7),  # that a turn ends on a given face, if n faces are usable
        ("squig_face_chance", c_double * 7),
        ("neighbours", c_int64 * 65),  # for a goblin, of each field
        ("arrivals", c_int64 * len(SHIFTS)),  # the fields that a goblin can enter by each shift
        ("far_origins", c_int64),  # the fields with a neighbour to which no shift leads
        ("forward", c_int64 * 65 * 2),  # for each team, the neighbours nearer to the enemy's wall
        ("squig_reach", c_int64 * 65 * SQUIG_STEPS),  # where it can be after 1, 2 and 3 steps
        ("distance_to_wall", c_uint8 * 65 * 2),
        ("distance", c_uint8 * 64 * 65),  # from a field or the centre point, to a field
    )


# Whole games

ENDINGS = (*product(TEAMS, VICTORIES), None)
ALTERNATE = 2  # As a batch's `first`, this means that the teams start in turn.
JUMP = -1  # This and `PASS` stand for an act's target. No single field has these bits.
PASS = 0
MOST_ROWS = 100_000  # A batch has at most so many games.
_MOST_ACTS = 48


class GameOutcome(NamedTuple):
    """What is kept of a game. It is packed into one number, with its first part lowest."""

    ending: int  # its place in `ENDINGS`
    south_left: int
    north_left: int
    hit: int  # how many goblins attacks knocked out
    rounds: int


OUTCOME_BASE = 16  # Every part of an outcome but the last is smaller than this.


def packed(outcome: GameOutcome) -> int:
    return sum(part * int(OUTCOME_BASE**place) for place, part in enumerate(outcome))


def unpacked(number: int) -> GameOutcome:
    parts = []
    for _ in GameOutcome._fields[:-1]:
        number, part = divmod(number, OUTCOME_BASE)
        parts.append(part)
    return GameOutcome._make([*parts, number])


class Batch(Structure):
    """The games from `start` up to `stop`, between two simple players."""

    _fields_ = (
        ("start", c_int64),
        ("stop", c_int64),
        ("first", c_int64),
        ("openings", c_int64 * len(BitPosition._fields) * 2),  # as each team sees it
        ("turns_done", c_int64),  # how many of the first round's turns are over already
        ("max_rounds", c_int64),
        ("seed", c_uint64),
        ("ranks", c_int64 * len(Kind) * 2),
        ("takes_any", c_int64 * 2),  # whether all acts are alike to a player, who never passes
        ("keeps", c_int64),  # 1 if each game gets a row
        ("traced_from", c_int64),  # the step with which a trace begins
        # Counts
        ("steps", c_int64),
        ("longest", c_int64),
        ("endings", c_int64 * len(ENDINGS)),
        ("starters_endings", c_int64 * len(ENDINGS)),
        ("eaten", c_int64 * 64),
        # Working memory of the compiled code
        ("luck", c_uint64),
        ("next_fraction", c_int64),
        ("tied", c_int64),
        ("hit", c_int64),  # how many goblins attacks have knocked out in this game
        ("dice", c_int64 * QUICK_DICE),
        ("origins", c_int64 * _MOST_ACTS),
        ("targets", c_int64 * _MOST_ACTS),
    )


class Verb(IntEnum):
    ROLL = 0
    ACT = 1
    ADVANCE_OR_STAY = 2
    AVOID = 3
    NAME = 4
    LOT = 5


LONGEST_TRACE = 10_000


class Trace(Structure):
    """For each step: its verb, two details, the number of ties, and the position before it."""

    _fields_ = (("rows", c_int64 * (4 + len(BitPosition._fields)) * LONGEST_TRACE),)


# The champion

# A position is seen by the team whose turn begins, and in the Squig's turn by the starter.
STARTERS_TURN, OTHERS_TURN, SQUIGS_TURN = STAGES = range(3)
FEATURES = 112
HIDDEN = 64
ROOM = 32_000  # A search tree has room for so many positions.
DEEPEST = 6
SLOTS = 2**14


class Net(Structure):
    """The weights of the champion's neural net, with one hidden layer for each stage."""

    _fields_ = (
        ("inner", c_float * HIDDEN * FEATURES * len(STAGES)),
        ("inner_bias", c_float * HIDDEN * len(STAGES)),
        ("outer", c_float * HIDDEN * len(STAGES)),
        ("outer_bias", c_float * len(STAGES)),
    )


class SearchTree(Structure):
    _fields_ = (
        ("positions", c_int64 * len(BitPosition._fields) * (ROOM + 1)),  # one more for overflow
        ("values", c_double * (ROOM + 1)),
        ("roots", c_int64),
        ("stage", c_int64),
        ("effort", c_int64),  # the most positions to look at
        # Working memory of the compiled code
        ("next", c_int64),
        ("levels", c_int64 * (DEEPEST + 2)),  # the first node of each level
        ("best", c_double * 7),
        ("seen", c_int32 * SLOTS),
        ("features", c_float * FEATURES),
        ("active", c_int64 * (FEATURES + 1)),
    )
