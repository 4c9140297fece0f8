"""A share of games, with how far chance alone could have moved it."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, repr=False)
class Share:
    """A share of games. `low` and `high` bound Wilson's 95 % interval, which holds near 0 and 1."""

    count: int
    games: int
    _translator: Translator = field(default=Translator("en"), compare=False)

    @property
    def rate(self) -> float:
        return self.count / self.games

    @property
    def low(self) -> float:
        return self._bound(-1) if self.count else 0.0

    @property
    def high(self) -> float:
        return self._bound(1) if self.count < self.games else 1.0

    def _bound(self, side: int) -> float:
        spread = Z_95 * math.sqrt(self.count * (1 - self.rate) + Z_95**2 / 4)
        return (self.count + Z_95**2 / 2 + side * spread) / (self.games + Z_95**2)

    def describe(self, _: Translator) -> str:
        places = 2 if self.games >= 100_000 else 1
        rate, low, high = (decimal(100 * x, _, places) for x in (self.rate, self.low, self.high))
        return _("{rate} % ({low} to {high})").format(rate=rate, low=low, high=high)

    def __repr__(self) -> str:
        return self.describe(self._translator)
