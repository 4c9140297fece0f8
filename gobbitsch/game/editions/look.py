"""The look of an edition: the die's colours, and the teams' names and colours."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Any

from gobbitsch.base.errors import N_, GobbitschError, instance_of, plain
from gobbitsch.game.colour_names import CLASSIC_COLOURS, COLOUR_NAMES
from gobbitsch.game.rules import RULES
from gobbitsch.game.terms import FACES, Face, Team

LONGEST_TITLE = 80
LONGEST_NAME = 30
LONGEST_GOBLIN_NAME = 16
MOST_GOBLINS = RULES["goblins"].values[-1]

# The first six stay apart under all three kinds of colour blindness.
PAINTS = {
    "red": "#c8102e",
    "orange": "#f7941d",
    "yellow": "#ffe433",
    "green": "#2fb58a",
    "blue": "#1e78dc",
    "purple": "#55207a",
    "pink": "#f48fc0",
    "brown": "#8a5a33",
    "turquoise": "#3fd0dc",
    "grey": "#9a9ca3",
    "white": "#fbfaf4",
    "black": "#3a3a46",
}

PRESETS = {  # colour dice that are common in toy boxes
    N_("Rainbow"): CLASSIC_COLOURS,
    N_("With white"): ("red", "orange", "yellow", "green", "blue", "white"),
    N_("Black and white"): ("red", "white", "yellow", "green", "blue", "black"),
    N_("With pink"): ("red", "pink", "yellow", "green", "blue", "purple"),
}


class EditionError(GobbitschError):
    """An edition, or its file, with a part that can't be used."""


@dataclass(frozen=True, kw_only=True)
class TeamLook:
    """A team's name and colour, and its goblins' names.

    Without a name, a team is called Chalk or Coal in the players' language.
    Without a colour, south is white and north black. `goblins` are their names, from the left.
    """

    name: str = ""
    colour: str = ""
    goblins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", one_line(self.name, LONGEST_NAME, "name"))
        colour = "" if plain(self.colour) == "" else _colour(self.colour, "colour")
        object.__setattr__(self, "colour", colour)
        goblins = plain(self.goblins)
        if not isinstance(goblins, list | tuple) or len(goblins) > MOST_GOBLINS:
            cause = N_("This must be a list of up to {count} names.")
            raise EditionError(cause, count=MOST_GOBLINS).at(key="goblins")
        names = [one_line(name, LONGEST_GOBLIN_NAME, "goblins") for name in goblins]
        while names and not names[-1]:
            names.pop()
        object.__setattr__(self, "goblins", tuple(names))

    def goblin(self, number: int) -> str:
        """The name of the goblin with this number, or "" if it has none."""
        return self.goblins[number] if number < len(self.goblins) else ""


@dataclass(frozen=True, kw_only=True)
class Look:
    """Colours are names or `#hex`. `colours` are those of the faces 1 to 6.

    `squig` is the Squig's own name, if it has one.
    """

    colours: tuple[str, ...] = CLASSIC_COLOURS
    south: TeamLook = field(default_factory=TeamLook)
    north: TeamLook = field(default_factory=TeamLook)
    squig: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "squig", one_line(self.squig, LONGEST_GOBLIN_NAME, "squig"))
        for team, usual in (("south", "white"), ("north", "black")):
            own = instance_of(team, getattr(self, team), TeamLook)
            object.__setattr__(self, team, replace(own, colour=own.colour or usual))
        given = plain(self.colours)
        if not isinstance(given, list | tuple) or len(given) != len(FACES):
            cause = N_("This must be a list of six colours, one for each face.")
            raise EditionError(cause).at(key="colours")
        colours = tuple(_colour(colour, "colours") for colour in given)
        paints = [paint(colour) for colour in colours]
        for colour in colours:
            if paints.count(paint(colour)) > 1:
                cause = N_("Two faces have the colour “{colour}”.")
                raise EditionError(cause, colour=colour).at(key="colours")
        object.__setattr__(self, "colours", colours)

    def team(self, team: Team) -> TeamLook:
        return self.south if team == "south" else self.north

    def with_team(self, team: Team, **changes: Any) -> "Look":
        changed = replace(self.team(team), **changes)
        return replace(self, south=changed) if team == "south" else replace(self, north=changed)

    def face_paint(self, face: Face) -> str:
        return paint(self.colours[face - 1])

    def team_paint(self, team: Team) -> str:
        return paint(self.team(team).colour)


def paint(colour: str) -> str:
    """A look's colour as `#rrggbb`."""
    return PAINTS.get(colour, colour)


def one_line(text: object, longest: int, key: str) -> str:
    """A title or name, with its white space tidied and its accents joined to their letters."""
    if not isinstance(text, str):
        cause = N_("This must be text in quotation marks, not {value}.")
        raise EditionError(cause, value=repr(text)).at(key=key)
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > longest:
        cause = N_("This is too long: {count} characters, and the limit is {limit}.")
        raise EditionError(cause, count=len(line), limit=longest).at(key=key)
    for character in line:
        if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff":
            cause = N_("This holds the control character U+{code}.")
            raise EditionError(cause, code=f"{ord(character):04X}").at(key=key)
    return line


def _colour(colour: object, key: str) -> str:
    typed = unicodedata.normalize("NFC", str(colour)).strip().casefold()
    if typed in COLOUR_NAMES:
        return COLOUR_NAMES[typed]
    if re.fullmatch(r"#[0-9a-f]{6}", typed):
        return typed
    if re.fullmatch(r"#[0-9a-f]{3}", typed):
        return "#" + "".join(digit * 2 for digit in typed[1:])
    cause = N_("“{colour}” is no colour. Write a name such as red, or a code such as #c8102e.")
    raise EditionError(cause, colour=colour).at(key=key).suggesting(typed, COLOUR_NAMES)


CLASSIC_LOOK = Look()
