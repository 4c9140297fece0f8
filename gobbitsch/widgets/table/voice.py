"""What can be heard at the table: sounds, the sentence read aloud, and news for screen readers."""

from collections.abc import Sequence
from typing import get_args

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from gobbitsch.art.sounds import Sound, wav
from gobbitsch.base.translator import Translator
from gobbitsch.game import events as ev
from gobbitsch.table.moments import Beat
from gobbitsch.widgets.scripts import script

# With the seconds that its film takes to get to the noise, at normal speed.
_SOUNDS: dict[type[ev.Event], tuple[Sound, float]] = {
    ev.Rolled: ("dice", 0),
    ev.Moved: ("hop", 0),
    ev.Jumped: ("hop", 0),
    ev.Missed: ("miss", 0.25),
    ev.Hit: ("hit", 0.35),
    ev.SquigMoved: ("stomp", 0.6),
    ev.Eaten: ("gulp", 0.3),
    ev.GoeffelTaken: ("goeffel", 0.2),
    ev.Won: ("win", 0),
}


class Voice(AnyWidget):
    """The browser remembers `muted` and `reads_aloud`, and reports `has_voice`."""

    _esm = script("voice")
    lang = Unicode().tag(sync=True)
    muted = Bool(False).tag(sync=True)
    reads_aloud = Bool(False).tag(sync=True)
    has_voice = Bool(False).tag(sync=True)

    def __init__(self, _: Translator) -> None:
        super().__init__(lang=_.lang)

    def sound(self, beats: Sequence[Beat], stretch: float = 0) -> None:
        """Of several beats at once, the grandest is heard."""
        heard = [_SOUNDS[type(beat.event)] for beat in beats if type(beat.event) in _SOUNDS]
        if heard and not self.muted:
            sound, delay = max(heard, key=lambda pair: get_args(Sound).index(pair[0]))
            self.send({"sound": sound, "delay": delay * stretch}, [wav(sound)])

    def tell(self, sentence: str, story: str = "") -> None:
        """Screen readers get the `story`, which also says what others have watched."""
        self.send({"announce": story or sentence, "say": sentence if self.reads_aloud else ""})
