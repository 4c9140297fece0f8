"""Translates boards, rules, players and states into the compiled code's records, and back."""

from collections.abc import Iterable, Sequence
from ctypes import c_int64
from functools import lru_cache
from itertools import combinations, product
from typing import assert_never

from gobbitsch.computer.compiled.heuristics import Kind, ranks
from gobbitsch.computer.compiled.records import (
    CENTRE,
    JUMP,
    PASS,
    PLAIN_RULES,
    SHIFTS,
    SQUIG_STEPS,
    USUAL_TRIES,
    Batch,
    BitPosition,
    Setup,
    Verb,
)
from gobbitsch.game.board import Board
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import (
    FACES,
    MIDDLE,
    TEAMS,
    WALL,
    WALL_FACE,
    Spot,
    Team,
    column_and_row,
    enemy_of,
)


def number_of(spot: Spot) -> int:
    """The number of a field's bit, which is also its row in the records' tables."""
    if spot == MIDDLE:
        return CENTRE
    column, row = column_and_row(spot)
    return 8 * column + row


def bits_of(spots: Iterable[Spot]) -> int:
    bits = sum(1 << number_of(spot) for spot in spots if spot not in (WALL, MIDDLE))
    return c_int64(bits).value


@lru_cache(maxsize=32)
def setup_of(board: Board, rules: Rules) -> Setup:
    setup = Setup(**{name: getattr(rules, name) for name in PLAIN_RULES})
    setup.team_sizes[:] = [rules.team_size(team) for team in TEAMS]
    setup.width = board.width
    setup.height = board.height
    setup.middle = bits_of(board.middle_fields)
    _fill_in_the_die(setup, board, rules)
    _fill_in_goblins_steps(setup, board)
    _fill_in_squigs_steps(setup, board)
    _fill_in_distances(setup, board)
    return setup


def _fill_in_the_die(setup: Setup, board: Board, rules: Rules) -> None:
    die = rules.the_die
    setup.colours = die.is_coloured
    for side, face in enumerate(die.sides, 1):
        setup.showing[side] = bits_of(field for field in board.fields if board[field] == face)
        setup.jumping |= (rules.easy_jump or face == WALL_FACE) << side
    setup.hit_on = 1 + sum(face in rules.missing_faces for face in die.sides)
    for throw, faces in enumerate(product(FACES, repeat=USUAL_TRIES)):
        setup.showing_in_turn[throw][:] = [setup.showing[face] for face in faces]
    choices = list(combinations(FACES, setup.hit_on - 1))
    setup.avoids = len(choices)
    setup.avoided[: len(choices)] = [sum(1 << face for face in faces) for faces in choices]
    setup.face_chance[1:] = _face_chances(rules.tries)
    setup.squig_face_chance[1:] = _face_chances(rules.squig_tries)


def _fill_in_goblins_steps(setup: Setup, board: Board) -> None:
    setup.before_wall[:] = [bits_of(board.wall_neighbours(team)) for team in TEAMS]
    for origin in board.fields:
        number = number_of(origin)
        targets = board.neighbours(origin)
        setup.neighbours[number] = bits_of(targets)
        for index, team in enumerate(TEAMS):
            forward = (target for target in targets if board.progress(team, origin, target) > 0)
            setup.forward[index][number] = bits_of(forward)
        for target in targets:
            shift = number_of(target) - number
            if shift in SHIFTS:
                setup.arrivals[SHIFTS.index(shift)] |= bits_of([target])
            else:
                setup.far_origins |= bits_of([origin])


def _fill_in_squigs_steps(setup: Setup, board: Board) -> None:
    for spot in (MIDDLE, *board.fields):
        reach = {spot}
        for steps in range(SQUIG_STEPS):
            reach = {field for each in reach for field in board.squig_neighbours(each)}
            setup.squig_reach[steps][number_of(spot)] = bits_of(reach)


def _fill_in_distances(setup: Setup, board: Board) -> None:
    numbers = {field: number_of(field) for field in board.walkable_fields}
    for spot in (MIDDLE, *numbers):
        distances = setup.distance[number_of(spot)]
        for field, number in numbers.items():
            distances[number] = board.distance(spot, field)
    for index, team in enumerate(TEAMS):
        for field, number in numbers.items():
            setup.distance_to_wall[index][number] = board.distance_to_wall(team, field)


def _face_chances(tries: int) -> list[float]:
    """The chance that a turn ends on one given face, if 1 to 6 faces are usable."""
    return [(1 - (1 - usable / 6) ** tries) / usable for usable in range(1, 7)]


def new_batch(players: Sequence[str], opening: State, seed: int, **games: int) -> Batch:
    """A batch of games between two simple players, south's first. `seed` has up to 64 bits.

    A turn must be about to begin in `opening`, the state from which the games are played.
    """
    batch = Batch(seed=seed, **games)
    batch.turns_done = (opening.first, enemy_of(opening.first), "squig").index(opening.turn)
    for team, player in enumerate(players):
        batch.openings[team][:] = position_of(opening, TEAMS[team])
        own = ranks(player, opening.rules)
        batch.ranks[team][:] = own
        batch.takes_any[team] = len(set(own[: Kind.PASS])) == 1 and own[0] < own[Kind.PASS]
    return batch


def position_of(state: State, team: Team) -> BitPosition:
    own = state.goblins(team)
    enemy = state.goblins(enemy_of(team))
    return BitPosition(
        TEAMS.index(team),
        bits_of(own),
        bits_of(enemy),
        own.count(WALL),
        enemy.count(WALL),
        bits_of([state.squig]),
        bits_of([state.goeffel]),
    )


def traced_step(state: State, verb: int, first: int, second: int) -> Step:
    """The engine's step for a row of a trace, given the state before that step."""
    spots = {bits_of([field]): field for field in state.board.fields} | {0: WALL}
    kind = Verb(verb)
    match kind:
        case Verb.ROLL:
            return Roll(state.rules.the_die.sides[first - 1])
        case Verb.ACT if second == PASS:
            return Pass()
        case Verb.ACT if second == JUMP:
            return Move(spots[first], WALL)
        case Verb.ACT:
            act = Attack if spots[second] in state.south + state.north else Move
            return act(spots[first], spots[second])
        case Verb.ADVANCE_OR_STAY:
            return Advance() if first else Stay()
        case Verb.AVOID:
            return Avoid(tuple(face for face in FACES if first >> face & 1))
        case Verb.LOT:
            return Lot(spots[first])
        case Verb.NAME:
            return Name(first)
        case _:
            assert_never(kind)
