"""The table's choices in the address, as far as several of its screens need them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

TableView: TypeAlias = Literal["game", "start", "games", "look-back"]


@dataclass(frozen=True)
class TableChoices:
    """`game` is a saved game's name, or one of the words in `game_finding.py`."""

    game: str | None = None
    view: TableView = "game"


@dataclass(frozen=True)
class PlayModes:
    """These can change at any time, and are no part of a game."""

    brisk: bool = False
    face_to_face: bool = False


@dataclass(frozen=True)
class CoachChoices:
    """Whether the table shows the chances, and who is ahead. They last from game to game."""

    chances: bool = False
    lead: bool = False


@dataclass(frozen=True)
class Overlays:
    """The sheets that lie over a game. `rules` is a page of the rule book."""

    rules: str = ""
    more: bool = False
