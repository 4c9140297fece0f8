"""Reads the arguments that several public functions take."""

from __future__ import annotations

import operator
import secrets

from gobbitsch.base.errors import N_, GobbitschError


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole("seed", seed)


def whole(key: str, number: int) -> int:
    """NumPy's integers count too."""
    try:
        return operator.index(number)
    except TypeError:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(number)).at(key=key) from None
