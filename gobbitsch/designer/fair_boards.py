"""Looks for fair boards: a new one, or the nearest to a given one.

The best of many boards may only have been lucky, so it counts as fair only when fresh games confirm
that. Effort is counted in steps and not in time, so a seed repeats a search. A search changes only
faces, so a board keeps its special fields.
"""

import random
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias, TypeVar

from gobbitsch.computer.fairness import TOLERANCE, Balance, Verdict, measure, with_equal_teams
from gobbitsch.designer.candidate_boards import mirrored, scattered, tidy_board
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, Face, Field

_EFFORT = 1_100_000_000  # A search may play this many steps, about six seconds on two cores.
_ASYMMETRIC = 3  # It may play so many times more if no mirrored board is there to fall back on.
_SLICE = 0.02  # A search reports after each such share of its effort.
_CONFIRMING_GAMES = 250_000  # With these, luck moves a share by 0.3 points at most.
_PROMISING = 0.7 * TOLERANCE  # A board with a smaller imbalance is worth confirming.

T = TypeVar("T")
Changes = dict[Field, Face]


class FoundBoard(NamedTuple):
    """A search's result. If it isn't `fair`, the board is only the best one that was found."""

    board: Board
    balance: Balance
    fair: bool


Working: TypeAlias = Generator[float, None, T]
"""A search that yields the share of its effort spent after each slice, and returns its result."""


class _Search:
    """Plays games on boards under one edition's rules, and counts the effort that it spends."""

    def __init__(self, edition: Edition, seed: int) -> None:
        self.edition = with_equal_teams(edition)
        self.rng = random.Random(seed)
        first = measure(self.edition, 200, self.rng.getrandbits(48))
        self.effort = _EFFORT if mirrored(edition.board) else _ASYMMETRIC * _EFFORT
        self.spent = first.counts.steps
        self.steps_a_game = self.spent / first.games

    def measure(self, board: Board, games: int) -> Working[Balance]:
        edition = replace(self.edition, board=board)
        total = Balance()
        while games - total.games > 1:
            some = self.affordable(games - total.games, _SLICE)
            balance = measure(edition, some, self.rng.getrandbits(48))
            total += balance
            self.spent += balance.counts.steps
            yield min(0.99, self.spent / self.effort)
        return total

    def imbalance(self, board: Board, games: int) -> Working[float]:
        """Measure how uneven a board is. Where games are long it plays fewer, to stay quick."""
        balance = yield from self.measure(board, self.affordable(games, 0.1))
        return balance.imbalance

    def ranked(self, boards: list[Board], games: int) -> Working[list[tuple[float, Board]]]:
        """Sort the boards, each with how uneven it is, so that the most even comes first."""
        pairs = []
        for board in boards:
            imbalance = yield from self.imbalance(board, games)
            pairs.append((imbalance, board))
        return sorted(pairs, key=lambda pair: pair[0])

    def affordable(self, games: int, share: float) -> int:
        """So many games, or fewer if they would take more than this share of the effort."""
        return max(2, min(games, int(share * _EFFORT / self.steps_a_game)))

    def confirm(self, board: Board) -> Working[FoundBoard]:
        balance = yield from self.measure(board, self.affordable(_CONFIRMING_GAMES, 0.8))
        is_fair = balance.verdict is Verdict.FAIR and not balance.unfinished
        return FoundBoard(board, balance, is_fair)


def in_slices(search: Callable[..., Working[T]], *arguments: object) -> Iterator[float | T]:
    """Run a search as a job, which yields the progress after each slice and then the result."""
    found = yield from search(*arguments)
    yield found


def surprise(edition: Edition, seed: int) -> Working[FoundBoard]:
    """A new fair board of the edition's size, under its rules.

    It has the edition's special fields. If there are none, it may get some of its own.
    """
    rng = random.Random(seed)
    layout = edition.board if edition.board.special else scattered(edition.board, rng)
    faces = edition.rules.the_die.faces
    search = _Search(replace(edition, board=tidy_board(layout, faces, rng)), seed)
    if not mirrored(layout):  # The special fields favour one wall, so luck alone won't do.
        boards = [tidy_board(layout, faces, rng) for _each in range(20)]
        ranked = yield from search.ranked(boards, search.affordable(4_000, 0.01))
        imbalance, board = ranked[0]
        return (yield from _evened(search, board, imbalance))
    while search.spent < search.effort:
        board = tidy_board(layout, faces, rng)
        imbalance = yield from search.imbalance(board, 40_000)
        if imbalance < _PROMISING / 2:
            found = yield from search.confirm(board)
            if found.fair:
                return found
    return (yield from _evened(search, board, imbalance))


def make_fair(edition: Edition, seed: int) -> Working[FoundBoard]:
    """The edition's board with as few changes as the search finds: none, if it is fair already."""
    search = _Search(edition, seed)
    as_it_is = yield from search.confirm(edition.board)
    if as_it_is.fair:
        return as_it_is
    return (yield from _evened(search, edition.board, as_it_is.balance.imbalance))


def _evened(search: _Search, own: Board, imbalance: float) -> Working[FoundBoard]:
    """Change one field after another, until mirroring would be no worse or the effort is spent."""
    twin = min(mirrored(own), key=lambda each: len(changes(own, each)), default=None)
    most = len(changes(own, twin)) - 1 if twin else len(own.walkable_fields)
    board = own
    while search.spent < search.effort and len(changes(own, board)) < most:
        ranked = yield from _one_more_change(search, own, board, imbalance)
        if not ranked:
            break
        for imbalance, candidate in ranked[:2]:
            if imbalance < _PROMISING:
                found = yield from search.confirm(candidate)
                if found.fair:
                    return found
        imbalance, board = ranked[0]
    return (yield from search.confirm(twin or board))


def one_change(edition: Edition, imbalance: float) -> Working[Changes]:
    """Find the field that evens the game most. The result is empty if none surely helps."""
    search = _Search(edition, 0)
    own = edition.board
    ranked = yield from _one_more_change(search, own, own, imbalance)
    if not ranked:
        return {}
    _imbalance, best = ranked[0]
    balance = yield from search.measure(best, search.affordable(100_000, 0.1))
    return changes(own, best) if balance.imbalance + balance.south.doubt < imbalance else {}


def changes(before: Board, after: Board) -> Changes:
    return {field: after[field] for field in before.fields if before[field] != after[field]}


def _one_more_change(
    search: _Search, own: Board, board: Board, imbalance: float
) -> Working[list[tuple[float, Board]]]:
    """Rank the boards that differ in one more field. The best of a first round play a final."""
    games = int(min(12_000, max(2_000, 3 / max(imbalance, TOLERANCE) ** 2)))
    walls = {field for team in TEAMS for field in board.wall_neighbours(team)}
    faces = search.edition.rules.the_die.faces
    untouched = [field for field in board.walkable_fields if board[field] == own[field]]
    options = [(field, face) for field in untouched for face in faces if face != board[field]]
    search.rng.shuffle(options)
    options.sort(key=lambda option: option[0] not in walls)  # The walls' rows matter most.
    options = options[: max(10, search.affordable(len(options) * games, 0.15) // games)]
    if not options:  # A die with one face leaves nothing to change.
        return []
    boards = [board.painted({field: face}) for field, face in options]
    games = search.affordable(games, 0.15 / len(boards))
    ranked = yield from search.ranked(boards, games)
    finalists = [each for _imbalance, each in ranked[:8]]
    games = search.affordable(6 * games, 0.1 / len(finalists))
    return (yield from search.ranked(finalists, games))
