"""A stop's game and its puzzles, with a child's team in them."""

from itertools import cycle, islice, product

from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look, TeamLook
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.terms import MIDDLE
from gobbitsch.goeffel_cup.stops import Stop
from gobbitsch.puzzling.dealing import puzzles_of
from gobbitsch.puzzling.puzzle import Level, Puzzle

LOSSES_BEFORE_A_HEAD_START = 2


def edition_of(stop: Stop, team: TeamLook) -> Edition:
    return Edition(Board.parse(stop.board), Rules(**stop.rules), look=Look(south=team))


def start_of(edition: Edition, *, head_start: bool) -> State:
    """The position in which a stop's game begins.

    With a head start, a goblin has the Göffel one step from the last row, far from the Squig.
    One of the other team's goblins is on the bench, unless it is the only one.
    """
    board = edition.board
    start = State.start(board, edition.rules)
    if not head_start:
        return start
    near = (field for field in board.walkable_fields if board.distance_to_wall("north", field) == 1)
    pairs = product(near, board.squig_range(MIDDLE))
    carrier, squig = max(pairs, key=lambda pair: board.distance(*pair))
    return start.replace(
        south=(carrier, *start.south[1:]),
        north=start.north[1:] or start.north,
        squig=squig,
        goeffel=carrier,
    )


def puzzle_of(stop: Stop, team: TeamLook, seed: object, number: int) -> Puzzle:
    """One of a stop's puzzles. If the board has special fields, they matter for the answer."""
    edition = edition_of(stop, team)
    kind = stop.puzzles[number]
    puzzles = puzzles_of(kind, edition, Level(stop.level), seed)
    if edition.board.special:
        puzzles = (each for each in puzzles if each.depends_on_special_fields)
    return next(islice(cycle(puzzles), stop.puzzles[:number].count(kind), None))
