"""Puzzles without an end, for any edition, in the level that a child picks."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from gobbitsch.game.editions.edition import Edition
from gobbitsch.goeffel_cup.screens.puzzle import PuzzleScreen
from gobbitsch.puzzling.dealing import deal, levels_for
from gobbitsch.puzzling.pictures import level_picture
from gobbitsch.puzzling.puzzle import Level
from gobbitsch.puzzling.wording import LEVEL_NAMES
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, SwitchingScreen, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class BookChoices:
    level: Annotated[int, range(1, len(Level) + 1)] = 1
    number: int = 0
    seed: int | None = None


class PuzzleBookScreen(SwitchingScreen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        edition: Edition,
        seed: int | None = None,
        way_back: Buttons = (),
    ) -> None:
        """Without a `seed`, it draws one and keeps it in the address."""
        super().__init__(services, url)
        self._edition = edition
        self._way_back = way_back
        self._choices = url.state(BookChoices())
        if seed is None and self._choices.now.seed is None:
            self._choices.set(seed=secrets.randbelow(10**6))
        self._seed = seed if seed is not None else self._choices.value("seed")
        self._levels = levels_for(edition)
        self.open_inner()

    @property
    def title(self) -> str:
        return self._("Puzzles")

    @property
    def _level(self) -> Level:
        asked = Level(self._choices.now.level)
        return asked if asked in self._levels else self._levels[0]

    def view(self) -> View:
        return self.inner.view()

    def wanted_inner(self) -> str:
        return f"{self._level} {self._choices.now.number}"

    def make_inner(self, name: str) -> Screen:
        own = self.url.within("puzzle")
        if self.inner_name:
            own.clear()
        number = self._choices.now.number
        puzzle = deal(self._edition, self._level, self._seed, number)
        onwards = self._choices.choose(number=number + 1)
        return PuzzleScreen(self.services, own, puzzle, self._bar, onwards)

    def _bar(self) -> Buttons:
        levels = (
            Button(
                self._(LEVEL_NAMES[level]),
                self._choices.choose(level=level.value),
                level_picture(self._edition, level),
                pressed=level is self._level,
            )
            for level in self._levels
        )
        return (*self._way_back, *levels)
