"""What speaks for and against a spot, in terms that a child can see. The coach reasons with it."""

from fractions import Fraction
from typing import NamedTuple

from gobbitsch import odds
from gobbitsch.game.events import GoeffelTaken
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Move, Step
from gobbitsch.game.terms import WALL, Field, Spot, enemy_of

_FAR = 3  # From so many steps away, the Squig is no worry yet.


class Walk(NamedTuple):
    here: Spot
    there: Field


def walk_of(state: State, step: Step) -> Walk | None:
    """From where to where a goblin walks with this step, or None if none walks onto a field."""
    if isinstance(step, Advance) and state.attack:
        return Walk(state.attack.origin, state.attack.target)
    if isinstance(step, Move) and step.target != WALL:
        return Walk(step.origin, step.target)
    return None


def attackers_of(state: State, spot: Spot) -> list[Spot]:
    """Where the other team's goblins stand that could attack a goblin there."""
    enemy = enemy_of(state.team)
    return [
        goblin
        for goblin in dict.fromkeys(state.goblins(enemy))
        if state.board.reach(enemy, goblin).get(spot) in state.rules.the_die.faces
    ]


class Prospects:
    """Rates spots for a goblin of the team that is to choose."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._board = state.board
        self._landings = odds.squig_lands(state)

    def takes_the_goeffel(self, step: Step) -> bool:
        return any(isinstance(event, GoeffelTaken) for event in self._state.events(step))

    def carries_on(self, walk: Walk | None) -> int:
        """1 if this walk brings the Göffel closer to the enemy's wall, -1 if further, else 0."""
        if not walk or walk.here != self._state.goeffel:
            return 0
        return self._board.progress(self._state.team, *walk)

    def danger(self, spot: Spot) -> Fraction:
        """The chance that the Squig lands there in its next turn."""
        return self._landings.get(spot, Fraction(0))

    def is_out_of_reach(self, spot: Spot) -> bool:
        return not attackers_of(self._state, spot)

    def has_prey(self, spot: Spot) -> bool:
        """Whether a goblin could attack from there."""
        state = self._state
        reach = self._board.reach(state.team, spot)
        enemies = state.goblins(enemy_of(state.team))
        return any(reach.get(enemy) in state.rules.the_die.faces for enemy in enemies)

    def is_sheltered(self, spot: Spot) -> bool:
        """Whether the Squig can never get there."""
        return spot not in self._board.squig_range(self._state.squig)

    def head_start(self, spot: Spot) -> int:
        """How many steps away the Squig is, up to the distance at which that stops mattering."""
        if self.is_sheltered(spot):
            return _FAR
        squig = self._state.squig
        reached = set(self._board.squig_neighbours(squig))
        for steps in range(1, _FAR):
            if spot in reached:
                return steps
            reached = {far for near in reached for far in self._board.squig_neighbours(near)}
        return _FAR

    def nearness_to_goeffel(self, spot: Spot) -> int:
        """The steps from there to the Göffel, as a negative number, so that more is better."""
        goeffel = self._state.goeffel
        if spot != WALL:
            return -self._board.distance(goeffel, spot)
        entries = self._board.wall_neighbours(self._state.team)
        return max(map(self.nearness_to_goeffel, entries)) - 1
