"""The small parts that all our widgets are built from."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import Generic, TypeVar

from ipywidgets import HTML, Box, Button, DOMWidget

from gobbitsch.art import scene
from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.art.svg import data_url
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition, with_rules
from gobbitsch.game.rules import Die
from gobbitsch.printing.options import Paper

T = TypeVar("T")


@lru_cache(maxsize=256)
def image(picture: Picture, alt: str = "", css: str = "") -> str:
    return f'<img class="{css}" alt="{escape(alt)}" decoding="sync" src="{data_url(picture)}">'


def styled(widget: DOMWidget, css: str) -> DOMWidget:
    for name in css.split():
        widget.add_class(name)
    return widget


def box(css: str, *children: DOMWidget) -> Box:
    return styled(Box(children), css)


def html(css: str, markup: str = "") -> HTML:
    return styled(HTML(markup), css)


def switch_class(widget: DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def show(widget: DOMWidget, visible: bool) -> None:
    switch_class(widget, "gob-hidden", not visible)


def lay_over(button: DOMWidget, area: scene.Box, whole: scene.Box) -> None:
    """Place a see-through button on a part of a picture."""
    with button.layout.hold_sync():
        button.layout.left = f"{(area.x - whole.x) / whole.width:.3%}"
        button.layout.top = f"{(area.y - whole.y) / whole.height:.3%}"
        button.layout.width = f"{area.width / whole.width:.3%}"
        button.layout.height = f"{area.height / whole.height:.3%}"


class PictureButton(Box):  # type: ignore[misc]
    """A real button, with a picture lying on it."""

    def __init__(
        self,
        css: str,
        on_click: Callable[..., None],
        label: str = "",
        picture: Picture | None = None,
    ) -> None:
        self.button, self._picture = Button(), html("gob-picture")
        super().__init__([self.button, self._picture])
        styled(self, f"gob-button {css}")
        self.button.on_click(on_click)
        self.dress(label, picture)

    def dress(self, label: str, picture: Picture | None) -> None:
        self.button.description = label
        self._picture.value = image(picture) if picture else ""


def button(
    css: str, on_click: Callable[..., None], label: str, picture: Picture | None
) -> PictureButton:
    """Without a picture, its words get the whole width."""
    return PictureButton(css + " gob-wordy" * (picture is None), on_click, label, picture)


class Choice(Box, Generic[T]):  # type: ignore[misc]
    """Picture buttons of which one is chosen."""

    def __init__(
        self,
        options: Mapping[T, tuple[str, Picture | None]],
        chosen: T,
        on_change: Callable[..., None],
        css: str = "",
    ) -> None:
        def chooser(value: T) -> Callable[..., None]:
            def choose(*_: object) -> None:
                self.choose(value)
                on_change()

            return choose

        self.buttons = {
            value: PictureButton("gob-option", chooser(value), *look)
            for value, look in options.items()
        }
        super().__init__(list(self.buttons.values()))
        styled(self, f"gob-choice {css}")
        self.choose(chosen)

    def choose(self, chosen: T) -> None:
        self.chosen = chosen
        for value, button in self.buttons.items():
            switch_class(button, "gob-chosen", value == chosen)


class Ticks(Box, Generic[T]):  # type: ignore[misc]
    """Picture buttons of which any number are ticked."""

    def __init__(
        self,
        options: Mapping[T, tuple[str, Picture]],
        ticked: Iterable[T],
        on_change: Callable[..., None],
    ) -> None:
        def toggler(value: T) -> Callable[..., None]:
            def toggle(*_: object) -> None:
                self.tick(self.ticked ^ {value})
                on_change()

            return toggle

        self.buttons = {
            value: PictureButton("gob-tile", toggler(value), *look)
            for value, look in options.items()
        }
        super().__init__(list(self.buttons.values()))
        self.add_class("gob-ticks")
        self.tick(ticked)

    def tick(self, values: Iterable[T]) -> None:
        self.ticked = set(values)
        for value, button in self.buttons.items():
            switch_class(button, "gob-chosen", value in self.ticked)


def die_choice(edition: Edition, _: Translator, on_change: Callable[..., None]) -> Choice[Die]:
    labels: dict[Die, str] = {"numbers": _("Numbers"), "colours": _("Colours")}
    options = {
        die: (label, icons.two_faces(with_rules(edition, die=die))) for die, label in labels.items()
    }
    return Choice(options, edition.rules.die, on_change)


def paper_choice(on_change: Callable[..., None]) -> Choice[Paper]:
    return Choice[Paper](
        {"a4": ("A4", None), "letter": ("Letter", None)}, "a4", on_change, "gob-plain"
    )
