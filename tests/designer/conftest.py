from itertools import count
from types import SimpleNamespace

import pytest

from gobbitsch.computer import fairness
from gobbitsch.designer import fair_boards
from gobbitsch.designer.tabs import board_search

_measure = fairness.measure
_measured = {}


def measure_once(edition, games, seed, *, cores=None):
    key = edition.board, edition.rules, games, seed
    if key not in _measured:
        _measured[key] = _measure(edition, games, seed, cores=cores)
    return _measured[key]


@pytest.fixture(autouse=True)
def shared_games(monkeypatch, request):
    """A seed repeats its games, so the tests share them. Each test's searches count from seed 1."""
    seeds = count(1)
    monkeypatch.setattr(board_search, "secrets", SimpleNamespace(randbits=lambda _n: next(seeds)))
    monkeypatch.setattr(fairness, "measure", measure_once)
    monkeypatch.setattr(fair_boards, "measure", measure_once)
    if "home" in request.fixturenames:  # No screen needs the sharpest reading.
        monkeypatch.setattr(fairness, "_MOST_GAMES", 50_000)
