"""The public functions that find out whether a board is fair, and make it so."""

from __future__ import annotations

import warnings
from dataclasses import replace
from typing import TYPE_CHECKING

from gobbitsch.base.files import PathLike
from gobbitsch.base.translator import Translator
from gobbitsch.computer.simulation.plan import checked_seed, seed_or_new
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition
from gobbitsch.game.rules import Rules

if TYPE_CHECKING:
    from gobbitsch.designer.fairness_report import FairnessReport


def fairness(
    edition: Edition | Board | PathLike | None = None,
    *,
    rules: Rules | None = None,
    seed: int = 0,
    lang: str | None = None,
) -> FairnessReport:
    """Find out whether the board is fair, from up to a million games between two runners."""
    from gobbitsch.computer.fairness import last_reading
    from gobbitsch.designer.fairness_report import FairnessReport

    game = as_edition(edition, rules)
    _ = Translator(lang)
    return FairnessReport(game, last_reading(game, checked_seed(seed)), _)


def make_fair(
    edition: Edition | Board | PathLike | None = None,
    *,
    rules: Rules | None = None,
    seed: int | None = None,
) -> Edition:
    """Make the edition's board fair by changing as few fields as the search can.

    If no board is surely fair, this warns and returns the best one that it found.
    """
    from gobbitsch.designer import fair_boards

    game = as_edition(edition, rules)
    *_progress, found = fair_boards.in_slices(fair_boards.make_fair, game, seed_or_new(seed))
    assert isinstance(found, fair_boards.FoundBoard)
    if not found.fair:
        warnings.warn("No board was found that is surely fair. This is the best.", stacklevel=2)
    return replace(game, board=found.board)
