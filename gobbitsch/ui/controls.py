"""The controls in a view. `templates/parts.html` has a macro for each."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias, TypeVar

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.ui.actions import Action, TextAction, Upload
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.media import Medium

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    """A `name` keeps it the same element, focus and all, while its action changes."""

    label: str
    action: Action
    picture: Picture | Medium | None = None
    _: KW_ONLY
    name: str = ""
    enabled: bool = True
    pressed: bool | None = None
    marks: tuple[str, ...] = ()  # each becomes a class; "next" also draws the keyboard's focus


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


@dataclass(frozen=True)
class Opener:
    """Opens a file from the user's device."""

    label: str
    action: Upload


def options(
    choices: UrlState, name: str, looks: Mapping[T, tuple[str, Picture | None]], usual: T
) -> Buttons:
    """One for each value of a choice."""
    chosen = choices.one_of(name, looks, usual)
    return tuple(
        Button(label, choices.choose(name, value, usual), picture, pressed=value == chosen)
        for value, (label, picture) in looks.items()
    )


def menu(choices: UrlState, name: str, label: str, labels: Mapping[T, str], usual: T) -> Menu:
    looks = {value: (text, None) for value, text in labels.items()}
    return Menu(name, label, options(choices, name, looks, usual))


def pager(
    choices: UrlState, name: str, page: int, pages: range, labels: tuple[str, str]
) -> Buttons:
    """A page back and a page on, unless there is only one."""
    buttons = (
        Button(
            label,
            choices.choose(name, page + by, 0),
            icons.turn_page(by),
            name=f"{name}{by}",
            enabled=page + by in pages,
        )
        for label, by in zip(labels, (-1, 1), strict=True)
    )
    return tuple(buttons) if len(pages) > 1 else ()


def switch(
    choices: UrlState, name: str, label: str, picture: Picture | None = None, usual: bool = False
) -> Button:
    on = choices.is_on(name, usual)
    return Button(label, choices.choose(name, not on, usual), picture, name=name, pressed=on)
