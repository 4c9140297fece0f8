"""The look of an edition: the die's colours, and the teams' names and colours."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from gobbitsch.base.checks import instance_of, one_of, plain
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.game.rules import RULES
from gobbitsch.game.terms import CLASSIC_COLOURS, COLOUR_NAMES, FACES, TEAMS, Face, Team

LONGEST_TITLE = 80
LONGEST_NAME = 30
LONGEST_GOBLIN_NAME = 16
MOST_GOBLINS = RULES["goblins"].values[-1]

# Without a face of its own, a goblin has one of the first eight, by its place in the team.
GOBLIN_FACES = (
    *("grin", "wink", "freckles", "fangs", "patch", "glasses", "laugh", "moustache"),
    *("lashes", "smile"),
)
HAIRSTYLES = ("bald", "plaits", "long", "curls", "bunches", "fringe", "beard")
HATS = ("cap", "helmet", "wizard", "toadstool", "pirate", "bow")
USUAL_HATS: dict[Team, str] = {"south": "cap", "north": "helmet"}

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
    """A team's name, colour and hat, and its goblins' names, faces and hair.

    Without a name, a team is called Chalk or Coal in the players' language.
    Without a colour and a hat, south has white caps and north black helmets.
    `goblins` are their names from the left, and `faces` and `hair` are in the same order.
    An empty text leaves that goblin as it usually is.
    """

    name: str = ""
    colour: str = ""
    goblins: tuple[str, ...] = ()
    hat: str = ""
    faces: tuple[str, ...] = ()
    hair: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", one_line(self.name, LONGEST_NAME, "name"))
        colour = "" if plain(self.colour) == "" else _colour(self.colour, "colour")
        object.__setattr__(self, "colour", colour)
        object.__setattr__(self, "hat", _word(self.hat, "hat", HATS))
        checks = {
            "goblins": partial(one_line, longest=LONGEST_GOBLIN_NAME),
            "faces": partial(_word, allowed=GOBLIN_FACES),
            "hair": partial(_word, allowed=HAIRSTYLES),
        }
        for key, check in checks.items():
            object.__setattr__(self, key, _for_each_goblin(getattr(self, key), key, check))

    def goblin(self, number: int) -> str:
        """The name of the goblin with this number, or "" if it has none."""
        return _item(self.goblins, number)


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
        for team, usual in zip(TEAMS, ("white", "black"), strict=True):
            own = instance_of(team, getattr(self, team), TeamLook)
            hat = "" if own.hat == USUAL_HATS[team] else own.hat
            object.__setattr__(self, team, replace(own, colour=own.colour or usual, hat=hat))
        if self.hat("south") == self.hat("north"):
            cause = N_("Both teams have the hat “{hat}”. Their hats must tell them apart.")
            raise EditionError(cause, hat=self.hat("south")).at(key="hat")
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

    def with_goblin(self, team: Team, number: int, part: str, value: str) -> "Look":
        """Change one goblin's entry in its team's `goblins`, `faces` or `hair`."""
        values = [_item(getattr(self.team(team), part), each) for each in range(MOST_GOBLINS)]
        values[number] = value
        return self.with_team(team, **{part: values})

    def hat(self, team: Team) -> str:
        return self.team(team).hat or USUAL_HATS[team]

    def face(self, team: Team, number: int) -> str:
        first = 0 if team == "south" else MOST_GOBLINS // 2
        return _item(self.team(team).faces, number) or GOBLIN_FACES[(first + number) % MOST_GOBLINS]

    def hair(self, team: Team, number: int) -> str:
        return _item(self.team(team).hair, number) or HAIRSTYLES[0]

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


def _item(values: tuple[str, ...], number: int) -> str:
    return values[number] if number < len(values) else ""


def _for_each_goblin(given: object, key: str, check: Callable[..., str]) -> tuple[str, ...]:
    values = plain(given)
    if not isinstance(values, list | tuple) or len(values) > MOST_GOBLINS:
        cause = N_("This must be a list of up to {count} names.")
        raise EditionError(cause, count=MOST_GOBLINS).at(key=key)
    checked = [check(value, key=key) for value in values]
    while checked and not checked[-1]:
        checked.pop()
    return tuple(checked)


def _word(text: object, key: str, allowed: tuple[str, ...]) -> str:
    """One of the allowed words, however it is capitalised, or "" for none."""
    word = one_line(text, LONGEST_NAME, key).casefold()
    return word and one_of(key, word, allowed)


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
