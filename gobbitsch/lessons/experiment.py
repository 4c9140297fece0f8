"""A lesson's experiments: those with real dice, and the computer's run of the same rolls."""

import random
from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.ranges import usual_range


class Outcome(NamedTuple):
    label: str
    picture: Picture
    chance: Fraction

    @property
    def words(self) -> str:
        """The text beside the picture. A face has none, since its picture says it all."""
        return "" if self.label.isdecimal() else self.label


class Experiment(NamedTuple):
    """What a pair does with real dice, `times` times.

    `watched` is the index of the outcome that the lesson is about, and `aid` is what the pair
    must see while it rolls.
    """

    title: str
    times: int
    outcomes: tuple[Outcome, ...]
    watched: int = 0
    aid: Picture | None = None

    def usual_range(self, trials: int) -> tuple[int, int]:
        """How seldom and how often the watched outcome usually comes in so many trials."""
        return usual_range(trials, self.outcomes[self.watched].chance)


def column_parts(experiments: Sequence[Experiment]) -> list[int]:
    """A tally has a column for each outcome. This gives the index of each one's experiment."""
    return [part for part, each in enumerate(experiments) for _outcome in each.outcomes]


@dataclass
class ComputerRun:
    """The computer's rolls so far. They follow from `seed`, in whatever batches they are made.

    Each lesson has its own keys for `counts`. `last` has the faces of the latest turn.
    """

    setting: str = ""
    seed: int = 0
    secret: int = 0  # This picks the trick die, which stays the same when the rolls start again.
    total: int = 0
    counts: Counter[Hashable] = field(default_factory=Counter)
    last: tuple[Face, ...] = ()
    curve: list[tuple[int, int]] = field(default_factory=list)  # A lesson may plot these points.

    def __post_init__(self) -> None:
        self.rng = random.Random(self.seed)

    def play_turn(self, good: Collection[Face], tries: int) -> Face:
        """Roll until a good face comes or the tries are used up, and return the last face."""
        self.last = (self.rng.choice(FACES),)
        while len(self.last) < tries and self.last[-1] not in good:
            self.last += (self.rng.choice(FACES),)
        return self.last[-1]
