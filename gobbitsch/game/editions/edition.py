"""The edition is the one definition of a game from which screen, paper and odds are made."""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from gobbitsch.base.checks import file_path, instance_of
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, read_bytes, write_whole
from gobbitsch.base.tables.spreadsheets import LARGEST_WORKBOOK, read_table
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition_file import is_toml, read_parts, write_parts
from gobbitsch.game.editions.look import CLASSIC_LOOK, LONGEST_TITLE, EditionError, Look, one_line
from gobbitsch.game.grid import read_grid
from gobbitsch.game.rules import Rules
from gobbitsch.game.special.reading import split_off_lines
from gobbitsch.game.terms import FACES


@dataclass(frozen=True)
class Edition:
    """A board with its house rules, look and title. `Edition()` is the classic game."""

    board: Board = field(default_factory=Board.classic)
    rules: Rules = field(default_factory=Rules)
    title: str = field(default="", kw_only=True)
    look: Look = field(default=CLASSIC_LOOK, kw_only=True)

    def __post_init__(self) -> None:
        for key, kind in (("board", Board), ("rules", Rules), ("look", Look)):
            instance_of(key, getattr(self, key), kind)
        object.__setattr__(self, "title", one_line(self.title, LONGEST_TITLE, "title"))

    @classmethod
    def load(cls, path: PathLike) -> Edition:
        """Read an edition file, or a text file or spreadsheet that holds only a grid."""
        name = file_path("path", path)
        try:
            data = read_bytes(name, LARGEST_WORKBOOK)
            return read_table(data, lambda text: read_edition(text, name))
        except GobbitschError as error:
            error.at(file=name)
            raise

    def save(self, path: PathLike) -> None:
        """Write an edition file. If that fails, an existing file stays as it was."""
        write_whole(file_path("path", path), write_edition(self).encode())

    def _repr_svg_(self) -> str:
        from gobbitsch.art.board.previews import edition_svg

        return edition_svg(self)


def read_edition(text: str, file_name: str = "", onto: Edition | None = None) -> Edition:
    """Read an edition file's text, or a bare grid.

    A grid takes its rules and look from `onto`, which is the classic game by default.
    """
    if is_toml(text, named_so=file_name.lower().endswith(".toml")):
        board, rules, title, look = read_parts(text)
        return Edition(board, rules, title=title, look=look)
    base = onto or Edition()
    grid_text, special = split_off_lines(text)
    grid = read_grid(grid_text, base.look.colours)
    board = Board(grid.rows).with_special(special)
    edition = replace(base, board=board, title=grid.title or base.title)
    return with_rules(edition, die="colours") if grid.in_colours else edition


@lru_cache(maxsize=64)  # A game is saved, with its edition, after every step.
def write_edition(edition: Edition) -> str:
    return write_parts(edition.board, edition.rules, edition.title, edition.look)


def as_edition(source: Edition | Board | PathLike | None, rules: Rules | None = None) -> Edition:
    """Make an edition of a public function's `edition` and `rules`. None is the classic game."""
    if rules is not None:
        return replace(as_edition(source), rules=rules)
    if isinstance(source, Edition):
        return source
    if isinstance(source, str | os.PathLike):
        return Edition.load(file_path("edition", source))
    if source is None or isinstance(source, Board):
        return Edition(source or Board.classic())
    cause = N_("This must be an Edition, a Board or the path of a file, not {value}.")
    raise EditionError(cause, value=repr(source)).at(key="edition")


def with_rules(edition: Edition, **changes: Any) -> Edition:
    """The edition with some house rules changed. Choosing the colour die also resets its sides."""
    if changes.get("die") == "colours":
        changes["faces"] = FACES
    return replace(edition, rules=replace(edition.rules, **changes))
