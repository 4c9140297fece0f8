"""A game in play: joins the referee to the animations, the computer players and the coach."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.computer.champion import champion
from gobbitsch.computer.coach import Hint, hint
from gobbitsch.computer.roster import choice_of
from gobbitsch.computer.win_chance import WinChances, win_chances
from gobbitsch.game.events import Moved
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.table.actions import AnswerUndo, AskForHint, DownloadGame, Drag, Hurry, TakeBack, Tap
from gobbitsch.table.animation.animator import Animator
from gobbitsch.table.choices import CoachChoices, Overlays, PlayModes
from gobbitsch.table.ending.dice_card import DiceCard, dice_card
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.announcer import Announcer, Sentence
from gobbitsch.table.play.from_code import play_computers_turn, play_step
from gobbitsch.table.play.game_view import GameView, GameViews
from gobbitsch.table.play.rule_book import rule_page
from gobbitsch.table.play.side_panel import lead_shares
from gobbitsch.table.play.toolbar import more_tools, toolbar
from gobbitsch.table.play.undoing import undo_news, would_surprise
from gobbitsch.table.saving.autosave import Autosave, PracticeSave
from gobbitsch.table.saving.recording import as_file
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.offers import Control, Pick
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.voice import SwitchReading, SwitchSound, switch_reading, switch_sound
from gobbitsch.ui.actions import Action, Choose
from gobbitsch.ui.effects import Download, Focus, file_name
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.tasks import one_slice
from gobbitsch.ui.url_state import UrlPart

_COMPUTERS_PAUSE = 1.0  # A child gets so many seconds to see the computer's position.
_BRISK_PAUSE = 1.2  # In brisk play, the die rolls on after so many seconds at normal speed.
_SHORTEST_BRISK_PAUSE = 0.5


class GameScreen(Screen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        referee: Referee,
        keeper: Autosave | PracticeSave,
        portraits: Mapping[Team, Portrait],
        *,
        shows_chances: bool,
        leads_to_lesson: bool,
    ) -> None:
        super().__init__(services, url)
        self._referee = referee
        self._keeper = keeper
        self._coach = url.state(CoachChoices(chances=shows_chances))
        self._modes = url.state(PlayModes())
        self._overlays = url.state(Overlays())
        self._chosen = self._coach.now, self._modes.now, self._overlays.now
        self._leads_to_lesson = leads_to_lesson
        self._narrator = Narrator(referee.named_edition(self._), self._, referee.players)
        self._views = GameViews(referee, self._narrator, portraits, self._coach)
        self._animator = Animator(services, referee)
        self._announcer = Announcer(services, referee, self._narrator)
        self._lead: float | None = None
        self._changes = 0  # A tap from before the latest change is stale, and is ignored.
        self._play(_no_step)

    def handle(self, action: Action) -> None:
        match action:
            case Tap(control):
                self._play(partial(self._referee.click, control))
            case Drag(control):
                self._play(partial(self._drop, control, action.text))
            case Hurry():
                self._animator.hurry()
            case TakeBack() if would_surprise(self._referee) and not self._announcer.is_asking:
                self._play(self._ask)
            case TakeBack() | AnswerUndo(True):
                self._play(self._take_back)
            case AnswerUndo():
                self._play(_no_step)
            case AskForHint():
                job = one_slice(hint, self._referee.now.state, self._, self._narrator.names.squig)
                self.services.tasks.work("hint", job, self._show_hint)
            case SwitchSound():
                switch_sound(self.services)
            case SwitchReading():
                self._switch_reading()
            case DownloadGame():
                name = file_name(self._narrator.pairing(), ".json")
                data = as_file(self._referee)
                self.services.effects.append(Download(name, "application/json", data))
            case Choose():
                self._follow_choices()

    def play_from_code(self, step: Step | str) -> None:
        self._play(partial(play_computers_turn, self._referee))
        self._play(partial(play_step, self._referee, step))

    def _switch_reading(self) -> None:
        if not self.services.device.has_voice:
            self.services.notice = self._(
                "This device has no English voice of its own to read with."
            )
            return
        switch_reading(self.services)
        if not self._animator.cue:
            self._announcer.tell()

    def _follow_choices(self) -> None:
        """React to whichever choices in the address have changed since the last call."""
        coach, modes, overlays = self._chosen
        self._chosen = self._coach.now, self._modes.now, self._overlays.now
        is_at_rest = not self._animator.cue
        if self._coach.now.lead != coach.lead and is_at_rest:
            self._estimate_lead()
        if self._modes.now.brisk != modes.brisk and is_at_rest:
            self._play(_no_step)
        if self._overlays.now.rules not in ("", overlays.rules):
            self.services.effects.append(Focus("rule-book"))
        if self._overlays.now.more and not overlays.more:
            self.services.effects.append(Focus("more-tools"))

    def leave(self) -> None:
        self._overlays.reset()

    def view(self) -> GameView:
        referee = self._referee
        if cue := self._animator.cue:
            view = self._views.during(cue)
        else:
            view = self._views.at_rest(self._announcer.hint, self._changes)
        if self._announcer.is_asking:
            view = self._views.asking(view, self._changes)
        if self._rolls_by_itself and view.roll:
            view = replace(view, roll=replace(view.roll, enabled=False))
        tools = toolbar(
            self.services,
            self.url,
            referee,
            when=self._changes,
            at_rest=cue is None and not self._announcer.is_asking,
            coach=self._coach,
        )
        tasks = self.services.tasks
        queen_thinks = tasks.is_busy("computer") and referee.computer is champion
        return replace(
            view,
            tools=tools,
            more=more_tools(self.services, self.url, referee),
            hurry=Hurry() if self._animator.is_running else None,
            sentences=self._sentences(),
            rules=rule_page(self._overlays, referee.edition, self._),
            lead=tuple(lead_shares(self._narrator, self._lead)) if self._coach.now.lead else (),
            dice_card=self._dice_card() if view.result and not cue else None,
            waits_for_queen=queen_thinks or tasks.is_busy("hint") or tasks.is_busy("lead"),
        )

    def _sentences(self) -> dict[Team, Sentence]:
        cue = self._animator.cue
        if self._modes.now.face_to_face and not self._referee.players:
            return {team: self._announcer.sentence(cue, team) for team in TEAMS}
        return {"south": self._announcer.sentence(cue)}

    def _dice_card(self) -> DiceCard | None:
        if self._referee.is_guided:  # The guided game's dice are loaded.
            return None
        game = self._referee.games[-1]
        names = self._narrator.names
        return dice_card(self.services, game, names, leads_to_lesson=self._leads_to_lesson)

    def recover(self) -> None:
        self._animator.stop()
        self._coach.set(lead=False)  # Otherwise the same error could come at every step.
        self._follow_choices()

    # Playing steps

    def _play(self, step: Callable[[], list[Beat]]) -> None:
        """Make a step, save it and then show it, so whatever a child has seen is on the disk."""
        match = self._referee.now.match
        shown = self._views.resting_figures(self._announcer.hint) if self._animator.stretch else {}
        self.services.tasks.cancel("computer", "hint")
        self._announcer.is_asking = False
        self._announcer.taken_back = ""
        self._changes += 1
        before = self._referee.now
        beats = step()
        if self._referee.now is not before:
            self._announcer.asked_hint = None
        self._keeper.save()
        self._animator.play(beats, match, shown, then=self._after_animation)

    def _drop(self, goblin: Control, onto: str) -> list[Beat]:
        """Play the move of a dragged goblin. It is at its target already, so it doesn't hop."""
        for (origin, target), play in self._referee.drags().items():
            if origin == goblin and Tap(target).key == onto:
                first, *later = self._referee.play(play)
                if isinstance(first.event, Moved):
                    first = replace(first, before=first.after)
                return [first, *later]
        return []

    def _ask(self) -> list[Beat]:
        self._announcer.is_asking = True
        return []

    def _take_back(self) -> list[Beat]:
        self._announcer.taken_back = undo_news(self._referee, self._narrator.names, self._)
        self._referee.undo()
        return []

    def _after_animation(self) -> None:
        """Announce the new state, and have the computer or the brisk die go on."""
        self._announcer.tell()
        self._estimate_lead()
        if not self._referee.computer or len(self._referee.players) == len(TEAMS):
            self._animator.is_hurried &= self._rolls_by_itself
        if self._announcer.is_asking:
            return
        if self._rolls_by_itself:
            roll = partial(self._play, partial(self._referee.click, "roll"))
            self._animator.wait(_BRISK_PAUSE, roll, at_least=_SHORTEST_BRISK_PAUSE)
        elif question := self._referee.computers_question():
            job = one_slice(choice_of, *question)
            self.services.tasks.work("computer", job, self._computer_plays)
        elif self._referee.computer:
            self._computer_plays(None)

    @property
    def _rolls_by_itself(self) -> bool:
        return self._modes.now.brisk and self._referee.is_rolling_on

    def _computer_plays(self, step: Step | None) -> None:
        play = partial(self._referee.play_for_computer, step)
        self._animator.wait(_COMPUTERS_PAUSE, partial(self._play, play))

    # The coach

    def _show_hint(self, given: Hint) -> None:
        self._referee.pick = Pick()
        self._announcer.asked_hint = given
        self._announcer.taken_back = ""
        self._announcer.tell()

    def _estimate_lead(self) -> None:
        """Estimate who is ahead. During an animation, that would give away a tumbling roll."""

        def show(chances: WinChances) -> None:
            self._lead = chances.now

        if self._coach.now.lead:
            self.services.tasks.work("lead", one_slice(win_chances, self._referee.now.state), show)
        else:
            self._lead = None


def _no_step() -> list[Beat]:
    """Playing this only announces the game afresh, and lets a computer go on."""
    return []
