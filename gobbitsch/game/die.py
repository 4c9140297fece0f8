"""The die that a game is played with."""

from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from gobbitsch.game.steps import Roll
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

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        """One roll for each side, so that all of them are equally likely."""
        return tuple(map(Roll, self.sides))

    @cached_property
    def different_rolls(self) -> tuple[Roll, ...]:
        """One roll for each face. They are the objects in `rolls`, which compare fastest."""
        return tuple(dict.fromkeys(self.rolls))

    def chance(self, faces: Container[Face]) -> Fraction:
        """The chance that one roll shows one of these faces."""
        return Fraction(sum(side in faces for side in self.sides), len(self.sides))
