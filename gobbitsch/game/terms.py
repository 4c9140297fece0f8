"""The game's basic words: those of the notation, and the names of the colours."""

from typing import Final, Literal, TypeAlias

Face: TypeAlias = int
Field: TypeAlias = str
"""A column letter and a row number: "a1" is south's left corner."""
Spot: TypeAlias = str
"""A field, `WALL` or `MIDDLE`."""
Team: TypeAlias = Literal["south", "north"]
Mover: TypeAlias = Literal["south", "north", "squig"]
Victory: TypeAlias = Literal["goeffel", "last goblin"]

FACES: Final = (1, 2, 3, 4, 5, 6)
TEAMS: Final[tuple[Team, Team]] = ("south", "north")
VICTORIES: Final[tuple[Victory, Victory]] = ("goeffel", "last goblin")
WALL: Final = "wall"
MIDDLE: Final = "middle"
WALL_FACE: Final = 6
COLUMNS: Final = "abcdefgh"
SIZES: Final = range(3, 9)

CLASSIC_COLOURS: Final = ("red", "orange", "yellow", "green", "blue", "purple")

_OTHER_SPELLINGS: Final = {
    "red": "rot",
    "orange": "",
    "yellow": "gelb",
    "green": "grün gruen grun",
    "blue": "blau",
    "purple": "violet lila violett",
    "pink": "rosa",
    "brown": "braun",
    "turquoise": "türkis tuerkis",
    "grey": "gray grau",
    "white": "weiss",  # casefold() turns ß into ss
    "black": "schwarz",
}

COLOUR_NAMES: Final = {
    spelling: name
    for name, others in _OTHER_SPELLINGS.items()
    for spelling in (name, *others.split())
}
"""Every colour word that people may type, case-folded, with the colour's English name."""


def enemy_of(team: Team) -> Team:
    return "north" if team == "south" else "south"


def field_at(column: int, row: int) -> Field:
    """The field in a column and row that both count from 0, starting at a1."""
    return f"{COLUMNS[column]}{row + 1}"


def column_and_row(field: Field) -> tuple[int, int]:
    return COLUMNS.index(field[0]), int(field[1]) - 1


def fields_beside(field: Field, width: int, height: int) -> tuple[Field, ...]:
    """The fields that share an edge with this one on a board of this size, alphabetically."""
    column, row = column_and_row(field)
    steps = (column - 1, row), (column, row - 1), (column, row + 1), (column + 1, row)
    return tuple(field_at(c, r) for c, r in steps if 0 <= c < width and 0 <= r < height)
