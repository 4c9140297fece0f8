"""How far a class's counts stray by chance alone."""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

_TAIL = 0.025  # This share is cut off each side, so a range holds for at least 95 % of classes.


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
def usual_range(trials: int, chance: Fraction, tail: float = _TAIL) -> tuple[int, int]:
    """The fewest and the most successes that chance usually gives.

    >>> usual_range(390, Fraction(1, 6))
    (51, 80)
    """
    chances = binomial(trials, float(chance))
    return _tail_length(chances, tail), trials - _tail_length(chances[::-1], tail)


def _tail_length(chances: list[float], tail: float) -> int:
    return next(count for count, total in enumerate(accumulate(chances)) if total > tail)
