"""The sound of each event, and the pause after it. All times are seconds at normal speed."""

from typing import NamedTuple, assert_never

from gobbitsch.art.sounds import Sound
from gobbitsch.game import events as ev
from gobbitsch.table.animation.tunnels import PASSAGE
from gobbitsch.table.session.moments import Beat

TIME_TO_READ = 1.7
_GLANCE = 0.5
_BLINK = _GLANCE / 3


class Timing(NamedTuple):
    pause: float  # A child gets this long to take the event in.
    sound: Sound | None = None
    delay: float = 0  # The sound waits this long, until the animation has got to it.


def timing_of(beat: Beat) -> Timing:
    underground = PASSAGE if beat.tunnel else 0
    match beat.event:
        case ev.Rolled():
            return Timing(_GLANCE, "dice")
        case ev.Moved() | ev.Jumped():
            return Timing(_BLINK, "hop")
        case ev.Missed():
            return Timing(_GLANCE, "miss", underground + 0.25)
        case ev.Hit():
            return Timing(_BLINK, "hit", underground + 0.35)
        case ev.SquigMoved():
            return Timing(_BLINK, "stomp", max(0.6, underground - 0.2))
        case ev.Eaten():
            return Timing(_GLANCE, "gulp", 0.3)
        case ev.GoeffelTaken():
            return Timing(_BLINK, "goeffel", 0.2)
        case ev.Won():
            return Timing(_BLINK, "win")
        case ev.Unusable("squig"):
            return Timing(2 * _GLANCE)
        case ev.Unusable() | ev.DiceLeftOver() | ev.JumpMissed():
            return Timing(TIME_TO_READ)
        case ev.Passed() | ev.Stayed() | ev.GoeffelDropped():
            return Timing(_GLANCE)
        case ev.LotNeeded():
            return Timing(_BLINK)
        case ev.TurnLost() | ev.WallNamed() | ev.Attacked():
            return Timing(0)
        case _:
            assert_never(beat.event)
