"""How Numba is to treat this package's functions."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

Record: TypeAlias = Any
"""One of the structures in `records.py`. It is passed as a bare pointer."""

_NOT_FOR_PYTHON: dict[str, Any] = {
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def inner(function: F) -> F:
    """Compile a small function so that it is inlined into each caller."""
    return cast(F, njit(forceinline=True, **_NOT_FOR_PYTHON)(function))


def outer(function: F) -> F:
    """Compile a large function without forcing it to be inlined."""
    return cast(F, njit(**_NOT_FOR_PYTHON)(function))
