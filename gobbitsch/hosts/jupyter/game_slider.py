"""A game in a notebook: its board, with a slider that steps through it."""

from typing import Any

from ipywidgets import HBox, Image, IntSlider, Label, Layout, Play, VBox, jslink

from gobbitsch.art.board.state_drawing import draw_state
from gobbitsch.base.translator import Translator
from gobbitsch.computer.games import Game
from gobbitsch.hosts.jupyter.bundles import bundle

_PACE = 700  # milliseconds a step


class GameSlider(VBox):  # type: ignore[misc]
    """A slider through a game, which shows each state and the step that was taken in it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._ = Translator()
        last = len(game.steps)
        self._image = Image(format="svg+xml", layout=Layout(width="360px", max_width="100%"))
        self._words = Label()
        slider = IntSlider(last, 0, last, layout=Layout(flex="1"))
        player = Play(last, min=0, max=last, interval=_PACE, show_repeat=False)
        jslink((player, "value"), (slider, "value"))
        slider.observe(lambda change: self._show(change["new"]), "value")
        self._show(last)
        controls = HBox([player, slider], layout=Layout(max_width="480px"))
        super().__init__([self._image, controls, self._words])

    def _show(self, number: int) -> None:
        game = self._game
        steps = game.steps[number : number + 1]
        drawing = draw_state(game.edition, game.states[number], self._, steps)
        self._image.value = drawing._repr_svg_().encode()
        self._words.value = f"game.steps[{number}]: {steps[0]}" if steps else repr(game)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return bundle(self, repr(self._game), bytes(self._image.value).decode())
