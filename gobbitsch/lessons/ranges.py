"""How far a class's counts stray by chance alone."""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import mul

TAIL = 0.025  # on each side, so a range holds for at least 95 % of classes
_NEGLIGIBLE = 1e-6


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
def usual_range(trials: int, chance: Fraction, tail: float = TAIL) -> tuple[int, int]:
    """
    >>> usual_range(390, Fraction(1, 6))
    (51, 80)
    """
    chances = binomial(trials, float(chance))
    return _tail_length(chances, tail), trials - _tail_length(chances[::-1], tail)


def _tail_length(chances: list[float], tail: float) -> int:
    return next(count for count, total in enumerate(accumulate(chances)) if total > tail)


def split_at_least(games: int, wins: int) -> float:
    """The chance that either side wins this many of some fair games, which is more than half."""
    return 2 * sum(binomial(games, 0.5)[wins:])


@lru_cache(maxsize=8)
def comes_last(rolls: int, faces: int) -> float:
    """The chance that one given face comes up less often than every other.

    Independent Poisson counts that happen to add up to `rolls` are distributed as the faces' are.
    """

    def poisson(mean: float, count: int) -> float:
        return math.exp(count * math.log(mean) - mean - math.lgamma(count + 1))

    one = [poisson(rolls / faces, count) for count in range(rolls + 1)]
    total = 0.0
    for least in range(rolls // faces + 1):
        spare = rolls - least - (faces - 1) * (least + 1)  # once every other face has one more
        if spare >= 0 and one[least] > _NEGLIGIBLE:
            more = one[least + 1 : least + 2 + spare]
            total += one[least] * _chances_of_a_sum(more, faces - 1)[spare]
    return total / poisson(rolls, rolls)


def _chances_of_a_sum(chances: list[float], terms: int) -> list[float]:
    """Of independent counts with these chances, as far as the list goes."""
    result = chances
    for _ in range(terms - 1):
        result = [sum(map(mul, result, chances[total::-1])) for total in range(len(chances))]
    return result
