"""How often a class finds, by chance alone, that the six is the rarest face."""

import math
from functools import lru_cache
from operator import mul

_NEGLIGIBLE = 1e-6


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
        spare = rolls - least - (faces - 1) * (least + 1)  # Every other face needs one more.
        if spare >= 0 and one[least] > _NEGLIGIBLE:
            more = one[least + 1 : least + 2 + spare]
            total += one[least] * _chances_of_a_sum(more, faces - 1)[spare]
    return total / poisson(rolls, rolls)


def _chances_of_a_sum(chances: list[float], terms: int) -> list[float]:
    """The chance of each sum of so many independent counts, up to the length of the list."""
    result = chances
    for _ in range(terms - 1):
        result = [sum(map(mul, result, chances[total::-1])) for total in range(len(chances))]
    return result
