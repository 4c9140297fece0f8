"""The steps that a game is made of. `str(step)` is the notation."""

from dataclasses import dataclass, fields

from gobbitsch.game.terms import Face, Field, Spot


@dataclass(frozen=True, slots=True)
class Step:
    """A roll, a lot or a choice."""

    def __str__(self) -> str:
        words = [type(self).__name__.lower()]
        for part in fields(self):
            value = getattr(self, part.name)
            words += map(str, value) if isinstance(value, tuple) else [str(value)]
        return " ".join(words)


@dataclass(frozen=True, slots=True)
class Roll(Step):
    face: Face


@dataclass(frozen=True, slots=True)
class Lot(Step):
    """Chance picks one of the Squig's neighbours that show the same face."""

    field: Field


@dataclass(frozen=True, slots=True)
class Move(Step):
    """A goblin's move. With the wall as its target, the jump."""

    origin: Spot
    target: Spot


@dataclass(frozen=True, slots=True)
class Attack(Step):
    origin: Spot
    target: Field


@dataclass(frozen=True, slots=True)
class Pass(Step):
    pass


@dataclass(frozen=True, slots=True)
class Advance(Step):
    pass


@dataclass(frozen=True, slots=True)
class Stay(Step):
    pass


@dataclass(frozen=True, slots=True)
class Avoid(Step):
    """The colours on which an attack misses, ascending."""

    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Name(Step):
    """The colour of the enemy's wall for this turn."""

    face: Face
