from itertools import count
from types import SimpleNamespace

import pytest

from gobbitsch.computer import fairness
from gobbitsch.designer import fair_boards
from gobbitsch.designer.tabs import board_search


@pytest.fixture
def few_games(monkeypatch):
    """Boards are judged and searched for as usual, but roughly, and so with far fewer games."""
    monkeypatch.setattr(fairness, "_MOST_GAMES", 20_000)
    monkeypatch.setattr(fairness, "TOLERANCE", 0.025)
    monkeypatch.setattr(fair_boards, "_PROMISING", 0.015)
    monkeypatch.setattr(fair_boards, "_EFFORT", 30_000_000)
    monkeypatch.setattr(fair_boards, "_SLICE", 0.2)
    monkeypatch.setattr(fair_boards, "_CONFIRMING_GAMES", 20_000)


@pytest.fixture
def home(home, few_games, monkeypatch):
    """No screen needs the sharpest verdict. Each test's searches count their seeds from 1."""
    seeds = count(1)
    monkeypatch.setattr(board_search, "secrets", SimpleNamespace(randbits=lambda _n: next(seeds)))
    return home
