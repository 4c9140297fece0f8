"""A game in play: joins the referee to the board, the side panel, the computer and the coach."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape

from gobbitsch.art.scene import Picture
from gobbitsch.base.files import FileError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.champion import champion
from gobbitsch.computer.coach import Hint
from gobbitsch.game.match import Match
from gobbitsch.game.terms import Team
from gobbitsch.table.autosave import Autosave, as_download
from gobbitsch.table.chances import chances_at
from gobbitsch.table.guide import Guide
from gobbitsch.table.moments import Beat
from gobbitsch.table.offers import Control, Pick
from gobbitsch.table.referee import Referee
from gobbitsch.table.speed import PACES, Speed
from gobbitsch.widgets.download import download_link, file_name
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import html
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.table.coach_corner import CoachCorner
from gobbitsch.widgets.table.dice_card import DiceCard
from gobbitsch.widgets.table.projector import Projector
from gobbitsch.widgets.table.replay import can_look_back
from gobbitsch.widgets.table.rule_book import RuleBook
from gobbitsch.widgets.table.side_panel import SidePanel
from gobbitsch.widgets.table.toolbar import Tool, Toolbar
from gobbitsch.widgets.table.voice import Voice
from gobbitsch.widgets.thinking import Brain, think
from gobbitsch.widgets.usher import Usher

_COMPUTERS_PAUSE = 1.0  # seconds in which a child can see what the computer sees


class Sitting:
    """It heeds clicks only between `resume` and `pause`."""

    def __init__(
        self,
        _: Translator,
        guard: Guard,
        speed: Speed,
        *,
        on_new: Callable[[], None],
        on_review: Callable[[], None],
        on_lesson: Callable[[], None] | None,
    ) -> None:
        self._, self._guard, self._on_new = _, guard, on_new
        self._referee: Referee | None = None
        self._busy = self.shows_chances = False
        self._told: object = None
        self.usher, self.voice, self.brain = Usher(_), Voice(_), Brain(_)
        self.unsaved = html("gob-unsaved")
        self.coach = CoachCorner(_, guard, self.brain)
        actions: dict[Tool, Callable[[Referee], None]] = {
            "undo": self._take_back,
            "hint": self._ask_for_hint,
            "review": lambda referee: on_review() if can_look_back(referee) else None,
            "chances": self._switch_chances,
            "rules": self._switch_rules,
            "sound": self._switch_sound,
            "new": lambda _referee: on_new(),
            "lead": self._switch_lead,
            "speed": self._change_speed,
            "aloud": self._switch_reading,
            "more": self._switch_row,
        }
        self.tools = Toolbar(_, {tool: self._in_game(action) for tool, action in actions.items()})
        self._book = RuleBook(_, guard, guard.wrap(self._shut_rules))
        self.board = BoardView(_, self._clicker, self._book)
        self.card = DiceCard(_, on_lesson and guard.wrap(on_lesson))
        self.side = SidePanel(_, self._clicker, self.coach.bar, self.card, self.tools)
        self._projector = Projector(self.board, self.side, self.voice, self.usher, speed)
        self.voice.observe(self._show_settings, ["muted", "reads_aloud", "has_voice"])
        self._show_settings()

    def resume(
        self, referee: Referee, autosave: Autosave | None, portraits: Mapping[Team, Picture]
    ) -> None:
        self._referee, self._autosave = referee, autosave
        self.unsaved.value = ""
        self.board.set_up(referee.edition)
        self.side.set_up(referee, portraits)
        self.tools.turn(more=False)
        self._show_settings()
        self._rest(referee)
        self._go_on(referee, [], referee.now.match)

    def pause(self) -> None:
        self._referee = None
        self._guard.cancel()
        self.coach.forget()
        self._shut_rules()
        self.board.allow(())

    def recover(self) -> None:
        self._guard.cancel()
        self.coach.stop()
        self._show_settings()
        if self._referee:
            self._rest(self._referee)

    # The course of the game

    def _in_game(self, action: Callable[[Referee], None]) -> Callable[..., None]:
        return self._guard.wrap(lambda: action(self._referee) if self._referee else None)

    def _clicker(self, control: Control) -> Callable[..., None]:
        return self._in_game(partial(self._click, control))

    def _click(self, control: Control, referee: Referee) -> None:
        if self._busy or control not in referee.offer():
            return
        self._shut_rules()
        if control == "again" and isinstance(referee, Guide):
            self._on_new()
        else:
            match = referee.now.match
            self._go_on(referee, referee.click(control), match)

    def _go_on(self, referee: Referee, beats: list[Beat], match: Match) -> None:
        self.coach.forget()
        self._save()
        if self._guard.can_animate and ((beats and self._animated) or referee.computer):
            self._busy = True
            self._guard.start(self._play_on(referee, beats, match))
            return
        while referee.computer:
            referee.play_for_computer(referee.computers_thought()())
        self._save()
        self._rest(referee)
        self.voice.sound(beats)

    async def _play_on(self, referee: Referee, beats: list[Beat], match: Match) -> None:
        while True:
            self.tools.allow(undo=referee.can_undo)
            await self._projector.play(beats, match, referee)
            self._rest(referee)
            if not referee.computer:
                return
            self._busy, match = True, referee.now.match
            thinker = self.brain.think if referee.computer is champion else think
            step = await thinker(referee.computers_thought())
            await self._projector.pause(_COMPUTERS_PAUSE)
            beats = referee.play_for_computer(step)
            self._save()

    def _save(self) -> None:
        """Before a step is shown, so that whatever a child has seen is on the disk."""
        _ = self._
        try:
            if self._autosave:
                self._autosave.save()
            self.unsaved.value = ""
        except FileError as error:
            text = _("This game isn’t being saved. You can play on, and download it under “More”.")
            self.unsaved.value = f'<p role="alert"><b>{text}</b> {escape(error.reason(_))}</p>'

    def _rest(self, referee: Referee, hint: Hint | None = None) -> None:
        """Show the game as it stands, and wait for a click."""
        self._busy, state, narrator = False, referee.now.state, self.side.narrator
        beats = [] if hint else referee.latest_beats()
        news = narrator.news(beats, watched=self._animated)
        _, guided = self._, isinstance(referee, Guide)
        hint = referee.advice(self._) if isinstance(referee, Guide) else hint
        by_hand = referee.rolls_by_hand(state)
        prompt = (
            hint.reason if hint else narrator.prompt(referee.now, referee.pick, by_hand=by_hand)
        )
        if guided and state.winner:
            prompt = _("Now you know the game. Next time the dice won’t help you!")
        chances = chances_at(state, self._) if self.shows_chances else None
        self.board.show_rest(referee, chances, hint)
        self.side.show_rest(referee, news, prompt, chances, hint)
        choosing = bool(referee.offer()) and not state.chances() and not state.winner
        self.tools.allow(
            undo=referee.can_undo,
            hint=choosing and not guided,
            review=can_look_back(referee) and not guided,
            over=bool(state.winner),
        )
        self._offer_download(referee)
        self.coach.follow(referee)
        self._sentence = f"{news} {prompt}".strip()
        if self._told != (told := (referee.now, prompt)):
            result = narrator.result(referee.now) if state.winner else ""
            self.voice.tell(
                self._sentence, " ".join(filter(None, (narrator.story(beats), result, prompt)))
            )
            self._told = told

    @property
    def _animated(self) -> bool:
        return self._guard.can_animate and self._projector.speed != "instant"

    # The tools

    def _take_back(self, referee: Referee) -> None:
        if referee.can_undo:
            self._guard.cancel()
            referee.undo()
            self._go_on(referee, [], referee.now.match)

    def _ask_for_hint(self, referee: Referee) -> None:
        def deliver(hint: Hint) -> None:
            referee.pick = Pick()
            self._rest(referee, hint)

        state = referee.now.state
        if not (self._busy or referee.computer or state.chances() or state.winner):
            self.coach.give_hint(referee, deliver)

    def _switch_chances(self, referee: Referee) -> None:
        self.shows_chances = not self.shows_chances
        self._show_settings()
        if not self._busy:
            self._rest(referee)

    def _switch_lead(self, referee: Referee) -> None:
        self.coach.switch_bar(referee)
        self._show_settings()
        if not self._busy:  # or it would give away the roll that is still tumbling
            self.coach.follow(referee)

    def _switch_rules(self, referee: Referee) -> None:
        if self._book.is_open:
            self._book.shut()
        else:
            self._book.open_at(referee.edition, referee.now.state)
        self._show_settings()

    def _shut_rules(self) -> None:
        self._book.shut()
        self._show_settings()

    def _switch_sound(self, _referee: Referee) -> None:
        self.voice.muted = not self.voice.muted

    def _switch_reading(self, _referee: Referee) -> None:
        _ = self._
        if not self.voice.has_voice:
            self._guard.say(_("This device has no English voice of its own to read with."))
            return
        self.voice.reads_aloud = not self.voice.reads_aloud
        self.voice.tell(self._sentence)

    def _change_speed(self, _referee: Referee) -> None:
        self._projector.speed = PACES[self._projector.speed].next
        self._show_settings()

    def _switch_row(self, referee: Referee) -> None:
        self.tools.turn(more=not self.tools.shows_more)
        self._offer_download(referee)

    def _offer_download(self, referee: Referee) -> None:
        _ = self._
        if self.tools.shows_more:
            name = file_name(self.side.narrator.pairing(), ".json")
            data = as_download(referee) if self._autosave else b""
            self.tools.download.value = download_link(_("Download"), name, data, "application/json")

    def _show_settings(self, *_: object) -> None:
        self.tools.show_speed(self._projector.speed)
        self.tools.show_sound(on=not self.voice.muted)
        self.tools.show_switch("aloud", self.voice.reads_aloud and self.voice.has_voice)
        self.tools.show_switch("chances", self.shows_chances)
        self.tools.show_switch("lead", self.coach.bar_is_on)
        self.tools.show_switch("rules", self._book.is_open)
