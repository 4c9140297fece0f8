"""The table, and next door the first lesson, to which the end of a game leads."""

from collections.abc import Mapping
from functools import partial

from ipywidgets import Box

from gobbitsch.art.figures import icons
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player
from gobbitsch.game.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.table.speed import Speed
from gobbitsch.widgets.classroom.classroom import Classroom
from gobbitsch.widgets.parts import PictureButton, show
from gobbitsch.widgets.table.table import Table


class Playroom(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.play` returns. Of its attributes, only `state` is public."""

    def __init__(
        self,
        edition: Edition,
        _: Translator,
        seed: int | None,
        speed: Speed,
        players: Mapping[Team, Player],
    ) -> None:
        self._, self._edition = _, edition
        self._table = Table(edition, _, seed, speed, players, on_lesson=self._open_lesson)
        self._lesson: Classroom | None = None
        super().__init__([self._table])
        self.add_class("gob-playroom")

    @property
    def state(self) -> State | None:
        """The game's state, or None before the first game."""
        return self._table.state

    def offer(self, edition: Edition) -> None:
        self._table.offer(edition)
        self._show(lesson=False)

    def _open_lesson(self) -> None:
        _ = self._
        if not self._lesson:
            leave = partial(self._show, lesson=False)
            back = PictureButton(
                "gob-tool gob-onwards gob-return", leave, _("Back to the game"), icons.undo()
            )
            self._lesson = Classroom(lesson_for(1, self._edition, _, USUAL_PAIRS), _, None, back)
            self.children = [self._table, self._lesson]
        self._show(lesson=True)

    def _show(self, *_: object, lesson: bool) -> None:
        show(self._table, not lesson)
        if self._lesson:
            show(self._lesson, lesson)
