"""The switches for brisk play and for sitting face to face."""

from dataclasses import replace

from gobbitsch.art.figures import tool_icons
from gobbitsch.base.translator import Translator
from gobbitsch.table.choices import PlayModes
from gobbitsch.ui.controls import Button, switch
from gobbitsch.ui.url_state import UrlState


def brisk_switch(choices: UrlState[PlayModes], _: Translator, *, enabled: bool) -> Button:
    button = switch(choices, "brisk", _("Brisk: the die rolls on"), tool_icons.chevrons(2))
    return replace(button, enabled=enabled, pressed=enabled and button.pressed)


def facing_switch(choices: UrlState[PlayModes], _: Translator, *, enabled: bool) -> Button:
    button = switch(choices, "face_to_face", _("Face to face"), tool_icons.facing_arrows())
    return replace(button, enabled=enabled, pressed=enabled and button.pressed)
