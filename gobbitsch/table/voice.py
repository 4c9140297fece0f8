"""Sounds and reading aloud, for games and puzzles alike. The browser remembers both switches."""

from dataclasses import dataclass

from gobbitsch.art.figures import tool_icons
from gobbitsch.art.sounds import Sound
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.effects import PlaySound, Remember, Tell
from gobbitsch.ui.screen import Services


@dataclass(frozen=True)
class SwitchSound(Action):
    pass


@dataclass(frozen=True)
class SwitchReading(Action):
    pass


def play_sound(services: Services, sound: Sound, delay: float = 0) -> None:
    if not services.device.muted:
        services.effects.append(PlaySound(sound, delay))


def say(services: Services, text: str) -> None:
    """Send a text to screen readers, and have it read aloud if that is switched on."""
    services.effects.append(Tell(text, text))


def switch_sound(services: Services) -> None:
    device = services.device
    device.muted = not device.muted
    services.effects.append(Remember(device.muted, device.reads_aloud))


def switch_reading(services: Services) -> None:
    device = services.device
    device.reads_aloud = not device.reads_aloud
    services.effects.append(Remember(device.muted, device.reads_aloud))


def reading_button(services: Services) -> Button:
    _ = services.translator
    is_on = services.device.reads_aloud and services.device.has_voice
    return Button(_("Read aloud"), SwitchReading(), tool_icons.speech_bubble(), pressed=is_on)
