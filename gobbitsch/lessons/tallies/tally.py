"""A class's counts, for a notebook."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gobbitsch.base.checks import file_path, whole_number
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import PathLike, read_bytes
from gobbitsch.base.tables.spreadsheets import LARGEST_WORKBOOK
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Tally:
    """`counts` has a row for each of the `names`, and in it a count for each of the `columns`."""

    lesson: int
    columns: tuple[str, ...]
    names: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]

    @staticmethod
    def load(
        path: PathLike,
        lesson: int | None = None,
        edition: Edition | Board | PathLike | None = None,
    ) -> Tally:
        """Read .xlsx, .ods, CSV or a stored tally.

        It warns of rows that don't add up, and of lines that only seem to be titles.

        Args:
            path: The file.
            lesson: The lesson's number. A file that Gobbitsch saved names it itself.
            edition: The one that the class used. By default the classic game.
        """
        from gobbitsch.lessons.tallies.reading.loading import load_counts

        path = file_path("path", path)
        lesson = None if lesson is None else whole_number("lesson", lesson)
        game = as_edition(edition)
        try:
            return load_counts(read_bytes(path, LARGEST_WORKBOOK), lesson, game)
        except GobbitschError as error:
            raise error.at(file=path) from None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[index] for row in self.counts) for index in range(len(self.columns)))

    def to_frame(self) -> DataFrame:
        """A pandas table, with the pairs' names as its index."""
        from pandas import DataFrame, Index

        return DataFrame(list(self.counts), Index(self.names, name="pair"), list(self.columns))
