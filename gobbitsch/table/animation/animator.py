"""Shows the events of a step one after another, each for its time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import Figures, figures, named_wall
from gobbitsch.art.sounds import Sound
from gobbitsch.game import events as ev
from gobbitsch.game.match import Match
from gobbitsch.table.animation.clips import clips
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.animation.timing import timing_of
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.voice import play_sound
from gobbitsch.ui.board import Clip
from gobbitsch.ui.screen import Services

_LANE = "animation"
_TUMBLE = 0.7  # The dice tumble for so many seconds at normal speed.
_HURRIED = 0.3  # A hurried animation takes this share of the usual time.
_SHORTEST_PAUSE = 1 / 15  # Without this pause, a page can't keep up with two computers.


@dataclass(frozen=True)
class Cue:
    """One part of an animation, which the table shows for some seconds."""

    seconds: float
    beat: Beat
    match: Match  # This is the score from before the step, which doesn't give the result away.
    figures: Figures
    seen: Sequence[Beat]  # The child has seen these beats once this cue shows.
    clip: Clip | None = None
    tumbles: bool = False


class Animator:
    def __init__(self, services: Services, referee: Referee) -> None:
        self.cue: Cue | None = None
        self._services = services
        self._referee = referee
        self._pitch = Pitch(referee.edition, referee.near)
        self._on_time: Callable[[], None] = lambda: None
        self.is_hurried = False

    @property
    def is_running(self) -> bool:
        return self._services.tasks.is_busy(_LANE)

    @property
    def stretch(self) -> float:
        """The factor for every duration. It is 0 if nothing is animated."""
        return chosen_pace(self._services).stretch * (_HURRIED if self.is_hurried else 1)

    def play(
        self, beats: Sequence[Beat], match: Match, shown: Figures, then: Callable[[], None]
    ) -> None:
        """Show the beats, and call `then`. `match` and `shown` are from before the beats."""
        self._show_next(self._cues(beats, match, shown), then, unheard=beats)

    def wait(
        self, seconds: float, then: Callable[[], None], at_least: float = _SHORTEST_PAUSE
    ) -> None:
        self._later(max(seconds * self.stretch, at_least), then)

    def hurry(self) -> None:
        """Speed up, and end the current cue. Further taps do nothing, so each roll is seen."""
        if self.is_running and not self.is_hurried:
            self.is_hurried = True
            self._services.tasks.cancel(_LANE)
            self._on_time()

    def _later(self, seconds: float, then: Callable[[], None]) -> None:
        self._on_time = then
        self._services.tasks.later(_LANE, seconds, then)

    def stop(self) -> None:
        self._services.tasks.cancel(_LANE)
        self.cue = None

    def _show_next(
        self, cues: Iterator[Cue], then: Callable[[], None], unheard: Sequence[Beat] = ()
    ) -> None:
        """Show the next cue, or call `then`. The `unheard` beats sound if no cue is shown."""
        cue = next(cues, None) if self.stretch else None
        if not cue:
            self.stop()
            self._sound(unheard)
            then()
            return
        seconds = cue.seconds * self.stretch
        clip = cue.clip and replace(cue.clip, seconds=seconds)
        self.cue = replace(cue, seconds=seconds, clip=clip)
        self._later(seconds, lambda: self._show_next(cues, then))

    def _cues(self, beats: Sequence[Beat], match: Match, shown: Figures) -> Iterator[Cue]:
        """Work out each beat's cues only when they are due, and play its sound with the first."""
        for number, beat in enumerate(beats):
            cues = []
            if isinstance(beat.event, ev.Rolled) and not self._referee.rolls_by_hand(beat.state):
                cues.append(Cue(_TUMBLE, beat, match, shown, beats[:number], tumbles=True))
            shown = figures(self._pitch, beat.after, named_wall(beat.state))
            still = Cue(timing_of(beat).pause, beat, match, shown, beats[: number + 1])
            cues += (self._with_clip(still, clip) for clip in clips(self._pitch, beat))
            if still.seconds and beat is not beats[-1]:
                cues.append(still)
            if cues:
                self._sound([beat])
            yield from cues

    def _with_clip(self, still: Cue, clip: Clip) -> Cue:
        if self._services.device.calm:  # With reduced motion, the figures stand still for as long.
            return replace(still, seconds=clip.seconds)
        return replace(still, seconds=clip.seconds, figures=clip.frame(1), clip=clip)

    def _sound(self, beats: Sequence[Beat]) -> None:
        """Play the most important sound of these beats. `Sound` lists the least important first."""
        delays = {each.sound: each.delay for each in map(timing_of, beats) if each.sound}
        if delays:
            sound = max(delays, key=get_args(Sound).index)
            play_sound(self._services, sound, delays[sound] * self.stretch)
