"""The board: a canvas, with see-through buttons on it for taps, scrolling and the keyboard."""

from collections.abc import Callable, Collection, Iterable, Mapping

from ipywidgets import Box, Button, DOMWidget

from gobbitsch.art import scene
from gobbitsch.art.board.lineup import GOAL, Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import Figure
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import Hint
from gobbitsch.game.edition import Edition
from gobbitsch.game.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Team, enemy_of
from gobbitsch.table.chances import Chances
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.offers import Control, Pick, act_of, candidates, open_acts
from gobbitsch.table.referee import Referee
from gobbitsch.table.resting import resting_figures
from gobbitsch.widgets.parts import html, lay_over, styled, switch_class
from gobbitsch.widgets.stage import Stage
from gobbitsch.widgets.table.coach_markup import danger_labels


class BoardView(Box):  # type: ignore[misc]
    def __init__(
        self,
        words: Translator,
        clicker: Callable[[Control], Callable[..., None]],
        *covers: DOMWidget,
    ) -> None:
        self._ = words
        self._clicker = clicker
        self._stage = Stage()
        self.buttons: dict[Control, Button] = {}
        self._labels, self._covers = html("gob-labels"), covers
        super().__init__([self._stage.canvas])
        self.add_class("gob-board")

    def set_up(self, edition: Edition) -> None:
        _, names = self._, Names(edition, self._)
        self.pitch = pitch = Pitch(edition)
        self._backdrop = backdrop(edition)
        self._in_use: dict[Control, None] = {}
        room = "(var(--gob-room) - var(--gob-less, 0px))"
        self.layout.width = f"min(100%, {room} * {pitch.box.width / pitch.box.height:.4f})"
        self._narrator = Narrator(edition, _)
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        for field in edition.board.fields:
            self._lay(field, pitch.field(field), self._narrator.field(field, lineup))
        for goblin in (Goblin(team, n) for team in TEAMS for n in range(edition.rules.goblins)):
            (x, y), size = pitch.wall_place(goblin)
            label = _("Goblin {number} of {team}").format(
                number=goblin.number + 1, team=names.team(goblin.team)
            )
            self._lay(
                goblin, scene.Box(x - 50 * size, y - 100 * size, 100 * size, 100 * size + 30), label
            )
        self._lay_goal("south")
        spots = [self.buttons[control] for control in self._in_use]
        self.children = [self._stage.canvas, *spots, self._labels, *self._covers]

    def draw(self, figures: Iterable[Figure]) -> None:
        self._stage.show(self._backdrop, figures)

    def describe(self, lineup: Lineup) -> None:
        for field in self.pitch.edition.board.fields:
            self.buttons[field].description = self._narrator.field(field, lineup)

    def show_rest(self, referee: Referee, chances: Chances | None, hint: Hint | None) -> None:
        now, offer, danger = referee.now, referee.offer(), chances.danger if chances else {}
        hinted = act_of(hint.step, now) if hint else None
        lit = Pick(hinted.goblin, hinted.target) if hinted else referee.pick
        self.draw(resting_figures(self.pitch, now, lit, danger))
        self.describe(now.lineup)
        if GOAL in offer:
            self._lay_goal(now.state.team)
        goblins = candidates(now, referee.pick)
        targets = set() if goblins or not offer else {act.target for act in open_acts(now, lit)}
        marks: dict[str, Collection[Control]] = {
            "target": targets,
            "candidate": goblins,
            "hinted": targets if hinted else (),
            "warned": [hint.keep_off] if hint and hint.keep_off else (),
        }
        self.allow(offer, marks, danger_labels(self.pitch, now.state.squig, danger, self._))

    def allow(
        self,
        controls: Collection[Control],
        marks: Mapping[str, Collection[Control]] | None = None,
        labels: str = "",
    ) -> None:
        """Let the players click on `controls`. `marks` name the classes that set some off."""
        self._labels.value = labels
        for control, button in self.buttons.items():
            button.disabled = control not in controls
            for mark in ("target", "candidate", "hinted", "warned"):
                switch_class(button, f"gob-{mark}", control in (marks or {}).get(mark, ()))

    def _lay_goal(self, team: Team) -> None:
        _ = self._
        self._lay(GOAL, self.pitch.wall(enemy_of(team)).inset(2), _("The other team’s wall"))

    def _lay(self, control: Control, area: scene.Box, label: str) -> None:
        if control not in self.buttons:
            name = "-".join(map(str, control)) if isinstance(control, Goblin) else control
            self.buttons[control] = styled(Button(disabled=True), f"gob-spot gob-spot-{name}")
            self.buttons[control].on_click(self._clicker(control))
        self._in_use[control] = None
        self.buttons[control].description = label
        lay_over(self.buttons[control], area, self.pitch.box)
