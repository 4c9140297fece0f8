"""A game's review, step by step, for a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from gobbitsch.base.checks import one_of
from gobbitsch.computer.frames import as_frame
from gobbitsch.computer.review import NOTICEABLE, review
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Mover, Team

if TYPE_CHECKING:
    from pandas import DataFrame


class ReviewedStep(NamedTuple):
    """One step of a reviewed game.

    `chance` is south's win chance after the step, and `luck` is what a roll added to it. `cost` is
    the win chance that a choice lost for the team that made it.
    """

    number: int
    state: State
    step: Step
    chance: float
    luck: float = 0.0
    cost: float = 0.0
    better: Step | None = None

    @property
    def turn(self) -> Mover | None:
        return self.state.turn


class GameReview(Sequence[ReviewedStep]):
    """A game's review, with an entry for each step.

    When three dice are thrown at once, the last one's entry holds the luck of all three.
    """

    def __init__(self, states: Sequence[State], steps: Sequence[Step]) -> None:
        self._review = review(states[0], steps)
        self._steps: list[ReviewedStep] = []
        chance = self._review.at_first
        for point in self._review.points:
            for step in point.steps:
                number = len(self._steps)
                self._steps.append(ReviewedStep(number, states[number], step, chance))
            chance = point.chance
            self._steps[-1] = self._steps[-1]._replace(
                chance=chance, luck=point.luck, cost=point.cost, better=point.better
            )

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, number: int) -> ReviewedStep:  # type: ignore[override]
        return self._steps[number]

    def luck(self, team: Team) -> float:
        """The win chance that all rolls together gave the team. 1 is a whole win."""
        return self._review.luck(one_of("team", team, TEAMS))

    def cost(self, team: Team) -> float:
        """The win chance that all of the team's choices together lost. 1 is a whole win."""
        return self._review.cost(one_of("team", team, TEAMS))

    def worst(self, team: Team) -> ReviewedStep | None:
        """The team's costliest choice, or None if none cost a hundredth of a win."""
        one_of("team", team, TEAMS)
        costly = (each for each in self if each.turn == team and each.cost >= NOTICEABLE)
        return max(costly, key=lambda each: each.cost, default=None)

    def to_frame(self) -> DataFrame:
        rows = [
            (each.turn, str(each.step), each.chance, each.luck, each.cost, str(each.better or ""))
            for each in self
        ]
        return as_frame(rows, ["turn", "step", "chance", "luck", "cost", "better"])

    def __repr__(self) -> str:
        lines = (f"{t}: luck {self.luck(t):+.2f}, cost {self.cost(t):.2f}" for t in TEAMS)
        return "\n".join(lines)
