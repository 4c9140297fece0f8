"""The record of a design and its file, described in docs/workshop.md."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace

from gobbitsch.base.store import Content, Key, Store, as_file
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition, read_edition, write_edition
from gobbitsch.game.terms import FACES, SIZES

FORMAT = 1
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


def draft_key(start: Edition) -> Key:
    """Each edition that a design starts from has a draft of its own."""
    digest = hashlib.sha256(f"{start.board} {start.title}".encode()).hexdigest()
    return Key("designs", f"draft-{digest[:8]}")


def save_design(store: Store, key: Key, design: Design) -> None:
    content = {"edition": write_edition(design.edition), "sheet": str(design.sheet).splitlines()}
    store.write(key, as_file(FORMAT, content))


def load_design(store: Store, key: Key) -> Design | None:
    return store.load(key, FORMAT, _parse)


def _parse(content: Content) -> Design:
    sheet = Board.parse("\n".join(content["sheet"]))
    return Design.of(Edition(sheet)).with_edition(read_edition(str(content["edition"])))
