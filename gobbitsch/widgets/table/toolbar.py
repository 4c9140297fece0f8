"""The small buttons below the game."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from ipywidgets import Box

from gobbitsch.art import icons, marks
from gobbitsch.widgets.parts import PictureButton, show, switch_class
from gobbitsch.widgets.table.speed import PACES, Speed
from gobbitsch.words.translator import Words

Tool: TypeAlias = Literal["undo", "hint", "review", "chances", "lead", "speed", "new"]


class Toolbar(Box):  # type: ignore[misc]
    def __init__(self, _: Words, actions: dict[Tool, Callable[..., None]]) -> None:
        self._ = _
        looks = {
            "undo": (_("Undo"), icons.undo()),
            "hint": (_("Hint"), marks.bulb()),
            "review": (_("Look back"), icons.chart()),
            "chances": (_("Show the chances"), icons.pie()),
            "lead": (_("Who is ahead?"), icons.seesaw()),
            "speed": ("", None),
            "new": (_("New game"), icons.flag()),
        }
        self.buttons = {
            tool: PictureButton(f"gob-small gob-{tool}", action, *looks[tool])
            for tool, action in actions.items()
        }
        super().__init__(list(self.buttons.values()))
        self.add_class("gob-tools")

    def show_speed(self, speed: Speed) -> None:
        self.buttons["speed"].dress(self._(PACES[speed].label), PACES[speed].picture())

    def show_switch(self, tool: Tool, on: bool) -> None:
        switch_class(self.buttons[tool], "gob-chosen", on)

    def allow(self, *, undo: bool, hint: bool = False, review: bool = False) -> None:
        self.buttons["undo"].button.disabled = not undo
        self.buttons["hint"].button.disabled = not hint
        show(self.buttons["hint"], not review)
        show(self.buttons["review"], review)
