"""What a step brings about. Narration and animation read these instead of the rules."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from gobbitsch.game.terms import Face, Field, Mover, Spot, Team, Victory

Obstacle: TypeAlias = Literal["out of reach", "own goblin", "squig"]
Purpose: TypeAlias = Literal["move", "attack", "jump"]


class _Named:
    @property
    def kind(self) -> str:
        """
        >>> GoeffelDropped("b2").kind
        'goeffel dropped'
        """
        return re.sub(r"\B(?=[A-Z])", " ", type(self).__name__).lower()


@dataclass(frozen=True)
class Rolled(_Named):
    """A throw is complete: one die, or all three of the quick game."""

    mover: Mover
    faces: tuple[Face, ...]
    purpose: Purpose


@dataclass(frozen=True)
class Unusable(_Named):
    """A roll can't be used. `tries` is the number of tries that are left."""

    mover: Mover
    face: Face
    obstacle: Obstacle
    tries: int


@dataclass(frozen=True)
class DiceLeftOver(_Named):
    """In the quick game, none of the remaining dice is usable."""

    team: Team
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class TurnLost(_Named):
    """The turn ends without a usable roll."""

    mover: Mover


@dataclass(frozen=True)
class Passed(_Named):
    team: Team


@dataclass(frozen=True)
class Moved(_Named):
    """A goblin walks, or advances after a hit."""

    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Attacked(_Named):
    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Hit(_Named):
    """`team` knocks out the enemy on `target`."""

    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Missed(_Named):
    team: Team
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Stayed(_Named):
    team: Team


@dataclass(frozen=True)
class WallNamed(_Named):
    team: Team
    face: Face


@dataclass(frozen=True)
class GoeffelTaken(_Named):
    """The goblin on `field` has the Göffel now."""

    team: Team
    field: Field


@dataclass(frozen=True)
class GoeffelDropped(_Named):
    field: Field


@dataclass(frozen=True)
class Jumped(_Named):
    team: Team
    origin: Field


@dataclass(frozen=True)
class JumpMissed(_Named):
    """The extra roll of `separate_jump` didn't show the wall's face."""

    team: Team


@dataclass(frozen=True)
class LotNeeded(_Named):
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class SquigMoved(_Named):
    origin: Spot
    target: Field


@dataclass(frozen=True)
class Eaten(_Named):
    """The Squig eats a goblin of `team`."""

    team: Team
    field: Field


@dataclass(frozen=True)
class Won(_Named):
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
