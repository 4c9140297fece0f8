"""Reads the arguments that several public functions take."""

from __future__ import annotations

import operator
import os
import secrets

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition, as_edition

APP_EDITION = "GOBBITSCH_EDITION"
"""The variable in which `gobbitsch play FILE` tells its notebooks the file."""


def notebook_edition(edition: Edition | Board | PathLike | None) -> Edition:
    return as_edition(os.environ.get(APP_EDITION) or None if edition is None else edition)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole("seed", seed)


def whole(key: str, number: int) -> int:
    """NumPy's integers count too."""
    try:
        return operator.index(number)
    except TypeError:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(number)).at(key=key) from None
