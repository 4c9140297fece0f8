"""The choices in the address that several of the table's screens share."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

TableView: TypeAlias = Literal["game", "start", "games", "look-back"]


@dataclass(frozen=True)
class TableChoices:
    """`game` is a saved game's name, or a word such as "new" from `game_finding.py`.

    With `again`, the match after that game is set up. It has no step yet, and so no file.
    """

    game: str | None = None
    view: TableView = "game"
    again: bool = False


@dataclass(frozen=True)
class PlayModes:
    """These settings can change during a game, and are not saved with it."""

    brisk: bool = False
    face_to_face: bool = False


@dataclass(frozen=True)
class CoachChoices:
    """Whether the table shows the chances, and who is ahead. They last from game to game."""

    chances: bool = False
    lead: bool = False


@dataclass(frozen=True)
class Overlays:
    """Which dialog lies over the game: a page of the rule book, or the tools under "More"."""

    rules: str = ""
    more: bool = False
