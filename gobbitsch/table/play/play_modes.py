"""Two ways to sit and play, which can change at any time and are no part of a game."""

from dataclasses import replace

from gobbitsch.art.figures import tool_icons
from gobbitsch.base.translator import Translator
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, switch

BRISK = "brisk"
FACE_TO_FACE = "face_to_face"


def brisk_switch(choices: UrlState, _: Translator, *, enabled: bool) -> Button:
    button = switch(choices, BRISK, _("Brisk: the die rolls on"), tool_icons.chevrons(2))
    return replace(button, enabled=enabled, pressed=enabled and button.pressed)


def facing_switch(choices: UrlState, _: Translator, *, enabled: bool) -> Button:
    button = switch(choices, FACE_TO_FACE, _("Face to face"), tool_icons.facing_arrows())
    return replace(button, enabled=enabled, pressed=enabled and button.pressed)
