"""What the table says between animations: on the screen, to screen readers, and aloud."""

from gobbitsch.computer.coach import Hint
from gobbitsch.game.phase import Phase
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.undoing import undo_question
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.effects import Remember, Tell
from gobbitsch.ui.screen import Services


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

    def sentence(self) -> tuple[str, str]:
        """Gives two sentences: what has just happened, and what to do now."""
        _ = self._services.translator
        referee = self._referee
        state = referee.now.state
        if self.is_asking:
            return undo_question(referee, self._narrator.names, _)
        beats = [] if self.asked_hint else referee.latest_beats()
        watched = bool(chosen_pace(self._services).stretch)
        news = self.taken_back or self._narrator.news(beats, watched=watched)
        if referee.is_guided and state.winner:
            return news, _("Now you know the game. Next time the dice won’t help you!")
        if advice := self.hint:
            reason = self._narrator.with_squig(advice.reason)
            if state.phase is not Phase.AVOID:
                return news, reason
            news = reason  # The prompt must still say how many colours to pick.
        by_hand = referee.rolls_by_hand(state)
        return news, self._narrator.prompt(referee.now, referee.pick, by_hand=by_hand)

    def tell(self) -> None:
        """Send the sentence to be read out. Screen readers also get the events that were shown."""
        now = self._referee.now
        news, prompt = self.sentence()
        is_aside = self.asked_hint or self.is_asking or self.taken_back
        story = news if is_aside else self._narrator.story(self._referee.latest_beats())
        result = self._narrator.result(now) if now.state.winner else ""
        told = " ".join(filter(None, (story, result, prompt)))
        self._services.effects.append(Tell(told, f"{news} {prompt}".strip()))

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
