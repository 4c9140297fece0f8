"""From boards, rules, players and states to the compiled code's records, and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, product

from gobbitsch.computer.compiled.heuristics import Kind, ranks
from gobbitsch.computer.compiled.records import (
    JUMP,
    PASS,
    PLAIN_RULES,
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


def number_of(field: Spot) -> int:
    column, row = column_and_row(field)
    return 8 * column + row


def bits_of(spots: Iterable[Spot]) -> int:
    bits = sum(1 << number_of(spot) for spot in spots if spot not in (WALL, MIDDLE))
    return bits - (bits >> 63 << 64)


@lru_cache(maxsize=32)
def setup_of(board: Board, rules: Rules) -> Setup:
    setup = Setup(**{name: getattr(rules, name) for name in PLAIN_RULES})
    setup.colours = rules.the_die.is_coloured
    setup.width = board.width
    setup.height = board.height
    setup.everywhere = bits_of(board.fields)
    setup.middle = bits_of(board.middle_fields)
    setup.front_row[:] = [bits_of(board.front_row(team)) for team in TEAMS]
    sides = dict(zip(FACES, rules.the_die.sides, strict=True))
    setup.showing[1:] = [bits_of(f for f in board.fields if board[f] == sides[n]) for n in FACES]
    setup.sixes = sum(1 << face for face in FACES if sides[face] == WALL_FACE)
    setup.hit_on = 1 + sum(side in rules.missing_faces for side in rules.the_die.sides)
    for throw, faces in enumerate(product(FACES, repeat=USUAL_TRIES)):
        setup.showing_in_turn[throw][:] = [setup.showing[face] for face in faces]
    choices = list(combinations(FACES, setup.hit_on - 1))
    setup.avoids = len(choices)
    setup.avoided[: len(choices)] = [sum(1 << face for face in faces) for faces in choices]
    setup.face_chance[1:] = _face_chances(rules.tries)
    setup.squig_face_chance[1:] = _face_chances(rules.squig_tries)
    setup.neighbours[64] = setup.middle
    for field in board.fields:
        setup.neighbours[number_of(field)] = bits_of(board.neighbours(field))
        setup.distance[64][number_of(field)] = board.distance(MIDDLE, field)
        for other in board.fields:
            setup.distance[number_of(other)][number_of(field)] = board.distance(other, field)
    return setup


def _face_chances(tries: int) -> list[float]:
    return [(1 - (1 - usable / 6) ** tries) / usable for usable in range(1, 7)]


def new_batch(players: Sequence[str], rules: Rules, seed: int, **games: int) -> Batch:
    """`seed` has 64 bits."""
    batch = Batch(seed=seed, **games)
    for team, player in enumerate(players):
        own = ranks(player, rules)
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
    """What a row of a trace means in this state."""
    spots = {bits_of([field]): field for field in state.board.fields} | {0: WALL}
    match verb:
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
    return Name(first)
