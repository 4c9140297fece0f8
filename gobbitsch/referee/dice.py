"""The table's dice, which are fixed by a seed before they are rolled."""

import random
from dataclasses import dataclass, replace
from typing import Self

from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step


@dataclass(frozen=True)
class Dice:
    """The n-th roll of a game depends on the seed alone, so it comes again after an undo."""

    seed: int
    game: int = 0
    rolls: int = 0
    lots: int = 0

    def draw(self, state: State) -> tuple[Step, Self]:
        """The next roll or lot, and the dice after it."""
        if state.phase is Phase.LOT:
            name, after = f"lot {self.lots}", replace(self, lots=self.lots + 1)
        else:
            name, after = f"roll {self.rolls}", replace(self, rolls=self.rolls + 1)
        # Of the generator's methods, only random() is promised to stay the same across versions.
        luck = random.Random(f"{self.seed} game {self.game} {name}").random()
        steps = state.options()
        return steps[int(luck * len(steps))], after

    def for_a_player(self, steps_so_far: int) -> random.Random:
        """A generator that repeats with the seed, and tells nothing about the dice."""
        return random.Random(f"{self.seed} game {self.game} choice {steps_so_far}")

    def for_next_game(self) -> "Dice":
        return Dice(self.seed, self.game + 1)
