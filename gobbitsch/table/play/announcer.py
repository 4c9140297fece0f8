"""What the table says: on the screen, to screen readers, and aloud."""

from typing import NamedTuple

from gobbitsch.computer.coach import Hint
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import Team
from gobbitsch.table.animation.animator import Cue
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.ending.highlights import highlight_of
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.undoing import undo_question
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.effects import Remember, Tell
from gobbitsch.ui.screen import Services

_LONGEST_NEWS = 38  # So many letters fit one line at the usual size.
_LONGEST_PROMPT = 34
_LONGEST_SENTENCE = 84  # So many letters fit at the smaller size.


class Sentence(NamedTuple):
    """What has just happened, and what to do now."""

    news: str
    prompt: str = ""

    @property
    def sizes(self) -> tuple[str, ...]:
        """The sentence's box has a fixed height, so a longer one is set smaller."""
        if len(self.news + self.prompt) > _LONGEST_SENTENCE:
            return ("long",)
        is_wordy = len(self.news) > _LONGEST_NEWS or len(self.prompt) > _LONGEST_PROMPT
        return ("wordy",) if is_wordy else ()


class Announcer:
    """A hint, or what Undo has to say, takes the place of the game's news."""

    def __init__(self, services: Services, referee: Referee, narrator: Narrator) -> None:
        self.asked_hint: Hint | None = None
        self.is_asking = False
        self.taken_back = ""
        self._services = services
        self._referee = referee
        self._narrator = narrator

    @property
    def hint(self) -> Hint | None:
        return self.asked_hint or self._referee.advice(self._services.translator)

    def sentence(self, cue: Cue | None = None, side: Team | None = None) -> Sentence:
        """The sentence during a `cue` or at rest. Face to face, each `side` gets its own."""
        _ = self._services.translator
        narrator = self._narrator.for_one_side(side) if side else self._narrator
        referee = self._referee
        state = referee.now.state
        if self.is_asking:
            return Sentence(*undo_question(referee, narrator.names, _))
        if cue:
            return Sentence(narrator.tumbling(cue.beat) if cue.tumbles else narrator.news(cue.seen))
        beats = [] if self.asked_hint else referee.latest_beats()
        watched = bool(chosen_pace(self._services).stretch)
        news = self.taken_back or narrator.news(beats, watched=watched)
        if referee.is_guided and state.winner:
            return Sentence(news, _("Now you know the game. Next time the dice won’t help you!"))
        if (advice := self.hint) and state.turn not in narrator.others:
            if state.phase is not Phase.AVOID:
                return Sentence(news, advice.reason)
            news = advice.reason  # The prompt must still say how many colours to pick.
        by_hand = referee.rolls_by_hand(state)
        return Sentence(news, narrator.prompt(referee.now, referee.pick, by_hand=by_hand))

    def tell(self) -> None:
        """Send the sentence to be read out. Screen readers also get the events that were shown."""
        now = self._referee.now
        news, prompt = self.sentence()
        is_aside = self.asked_hint or self.is_asking or self.taken_back
        story = news if is_aside else self._narrator.story(self._referee.latest_beats())
        ending = []
        if now.state.winner:
            ending = [self._narrator.result(now), highlight_of(self._referee, self._narrator).text]
        told = " ".join(filter(None, (story, *ending, prompt)))
        spoken = " ".join(filter(None, (news, *ending, prompt)))
        self._services.effects.append(Tell(told, spoken))

    def switch_sound(self) -> None:
        self._services.device.muted = not self._services.device.muted
        self._remember()

    def switch_reading(self, *, at_rest: bool) -> None:
        _ = self._services.translator
        device = self._services.device
        if not device.has_voice:
            self._services.notice = _("This device has no English voice of its own to read with.")
            return
        device.reads_aloud = not device.reads_aloud
        self._remember()
        if at_rest:
            self.tell()

    def _remember(self) -> None:
        device = self._services.device
        self._services.effects.append(Remember(device.muted, device.reads_aloud))
