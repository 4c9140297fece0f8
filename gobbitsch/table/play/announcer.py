"""What the table says: on the screen, to screen readers, and aloud."""

from typing import NamedTuple

from gobbitsch.computer.coach import Hint
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import Team, enemy_of
from gobbitsch.table.animation.animator import Cue
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.ending.highlights import highlight_of
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.prompts import prompt
from gobbitsch.table.play.undoing import undo_question
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.effects import Tell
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
        """The CSS classes that set a long sentence smaller, since its box has a fixed height."""
        if len(self.news + self.prompt) > _LONGEST_SENTENCE:
            return ("long",)
        is_wordy = len(self.news) > _LONGEST_NEWS or len(self.prompt) > _LONGEST_PROMPT
        return ("wordy",) if is_wordy else ()


class Announcer:
    """A hint, or what Undo has to say, takes the place of the game's news."""

    def __init__(self, services: Services, referee: Referee, narrator: Narrator) -> None:
        self.asked_hint: Hint | None = None
        self.is_asking = False  # The table asks whether Undo should really go back so far.
        self.taken_back = ""  # This sentence says what Undo has just taken back.
        self._services = services
        self._referee = referee
        self._narrator = narrator

    @property
    def hint(self) -> Hint | None:
        return self.asked_hint or self._referee.advice(self._services.translator)

    def sentence(self, cue: Cue | None = None, side: Team | None = None) -> Sentence:
        """The sentence during a `cue` or at rest. Face to face, each `side` gets its own."""
        _ = self._services.translator
        narrator = self._narrator
        if side:
            narrator = Narrator(narrator.names.edition, _, others=[enemy_of(side)])
        referee = self._referee
        state = referee.now.state
        if self.is_asking:
            return Sentence(*undo_question(referee, narrator.names, _))
        if cue:
            return Sentence(narrator.tumbling(cue.beat) if cue.tumbles else narrator.news(cue.seen))
        beats = [] if self.asked_hint else referee.latest_beats()
        is_animated = bool(chosen_pace(self._services).stretch)
        news = self.taken_back or narrator.news(beats, is_animated=is_animated)
        if referee.is_guided and state.winner:
            return Sentence(news, _("Now you know the game. Next time the dice won’t help you!"))
        if (advice := self.hint) and state.turn not in narrator.others:
            if state.phase is not Phase.AVOID:
                return Sentence(news, advice.reason)
            news = advice.reason  # The prompt must still say how many colours to pick.
        return Sentence(news, prompt(referee, narrator))

    def tell(self) -> None:
        """Send the sentence to be read out. Screen readers also get the events that were shown."""
        referee = self._referee
        narrator = self._narrator
        news, to_do = self.sentence()
        is_aside = self.asked_hint or self.is_asking or self.taken_back
        story = news if is_aside else narrator.story(referee.latest_beats())
        ending = []
        if referee.now.state.winner:
            ending = [narrator.result(referee.now.match), highlight_of(referee, narrator).text]
        told = " ".join(filter(None, (story, *ending, to_do)))
        spoken = " ".join(filter(None, (news, *ending, to_do)))
        self._services.effects.append(Tell(told, spoken))
