"""How far a class's counts stray by chance alone."""

import math
from fractions import Fraction
from functools import lru_cache

TAIL = 0.025  # on each side, so a range holds for at least 95 % of classes


def binomial(trials: int, chance: float) -> list[float]:
    """The chance of each number of successes."""
    if chance in (0, 1):
        return [float(count == trials * chance) for count in range(trials + 1)]
    return [
        math.exp(
            math.lgamma(trials + 1)
            - math.lgamma(count + 1)
            - math.lgamma(trials - count + 1)
            + count * math.log(chance)
            + (trials - count) * math.log(1 - chance)
        )
        for count in range(trials + 1)
    ]


@lru_cache(maxsize=1024)
def usual_range(trials: int, chance: Fraction) -> tuple[int, int]:
    """
    >>> usual_range(390, Fraction(1, 6))
    (51, 80)
    """
    chances = binomial(trials, float(chance))
    return _tail_length(chances), trials - _tail_length(chances[::-1])


def _tail_length(chances: list[float]) -> int:
    total = 0.0
    return next(count for count, chance in enumerate(chances) if (total := total + chance) > TAIL)


def split_at_least(games: int, wins: int) -> float:
    """The chance that either side wins this many of some fair games, which is more than half."""
    return 2 * sum(binomial(games, 0.5)[wins:])


@lru_cache(maxsize=8)
def comes_last(rolls: int, faces: int) -> float:
    """The chance that one given face comes up less often than every other.

    Independent Poisson counts that happen to add up to `rolls` are distributed as the faces' are.
    """
    import numpy as np

    def poisson(mean: float, count: int) -> float:
        return math.exp(count * math.log(mean) - mean - math.lgamma(count + 1))

    one = np.array([poisson(rolls / faces, count) for count in range(rolls + 1)])
    total = 0.0
    for least in range(rolls // faces + 1):
        more = np.where(np.arange(rolls + 1) > least, one, 0)
        others = np.ones(1)
        for _ in range(faces - 1):
            others = np.convolve(others, more)[: rolls + 1]
        total += one[least] * others[rolls - least]
    return float(total / poisson(rolls, rolls))
