"""Plays what a step brought about, one cue after another. The browser moves the figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never, get_args

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import Figures, figures, named_wall
from gobbitsch.art.sounds import Sound
from gobbitsch.game import events as ev
from gobbitsch.game.match import Match
from gobbitsch.table.animation.clips import clips, pause_after
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.animation.tunnels import PASSAGE
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.board import Clip
from gobbitsch.ui.effects import PlaySound
from gobbitsch.ui.screen import Services

_LANE = "animation"
_TUMBLE = 0.7  # The dice tumble for so many seconds at normal speed.
_HURRIED = 0.3  # A hurried animation takes this share of the usual time.
_SHORTEST_PAUSE = 1 / 15  # It lets a page keep up with two computers.


@dataclass(frozen=True)
class Cue:
    """What the table shows for some seconds. `match` is the old score, which hides the result."""

    seconds: float
    beat: Beat
    match: Match
    figures: Figures
    clip: Clip | None = None
    tumbles: bool = False
    opens_beat: bool = False
    seen: tuple[Beat, ...] = ()  # The child has seen these beats once this cue shows.


class Animator:
    def __init__(self, services: Services, referee: Referee) -> None:
        self.cue: Cue | None = None
        self._services = services
        self._referee = referee
        self._pitch = Pitch(referee.edition, referee.near)
        self._coming: Iterator[Cue] = iter(())
        self._on_time: Callable[[], None] = lambda: None
        self.is_hurried = False

    @property
    def is_running(self) -> bool:
        return self._services.tasks.is_busy(_LANE)

    @property
    def stretch(self) -> float:
        return chosen_pace(self._services).stretch * (_HURRIED if self.is_hurried else 1)

    def play(
        self, beats: Sequence[Beat], match: Match, shown: Figures, then: Callable[[], None]
    ) -> None:
        """`match` and `shown` are the score and the figures before the beats."""
        self.stop()
        if self.stretch:
            self._coming = self._plan(beats, match, shown)
        self._next(then, unheard=beats)

    def wait(
        self, seconds: float, then: Callable[[], None], at_least: float = _SHORTEST_PAUSE
    ) -> None:
        self._later(max(seconds * self.stretch, at_least), then)

    def hurry(self) -> None:
        """Speed up. Only the first tap also ends the current cue, so each roll is still seen."""
        if self.is_running and not self.is_hurried:
            self.is_hurried = True
            self._services.tasks.cancel(_LANE)
            self._on_time()

    def _later(self, seconds: float, then: Callable[[], None]) -> None:
        self._on_time = then
        self._services.tasks.later(_LANE, seconds, then)

    def stop(self) -> None:
        self._services.tasks.cancel(_LANE)
        self._coming = iter(())
        self.cue = None

    def _next(self, then: Callable[[], None], unheard: Sequence[Beat] = ()) -> None:
        cue = next(self._coming, None) if self.stretch else None
        if not cue:
            self.stop()
            self._sound(unheard)
            then()
            return
        seconds = cue.seconds * self.stretch
        self.cue = replace(
            cue, seconds=seconds, clip=cue.clip and replace(cue.clip, seconds=seconds)
        )
        if cue.opens_beat:
            self._sound([cue.beat])
        self._later(seconds, lambda: self._next(then))

    def _plan(self, beats: Sequence[Beat], match: Match, shown: Figures) -> Iterator[Cue]:
        """Yields the cues. Each is worked out only when it is due, to answer a click sooner."""
        for number, beat in enumerate(beats):
            tumbles = isinstance(beat.event, ev.Rolled) and not self._referee.rolls_by_hand(
                beat.state
            )
            if tumbles:
                tumble = Cue(_TUMBLE, beat, match, shown, seen=tuple(beats[:number]))
                yield replace(tumble, tumbles=True, opens_beat=True)
            shown = figures(self._pitch, beat.after, named_wall(beat.state))
            still = Cue(pause_after(beat.event), beat, match, shown)
            still = replace(still, seen=tuple(beats[: number + 1]))
            cues = [self._with_clip(still, clip) for clip in clips(self._pitch, beat)]
            if still.seconds and beat is not beats[-1]:
                cues.append(still)
            for cue in cues:
                yield replace(cue, opens_beat=cue is cues[0] and not tumbles)

    def _with_clip(self, still: Cue, clip: Clip) -> Cue:
        if self._services.device.calm:  # It lasts as long, but shows only its end.
            return replace(still, seconds=clip.seconds)
        return replace(still, seconds=clip.seconds, figures=clip.frame(1), clip=clip)

    def _sound(self, beats: Sequence[Beat]) -> None:
        """Play a sound for these beats. Of several sounds, only the most important is played."""
        heard = [pair for beat in beats if (pair := _sound_of(beat))]
        if heard and not self._services.device.muted:
            sound, delay = max(heard, key=lambda pair: get_args(Sound).index(pair[0]))
            self._services.effects.append(PlaySound(sound, delay * self.stretch))


def _sound_of(beat: Beat) -> tuple[Sound, float] | None:
    """A beat's sound, and the seconds that its clips take to get to it at normal speed."""
    event = beat.event
    underground = PASSAGE if beat.tunnel else 0
    match event:
        case ev.Rolled():
            return "dice", 0
        case ev.Moved() | ev.Jumped():
            return "hop", 0
        case ev.Missed():
            return "miss", underground + 0.25
        case ev.Hit():
            return "hit", underground + 0.35
        case ev.SquigMoved():
            return "stomp", max(0.6, underground - 0.2)
        case ev.Eaten():
            return "gulp", 0.3
        case ev.GoeffelTaken():
            return "goeffel", 0.2
        case ev.Won():
            return "win", 0
        case (
            ev.Unusable()
            | ev.DiceLeftOver()
            | ev.TurnLost()
            | ev.Passed()
            | ev.Attacked()
            | ev.Stayed()
            | ev.WallNamed()
            | ev.GoeffelDropped()
            | ev.JumpMissed()
            | ev.LotNeeded()
        ):
            return None
        case _:
            assert_never(event)
