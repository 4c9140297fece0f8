"""Looks back at a game, and keeps luck apart from skill.

A throw's luck is the win chance after it, less the mean over all throws that could have come. So
luck averages 0. A choice's cost is how much more win chance the best option would have given.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.computer.champion import ranked_options
from gobbitsch.computer.win_chance import chance_of, distinct_options, win_chances
from gobbitsch.game.consequences import ends_a_round
from gobbitsch.game.phase import CHANCE, Phase
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.state import State
from gobbitsch.game.steps import Roll, Step
from gobbitsch.game.terms import Team

NOTICEABLE = 0.01  # A smaller cost is within the error of the estimated win chance.


@dataclass(frozen=True)
class Point:
    """One throw or choice in a game. The win chance and the luck are seen from south's side."""

    state: State  # before it
    steps: tuple[Step, ...]
    round: int
    chance: float  # after it
    luck: float = 0.0
    cost: float = 0.0
    better: Step | None = None


@dataclass(frozen=True)
class Review:
    """`at_first` is south's win chance before the first of the `points`."""

    at_first: float
    points: tuple[Point, ...]

    def luck(self, team: Team) -> float:
        return sum(point.luck for point in self.points) * (1 if team == "south" else -1)

    def cost(self, team: Team) -> float:
        return sum(point.cost for point in self.points if point.state.turn == team)

    @property
    def luckiest(self) -> Point:
        return max(self.points, key=lambda point: abs(point.luck))

    @property
    def costliest(self) -> Point | None:
        worst = max(self.points, key=lambda point: point.cost)
        return worst if worst.cost >= NOTICEABLE else None


def review(start: State, steps: Sequence[Step]) -> Review:
    points = []
    state = start
    rounds = 1
    done = 0
    while done < len(steps):
        three_dice = state.rules.quick and state.phase is Phase.ROLL and not state.dice
        taken = tuple(steps[done : done + (QUICK_DICE if three_dice else 1)])
        points.append(_point(state, taken, rounds))
        before = state
        for step in taken:
            state = state.play(step)
        rounds += ends_a_round(before, state)
        done += len(taken)
    return Review(win_chances(start).now, tuple(points))


def _point(state: State, steps: tuple[Step, ...], rounds: int) -> Point:
    seen = win_chances(state)
    if state.phase in CHANCE:
        faces = tuple(sorted(step.face for step in steps if isinstance(step, Roll)))
        chance = seen.after_three_dice.get(faces, seen.after[steps[0]])
        return Point(state, steps, rounds, chance, luck=chance - seen.now)
    if len(distinct_options(state)) == 1:
        return Point(state, steps, rounds, seen.now)
    chance = seen.after[steps[0]]
    best = ranked_options(state)[0]
    cost = max(0.0, chance_of(state.team, seen.after[best]) - chance_of(state.team, chance))
    return Point(state, steps, rounds, chance, cost=cost, better=best if cost else None)
