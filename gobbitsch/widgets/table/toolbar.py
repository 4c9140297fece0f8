"""The small buttons below the game. "More" turns to a second row of them."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from ipywidgets import Box

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.table.speed import PACES, Speed
from gobbitsch.widgets.parts import PictureButton, html, show, switch_class

Tool: TypeAlias = Literal[
    "undo", "hint", "review", "chances", "rules", "sound", "new", "lead", "speed", "aloud", "more"
]
_SWITCHES: tuple[Tool, ...] = ("chances", "rules", "lead", "aloud", "more")
_SECOND_ROW: tuple[Tool, ...] = ("review", "lead", "speed", "aloud")


class Toolbar(Box):  # type: ignore[misc]
    def __init__(self, _: Translator, actions: dict[Tool, Callable[..., None]]) -> None:
        self._ = _
        looks: dict[Tool, tuple[str, Picture | None]] = {
            "undo": (_("Undo"), icons.undo()),
            "hint": (_("Hint"), marks.bulb()),
            "review": (_("Look back"), tool_icons.chart()),
            "chances": (_("Show the chances"), icons.pie()),
            "rules": (_("Rules"), tool_icons.book()),
            "sound": ("", None),
            "new": (_("New game"), tool_icons.flag()),
            "lead": (_("Who is ahead?"), tool_icons.seesaw()),
            "speed": ("", None),
            "aloud": (_("Read aloud"), tool_icons.speech_bubble()),
            "more": (_("More"), tool_icons.dots()),
        }
        self.buttons = {
            tool: PictureButton(
                f"gob-small gob-{tool}" + " gob-switch" * (tool in _SWITCHES), actions[tool], *look
            )
            for tool, look in looks.items()
        }
        self.download = html("gob-small gob-save")
        self.shows_more = self._game_is_over = False
        *tools, more = self.buttons.values()
        super().__init__([*tools, self.download, more])
        self.add_class("gob-tools")
        self._show_row()

    def turn(self, *, more: bool) -> None:
        self.shows_more = more
        self.show_switch("more", more)
        self._show_row()

    def show_speed(self, speed: Speed) -> None:
        self.buttons["speed"].dress(self._(PACES[speed].label), PACES[speed].picture())

    def show_sound(self, *, on: bool) -> None:
        _ = self._
        label = _("Sound: on") if on else _("Sound: off")
        self.buttons["sound"].dress(label, tool_icons.loudspeaker(on=on))

    def show_switch(self, tool: Tool, on: bool) -> None:
        switch_class(self.buttons[tool], "gob-chosen", on)

    def allow(
        self, *, undo: bool, hint: bool = False, review: bool = False, over: bool = False
    ) -> None:
        self.buttons["undo"].button.disabled = not undo
        self.buttons["hint"].button.disabled = not hint
        self.buttons["review"].button.disabled = not review
        self._game_is_over = over
        self._show_row()

    def _show_row(self) -> None:
        visible = {tool: (tool in _SECOND_ROW) == self.shows_more for tool in self.buttons}
        visible["more"] = True
        if self._game_is_over:
            visible["hint"], visible["review"] = False, True
        for tool, button in self.buttons.items():
            show(button, visible[tool])
        show(self.download, self.shows_more)
