"""The steps that a game is made of. `str(step)` is the notation."""

from dataclasses import dataclass
from typing import TypeAlias

from gobbitsch.game.terms import Face, Field, Spot


@dataclass(frozen=True, slots=True, eq=False)
class _Written:
    """The base of all steps. A step equals its text in the notation.

    >>> Move("wall", "c1") == "move wall c1"
    True
    """

    @property
    def kind(self) -> str:
        """The first word of its text."""
        return type(self).__name__.lower()

    def __str__(self) -> str:
        return self.kind

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, _Written | str) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True, slots=True, eq=False)
class Roll(_Written):
    face: Face

    def __str__(self) -> str:
        return f"roll {self.face}"


@dataclass(frozen=True, slots=True, eq=False)
class Lot(_Written):
    """Chance picks one of the Squig's neighbours that show the same face."""

    field: Field

    def __str__(self) -> str:
        return f"lot {self.field}"


@dataclass(frozen=True, slots=True, eq=False)
class Move(_Written):
    """A goblin's move. If its target is the wall, it is the winning jump."""

    origin: Spot
    target: Spot

    def __str__(self) -> str:
        return f"move {self.origin} {self.target}"


@dataclass(frozen=True, slots=True, eq=False)
class Attack(_Written):
    origin: Spot
    target: Field

    def __str__(self) -> str:
        return f"attack {self.origin} {self.target}"


@dataclass(frozen=True, slots=True, eq=False)
class Pass(_Written):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class Advance(_Written):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class Stay(_Written):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class Avoid(_Written):
    """The colours on which an attack misses, ascending."""

    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return " ".join(["avoid", *map(str, self.faces)])


@dataclass(frozen=True, slots=True, eq=False)
class Name(_Written):
    """The colour of the enemy's wall for this turn."""

    face: Face

    def __str__(self) -> str:
        return f"name {self.face}"


Step: TypeAlias = Roll | Lot | Move | Attack | Pass | Advance | Stay | Avoid | Name
