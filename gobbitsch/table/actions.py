"""The actions at the table that do more than change a choice in the address."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.saves.games import LARGEST_GAME_FILE
from gobbitsch.table.session.offers import Control
from gobbitsch.ui.actions import Action, TextAction, Upload


@dataclass(frozen=True)
class Begin(Action):
    pass


@dataclass(frozen=True)
class Learn(Action):
    pass


@dataclass(frozen=True)
class GoOn(Action):
    game: str


@dataclass(frozen=True)
class LookBackOn(Action):
    game: str


@dataclass(frozen=True)
class TryAgain(Action):
    pass


@dataclass(frozen=True)
class OpenGame(Upload):
    limit: ClassVar[int] = LARGEST_GAME_FILE


@dataclass(frozen=True)
class AnswerDamage(Action):
    play_on: bool


@dataclass(frozen=True)
class Tap(Action):
    control: Control


@dataclass(frozen=True)
class Drag(TextAction):
    limit: ClassVar[int] = 40
    control: Control


@dataclass(frozen=True)
class Hurry(Action):
    pass


@dataclass(frozen=True)
class TakeBack(Action):
    pass


@dataclass(frozen=True)
class AnswerUndo(Action):
    is_sure: bool


@dataclass(frozen=True)
class AskForHint(Action):
    pass


@dataclass(frozen=True)
class DownloadGame(Action):
    pass


@dataclass(frozen=True)
class Slide(TextAction):
    limit: ClassVar[int] = 10
