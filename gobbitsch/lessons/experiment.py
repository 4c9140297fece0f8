"""A lesson's experiments: those with real dice, and the computer's run of the same rolls."""

import random
from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.game.terms import FACES, Face


class Outcome(NamedTuple):
    label: str
    picture: Picture
    chance: Fraction


class Experiment(NamedTuple):
    """What a pair does with real dice, `times` times.

    `star` is the outcome that matters, and `aid` is what the pair must see while it rolls.
    """

    title: str
    times: int
    outcomes: tuple[Outcome, ...]
    star: int = 0
    aid: Picture | None = None


@dataclass
class ComputerRun:
    """The computer's rolls so far. They follow from `seed`, in whatever batches they are made."""

    setting: str = ""
    seed: int = 0
    secret: int = 0  # This seeds the lesson's riddle, which stays when the rolls start again.
    total: int = 0
    counts: Counter[Hashable] = field(default_factory=Counter)
    last: tuple[Face, ...] = ()
    course: list[tuple[int, int]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rng = random.Random(self.seed)

    def play_turn(self, good: Collection[Face], tries: int) -> Face:
        """Roll until a good face comes or the tries are used up, and return the last face."""
        self.last = (self.rng.choice(FACES),)
        while len(self.last) < tries and self.last[-1] not in good:
            self.last += (self.rng.choice(FACES),)
        return self.last[-1]
