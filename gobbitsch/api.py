"""The public functions. Each loads its libraries when it is called, so that importing is quick."""

from __future__ import annotations

import operator
import os
from typing import TYPE_CHECKING

from gobbitsch.edition.edition import Edition, as_edition
from gobbitsch.files import PathLike
from gobbitsch.game.board import Board
from gobbitsch.game.errors import N_, GobbitschError, one_of
from gobbitsch.words.translator import Words

if TYPE_CHECKING:
    from gobbitsch.widgets.table.speed import Speed
    from gobbitsch.widgets.table.table import Table

APP_EDITION = "GOBBITSCH_EDITION"
"""The variable in which `gobbitsch play FILE` tells its notebooks the file."""


def play(
    edition: Edition | Board | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
    speed: Speed = "normal",
) -> Table:
    """The table for two people at one screen. Make it a cell's last line, or `display` it.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same dice.
        speed: Of the animations: "slow", "normal", "fast" or "instant".
    """
    from gobbitsch.widgets.table.speed import PACES
    from gobbitsch.widgets.table.table import Table

    one_of("speed", speed, PACES)
    return Table(_notebook_edition(edition), Words(lang), _whole_seed(seed), speed)


def _notebook_edition(edition: Edition | Board | PathLike | None) -> Edition:
    return as_edition(os.environ.get(APP_EDITION) or None if edition is None else edition)


def _whole_seed(seed: int | None) -> int | None:
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(seed)).at(key="seed") from None
