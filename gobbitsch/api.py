"""The public functions. Each loads its libraries when it is called, so that importing is quick."""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gobbitsch.edition.edition import Edition, as_edition, with_rules
from gobbitsch.files import PathLike, same_file, write_whole
from gobbitsch.game.board import Board
from gobbitsch.game.errors import N_, GobbitschError, one_of
from gobbitsch.game.rules import Die
from gobbitsch.printing.order import Ink, Order, Paper, Tokens, read_parts, usual_tokens
from gobbitsch.words.translator import Words

if TYPE_CHECKING:
    from gobbitsch.widgets.print_shop.shop import PrintShop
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


def print_kit(
    edition: Edition | Board | PathLike | None,
    path: PathLike,
    *,
    only: str | Iterable[str] | None = None,
    die: Die | None = None,
    paper: Paper = "a4",
    ink: Ink = "colour",
    lang: str | None = None,
    large: bool = False,
    pairs: int = 1,
    tokens: Tokens | None = None,
) -> None:
    """Write a PDF with all that is needed to play on paper. It warns of what it can't print.

    Args:
        edition: An edition, a board, or the path of either. `None` is the classic game.
        path: The PDF. If writing fails, an existing file stays as it was.
        only: Some of "board", "tokens", "die", "rules", "pictures" and "blank".
            By default all but the blank board.
        die: "numbers" or "colours". By default as in the edition.
        paper: "a4" or "letter".
        ink: "colour", or "outline" for copying and colouring in.
        lang: "en" or "de". By default the system's language.
        large: A large board, over several sheets.
        pairs: For a class set, how many pairs play: 1 to 50.
        tokens: "standees", "discs" or "both". By default both, and discs for a class set.
    """
    from gobbitsch.printing.kit import make_kit

    order = Order(
        parts=read_parts(only),
        paper=paper,
        ink=ink,
        large=large,
        pairs=pairs,
        tokens=tokens or usual_tokens(pairs),
    )
    chosen = as_edition(edition)
    if isinstance(edition, str | os.PathLike) and same_file(edition, path):
        cause = N_("The PDF would replace this file. Give it another name.")
        raise GobbitschError(cause).at(file=os.fspath(path))
    kit = make_kit(with_rules(chosen, die=die or chosen.rules.die), order, Words(lang))
    write_whole(path, kit.pdf)
    for warning in kit.warnings:
        warnings.warn(warning, stacklevel=2)


def print_shop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> PrintShop:
    """The options of `print_kit` as a widget, with a preview and a download button."""
    from gobbitsch.widgets.print_shop.shop import PrintShop

    return PrintShop(_notebook_edition(edition), Words(lang))


def _notebook_edition(edition: Edition | Board | PathLike | None) -> Edition:
    return as_edition(os.environ.get(APP_EDITION) or None if edition is None else edition)


def _whole_seed(seed: int | None) -> int | None:
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(seed)).at(key="seed") from None
