import pytest


def sweep(usual, cases):
    """Parameters of which only `usual` is in the default run, and the others are slow checks."""
    return [case if case == usual else pytest.param(case, marks=pytest.mark.slow) for case in cases]
