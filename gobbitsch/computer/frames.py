"""Turns rows into a pandas table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gobbitsch.base.errors import N_, GobbitschError

if TYPE_CHECKING:
    from pandas import DataFrame


def as_frame(rows: Sequence[Sequence[object]], columns: Sequence[str]) -> DataFrame:
    try:
        from pandas import DataFrame
    except ImportError:  # A browser's Python has no pandas.
        cause = N_("This needs {library}, which isn’t installed here.")
        raise GobbitschError(cause, library="pandas") from None
    return DataFrame(rows, columns=list(columns))
