"""How this package is compiled, where the result is kept, and who hears of it."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs
from numba import njit
from numba.core import config, event

F = TypeVar("F", bound=Callable[..., Any])

_SETTINGS: Any = config
# Numba notices a change only in the file of the function that it stored, not in those it calls.
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
_CACHE = Path(_SETTINGS.CACHE_DIR or platformdirs.user_cache_dir("gobbitsch", appauthor=False))
_CACHE /= "compiled-" + hashlib.sha256(_SOURCES).hexdigest()[:12]


_NOT_FOR_PYTHON: dict[str, Any] = {
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def inner(function: F) -> F:
    """A small function that only compiled code calls. It is copied into each caller."""
    return cast(F, njit(forceinline=True, **_NOT_FOR_PYTHON)(function))


def outer(function: F) -> F:
    """A large function that only compiled code calls."""
    return cast(F, njit(**_NOT_FOR_PYTHON)(function))


def entry(function: F) -> F:
    """A function that Python calls. It lets other threads run, and is stored on disk."""
    compiled = njit(nogil=True, error_model="numpy")(function)
    usual = _SETTINGS.CACHE_DIR
    _SETTINGS.CACHE_DIR = str(_CACHE)
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # with no folder to write to, it is compiled at each start
    finally:
        _SETTINGS.CACHE_DIR = usual
    return cast(F, compiled)


@contextmanager
def announced(announce: Callable[[], None]) -> Iterator[None]:
    """Calls `announce` once if anything has to be compiled, rather than loaded from disk."""
    waiting = [announce]

    class Listener(event.Listener):
        def on_start(self, _event: object) -> None:
            while waiting:
                waiting.pop()()

        def on_end(self, _event: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
