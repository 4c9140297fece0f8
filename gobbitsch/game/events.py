"""What a step brings about. Narration and animation read these instead of the rules."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gobbitsch.game.terms import Face, Field, Mover, Spot, Team, Victory

Obstacle: TypeAlias = Literal["out of reach", "own goblin", "squig"]
Purpose: TypeAlias = Literal["move", "attack", "jump"]


@dataclass(frozen=True)
class Rolled:
    """A throw is complete: one die, or all three of the quick game."""

    mover: Mover
    faces: tuple[Face, ...]
    purpose: Purpose


@dataclass(frozen=True)
class Unusable:
    """A roll leads nowhere. `tries` are left."""

    mover: Mover
    face: Face
    obstacle: Obstacle
    tries: int


@dataclass(frozen=True)
class DiceLeftOver:
    """In the quick game, none of the remaining dice is usable."""

    team: Team
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class TurnLost:
    """The turn ends without a usable roll."""

    mover: Mover


@dataclass(frozen=True)
class Passed:
    team: Team


@dataclass(frozen=True)
class Moved:
    """A goblin walks, or advances after a hit."""

    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Attacked:
    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Hit:
    """`team` knocks out the enemy on `target`."""

    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Missed:
    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Stayed:
    team: Team


@dataclass(frozen=True)
class WallNamed:
    team: Team
    face: Face


@dataclass(frozen=True)
class GoeffelTaken:
    """The goblin on `field` has the Göffel now."""

    team: Team
    field: Field


@dataclass(frozen=True)
class GoeffelDropped:
    field: Field


@dataclass(frozen=True)
class Jumped:
    team: Team
    origin: Field


@dataclass(frozen=True)
class JumpMissed:
    """The extra roll of `separate_jump` didn't show the wall's face."""

    team: Team


@dataclass(frozen=True)
class LotNeeded:
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class SquigMoved:
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Eaten:
    """The Squig eats a goblin of `team`."""

    team: Team
    field: Field


@dataclass(frozen=True)
class Won:
    team: Team
    by: Victory


Event: TypeAlias = (
    Rolled
    | Unusable
    | DiceLeftOver
    | TurnLost
    | Passed
    | Moved
    | Attacked
    | Hit
    | Missed
    | Stayed
    | WallNamed
    | GoeffelTaken
    | GoeffelDropped
    | Jumped
    | JumpMissed
    | LotNeeded
    | SquigMoved
    | Eaten
    | Won
)
