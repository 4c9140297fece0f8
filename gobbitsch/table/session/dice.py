"""The table's dice, which are fixed by a seed before they are rolled."""

import random
from dataclasses import dataclass, replace
from typing import Self

from gobbitsch.game.options import equally_likely
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Lot, Roll, Step


@dataclass(frozen=True)
class Dice:
    """The n-th roll of a game depends on the seed alone, so it comes again after an undo."""

    seed: int
    game: int = 0
    rolls: int = 0
    lots: int = 0

    def draw(self, state: State) -> Step:
        """The roll or the lot that comes next."""
        name = f"lot {self.lots}" if state.phase is Phase.LOT else f"roll {self.rolls}"
        # Of the generator's methods, only random() is promised to stay the same across versions.
        luck = random.Random(f"{self.seed} game {self.game} {name}").random()
        steps = equally_likely(state)
        return steps[int(luck * len(steps))]

    def after(self, step: Step) -> Self:
        return replace(
            self, rolls=self.rolls + isinstance(step, Roll), lots=self.lots + isinstance(step, Lot)
        )

    def for_a_player(self, steps_so_far: int) -> random.Random:
        """A computer player's generator. It follows from the seed, but gives no roll away."""
        return random.Random(f"{self.seed} game {self.game} choice {steps_so_far}")

    def for_next_game(self) -> "Dice":
        return Dice(self.seed, self.game + 1)
