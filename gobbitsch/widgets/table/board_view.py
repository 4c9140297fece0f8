"""The board: a canvas, with see-through buttons on it for taps, scrolling and the keyboard."""

from collections.abc import Callable, Collection, Iterable

from ipywidgets import Box, Button

from gobbitsch.art import scene
from gobbitsch.art.figures import Figure
from gobbitsch.art.lineup import GOAL, Goblin
from gobbitsch.art.pitch import Pitch, backdrop
from gobbitsch.edition.edition import Edition
from gobbitsch.edition.names import Names
from gobbitsch.game.terms import TEAMS, Team, enemy_of
from gobbitsch.widgets.parts import styled, switch_class
from gobbitsch.widgets.stage import Stage
from gobbitsch.widgets.table.offers import Control
from gobbitsch.words.translator import Words


class BoardView(Box):  # type: ignore[misc]
    def __init__(self, words: Words, clicker: Callable[[Control], Callable[..., None]]) -> None:
        self._ = words
        self._clicker = clicker
        self._stage = Stage()
        self.buttons: dict[Control, Button] = {}
        super().__init__([self._stage.canvas])
        self.add_class("gob-board")

    def set_up(self, edition: Edition) -> None:
        _, names = self._, Names(edition, self._)
        self.pitch = pitch = Pitch(edition)
        self._backdrop = backdrop(edition)
        self.layout.width = f"min(100%, var(--gob-room) * {pitch.box.width / pitch.box.height:.4f})"
        for field in edition.board.fields:
            label = _("Field {field}: {face}").format(
                field=field, face=names.face(edition.board[field])
            )
            self._lay(field, pitch.field(field), label)
        for goblin in (Goblin(team, n) for team in TEAMS for n in range(edition.rules.goblins)):
            (x, y), size = pitch.wall_place(goblin)
            label = _("Goblin {number} of {team}").format(
                number=goblin.number + 1, team=names.team(goblin.team)
            )
            self._lay(
                goblin, scene.Box(x - 50 * size, y - 100 * size, 100 * size, 100 * size + 30), label
            )
        self._lay_goal("south")
        self.children = [self._stage.canvas, *self.buttons.values()]

    def draw(self, figures: Iterable[Figure]) -> None:
        self._stage.show(self._backdrop, figures)

    def allow(
        self, controls: Collection[Control], targets: Collection[Control] = (), team: Team = "south"
    ) -> None:
        """Let `team` click on `controls`. `targets` pulse."""
        if GOAL in controls:
            self._lay_goal(team)
        for control, button in self.buttons.items():
            button.disabled = control not in controls
            switch_class(button, "gob-target", control in targets)

    def _lay_goal(self, team: Team) -> None:
        _ = self._
        self._lay(GOAL, self.pitch.wall(enemy_of(team)).inset(2), _("The other team’s wall"))

    def _lay(self, control: Control, area: scene.Box, label: str) -> None:
        if control not in self.buttons:
            name = "-".join(map(str, control)) if isinstance(control, Goblin) else control
            self.buttons[control] = styled(Button(disabled=True), f"gob-spot gob-spot-{name}")
            self.buttons[control].on_click(self._clicker(control))
        button, whole = self.buttons[control], self.pitch.box
        button.description = label
        with button.layout.hold_sync():
            button.layout.left = f"{(area.x - whole.x) / whole.width:.3%}"
            button.layout.top = f"{(area.y - whole.y) / whole.height:.3%}"
            button.layout.width = f"{area.width / whole.width:.3%}"
            button.layout.height = f"{area.height / whole.height:.3%}"
