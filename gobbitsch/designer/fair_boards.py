"""Looks for fair boards: a new one, or the nearest to a given one.

The search picks the best-looking of many boards, so its own figures flatter. A result counts only
when fresh games confirm it. Effort is counted in steps, so a seed repeats a search.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from gobbitsch.designer.balance import TOLERANCE, Balance, measure
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition
from gobbitsch.game.terms import FACES, MIDDLE, TEAMS, Face, Field, column_and_row, field_at

_EFFORT = 1_100_000_000  # steps; about six seconds on two cores
_CONFIRMING_GAMES = 250_000  # then luck moves a share by 0.3 points at most
_PROMISING = 0.7 * TOLERANCE

Changes = dict[Field, Face]


class FoundBoard(NamedTuple):
    """Unless `fair`, the board is only the best that was found."""

    board: Board
    balance: Balance
    fair: bool


class StoppedError(Exception):
    """Raise it from `report` to end a search."""


class _Search:
    def __init__(self, edition: Edition, seed: int, report: Callable[[float], None]) -> None:
        self.edition = edition
        self.rng = random.Random(seed)
        self._report = report
        self.spent = 0
        first = self._measure(edition.board, 200)
        self.steps_a_game = first.steps / first.games

    def _measure(self, board: Board, games: int) -> Balance:
        balance = measure(replace(self.edition, board=board), games, self.rng.getrandbits(48))
        self.spent += balance.steps
        self._report(min(0.99, self.spent / _EFFORT))
        return balance

    def tilt(self, board: Board, games: int) -> float:
        """With fewer games where they are very long, so that no single look takes ages."""
        return abs(self._measure(board, self.affordable(games, 0.1)).south.size)

    def affordable(self, games: int, share: float) -> int:
        return max(2, min(games, int(share * _EFFORT / self.steps_a_game)))

    def confirm(self, board: Board) -> FoundBoard:
        balance = self._measure(board, self.affordable(_CONFIRMING_GAMES, 0.8))
        return FoundBoard(board, balance, balance.south.is_surely_small and not balance.unfinished)


def surprise(
    edition: Edition, seed: int, report: Callable[[float], None] = lambda _: None
) -> FoundBoard:
    """A new fair board of the edition's size, under its rules."""
    rng = random.Random(seed)
    size = edition.board
    search = _Search(replace(edition, board=_tidy_board(size, rng)), seed, report)
    while search.spent < _EFFORT:
        board = _tidy_board(size, rng)
        if search.tilt(board, 40_000) < _PROMISING / 2 and (found := search.confirm(board)).fair:
            return found
    return search.confirm(min(_mirrored(board), key=lambda twin: len(changes(board, twin))))


def make_fair(
    edition: Edition, seed: int, report: Callable[[float], None] = lambda _: None
) -> FoundBoard:
    """The edition's board with as few changes as the search finds: none, if it is fair already."""
    search = _Search(edition, seed, report)
    own = edition.board
    best = search.confirm(own)
    board = own
    tilt = abs(best.balance.south.size)
    mirrored = min(_mirrored(own), key=lambda twin: len(changes(own, twin)))
    while (
        not best.fair
        and search.spent < _EFFORT
        and len(changes(own, board)) < len(changes(own, mirrored)) - 1
    ):
        ranked = _one_more_change(search, own, board, tilt)
        for candidate_tilt, candidate in ranked[:2]:
            if candidate_tilt < _PROMISING and (found := search.confirm(candidate)).fair:
                return found
        tilt, board = ranked[0]
    return best if best.fair else search.confirm(mirrored)


def changes(before: Board, after: Board) -> Changes:
    return {field: after[field] for field in before.fields if before[field] != after[field]}


def _one_more_change(
    search: _Search, own: Board, board: Board, tilt: float
) -> list[tuple[float, Board]]:
    """The most even boards one change away: a quick look at many, and a long one at the best."""
    games = int(min(12_000, max(2_000, 3 / max(tilt, TOLERANCE) ** 2)))
    walls = {field for team in TEAMS for field in board.front_row(team)}
    options = [(f, face) for f in board.fields for face in FACES if face != board[f] == own[f]]
    search.rng.shuffle(options)
    options.sort(key=lambda option: option[0] not in walls)  # those rows matter most
    options = options[: max(10, search.affordable(len(options) * games, 0.15) // games)]
    boards = [board.painted({field: face}) for field, face in options]
    games = search.affordable(games, 0.15 / len(boards))
    finalists = sorted(boards, key=lambda each: search.tilt(each, games))[:8]
    games = search.affordable(6 * games, 0.1 / len(finalists))
    return sorted(
        ((search.tilt(each, games), each) for each in finalists), key=lambda pair: pair[0]
    )


def _mirrored(board: Board) -> Iterator[Board]:
    """One half copied onto the other, flipped or turned. Such a board is exactly fair."""
    for turned in (False, True):
        twins = {}
        for field in board.fields:
            column, row = column_and_row(field)
            twin = (board.width - 1 - column if turned else column), board.height - 1 - row
            if (row, column) > twin[::-1]:
                twins[field] = board[field_at(*twin)]
        yield board.painted(twins)


def _tidy_board(size: Board, rng: random.Random) -> Board:
    """A random board on which the Squig never draws lots, and each wall is easy to leave."""
    groups = [size.neighbours(spot) for spot in (MIDDLE, *size.fields)]
    groups += [size.front_row(team)[:3] for team in TEAMS]
    rivals = {f: {other for group in groups if f in group for other in group} for f in size.fields}
    while True:
        faces: Changes = {}
        for field in size.fields:
            free = [
                face for face in FACES if all(faces.get(other) != face for other in rivals[field])
            ]
            if free:
                faces[field] = rng.choice(free)
        if len(faces) == len(size.fields) and len(set(faces.values())) == len(FACES):
            return size.painted(faces)
