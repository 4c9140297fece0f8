"""The die that a game is played with."""

from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction

from gobbitsch.game.terms import FACES, Face


@dataclass(frozen=True)
class Die:
    """Six equally likely sides, in ascending order. Several sides may show the same face.

    >>> Die((1, 2, 3, 4, 6, 6)).chance({5, 6})
    Fraction(1, 3)
    """

    sides: tuple[Face, ...] = FACES
    is_coloured: bool = False

    @property
    def faces(self) -> tuple[Face, ...]:
        """The different faces that can be rolled, in ascending order."""
        return tuple(dict.fromkeys(self.sides))

    @property
    def is_usual(self) -> bool:
        """Whether the die shows each of the six faces once."""
        return self.sides == FACES

    def chance(self, faces: Container[Face]) -> Fraction:
        """The chance that one roll shows one of these faces."""
        return Fraction(sum(side in faces for side in self.sides), len(self.sides))
