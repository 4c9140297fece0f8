"""The controls in a view. `templates/parts.html` has a macro for each."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias, TypeVar

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.ui.actions import Action, TextAction, Upload
from gobbitsch.ui.media import Medium
from gobbitsch.ui.url_state import UrlState

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    """A button with a `name` stays the same element, and keeps the focus, if its action changes."""

    label: str
    action: Action
    picture: Picture | Medium | None = None
    _: KW_ONLY
    name: str = ""
    enabled: bool = True
    pressed: bool | None = None
    marks: tuple[str, ...] = ()  # Each becomes a CSS class. "next" also gets the focus.


Buttons: TypeAlias = tuple[Button, ...]


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    options: Buttons
    enabled: bool = True


@dataclass(frozen=True)
class MenuRow:
    """Small menus under one label."""

    label: str
    menus: tuple[Menu, ...]


FormControl: TypeAlias = Button | Menu | MenuRow


@dataclass(frozen=True)
class TextBox:
    label: str
    action: TextAction
    text: str
    longest: int
    placeholder: str = ""
    picture: Picture | None = None


@dataclass(frozen=True)
class Opener:
    """Opens a file from the user's device."""

    label: str
    action: Upload


def options(
    choices: UrlState[Any], name: str, looks: Mapping[T, tuple[str, Picture | None]]
) -> Buttons:
    """A button for each value of the choice `name`. `looks` has their labels and pictures."""
    chosen = choices.value(name, looks)
    return tuple(
        Button(label, choices.choose(**{name: value}), picture, pressed=value == chosen)
        for value, (label, picture) in looks.items()
    )


def menu(choices: UrlState[Any], name: str, label: str, labels: Mapping[T, str]) -> Menu:
    looks = {value: (text, None) for value, text in labels.items()}
    return Menu(name, label, options(choices, name, looks))


def switch(choices: UrlState[Any], name: str, label: str, picture: Picture | None = None) -> Button:
    on = choices.value(name)
    return Button(label, choices.choose(**{name: not on}), picture, name=name, pressed=on)


@dataclass(frozen=True)
class Paging:
    """How many pages a list has been turned towards its older entries."""

    older: int = 0


def pager(choices: UrlState[Paging], page: int, pages: range, _: Translator) -> Buttons:
    """The buttons to the newer and the older page of a list. A single page has none."""
    buttons = (
        Button(
            label,
            choices.choose(older=page + by),
            icons.turn_page(by),
            name=f"older{by}",
            enabled=page + by in pages,
        )
        for label, by in ((_("Newer"), -1), (_("Older"), 1))
    )
    return tuple(buttons) if len(pages) > 1 else ()
