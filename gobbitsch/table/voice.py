"""What the Cup's screens say aloud and let a child hear."""

from dataclasses import dataclass

from gobbitsch.art.figures import tool_icons
from gobbitsch.art.sounds import Sound
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.effects import PlaySound, Remember, Tell
from gobbitsch.ui.screen import Services


@dataclass(frozen=True)
class SwitchVoice(Action):
    pass


class Voice:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._said = ""

    def say(self, text: str) -> None:
        self._said = text
        self._services.effects.append(Tell(text, text))

    def play(self, sound: Sound) -> None:
        if not self._services.device.muted:
            self._services.effects.append(PlaySound(sound))

    def handle(self, action: Action) -> None:
        if isinstance(action, SwitchVoice):
            device = self._services.device
            device.reads_aloud = not device.reads_aloud
            self._services.effects.append(Remember(device.muted, device.reads_aloud))
            self.say(self._said)

    def button(self) -> Button | None:
        """The switch for reading aloud, if the device has a voice."""
        _ = self._services.translator
        device = self._services.device
        if not device.has_voice:
            return None
        picture = tool_icons.speech_bubble()
        return Button(_("Read aloud"), SwitchVoice(), picture, pressed=device.reads_aloud)
