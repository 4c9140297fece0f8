"""A design in progress, with undo and redo. It knows no widget."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace
from typing import Any

from gobbitsch.base.store import Shelf
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition, read_edition, write_edition
from gobbitsch.game.terms import FACES, SIZES

SHELF = Shelf("designs", format=1)
_MOST_UNDOS = 500
_LARGEST = SIZES[-1]


@dataclass(frozen=True)
class Design:
    """`sheet` is the largest board. The edition has its corner, so resizing loses nothing."""

    edition: Edition
    sheet: Board

    @classmethod
    def of(cls, edition: Edition) -> Design:
        # Counting like this gives no field two equal neighbours.
        pattern = [
            [FACES[(2 * row + column) % 6] for column in range(_LARGEST)] for row in range(_LARGEST)
        ]
        return cls(edition, Board(reversed(pattern))).with_edition(edition)

    def with_edition(self, edition: Edition) -> Design:
        board = edition.board
        return Design(edition, self.sheet.painted({field: board[field] for field in board.fields}))

    def with_board(self, board: Board) -> Design:
        return self.with_edition(replace(self.edition, board=board))

    def resized(self, width: int, height: int) -> Design:
        return self.with_board(Board(row[:width] for row in self.sheet.rows[-height:]))


class Draft:
    """Each edition that a workshop starts from has its own draft in the store."""

    def __init__(self, start: Edition) -> None:
        self._name = (
            "draft-" + hashlib.sha256(f"{start.board} {start.title}".encode()).hexdigest()[:8]
        )
        self.design = Design.of(start)
        self._past: list[Design] = []
        self._future: list[Design] = []
        self._typing: str | None = None

    @property
    def edition(self) -> Edition:
        return self.design.edition

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, design: Design, *, typing: str | None = None) -> None:
        """Letters that are typed into one box in a row make one step for undo."""
        if design != self.design:
            if typing is None or typing != self._typing:
                self._past = [*self._past[-_MOST_UNDOS:], self.design]
            self.design = design
            self._future = []
            self._typing = typing

    def undo(self) -> None:
        self._shift(self._past, self._future)

    def redo(self) -> None:
        self._shift(self._future, self._past)

    def _shift(self, source: list[Design], target: list[Design]) -> None:
        if source:
            target.append(self.design)
            self.design = source.pop()
            self._typing = None

    def save(self) -> None:
        sheet = str(self.design.sheet).splitlines()
        SHELF.save(self._name, {"edition": write_edition(self.edition), "sheet": sheet})

    def restore(self) -> None:
        """Go on from the stored draft. Undo then leads to the edition that it started from."""

        def read(content: dict[str, Any]) -> Design:
            edition = read_edition(str(content["edition"]))
            sheet = Board.parse("\n".join(content["sheet"]))
            return Design.of(Edition(sheet)).with_edition(edition)

        self.change(SHELF.load(self._name, read) or self.design)
