"""What a game shows, both while it waits for a click and during an animation."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar

from gobbitsch import odds
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import Figures
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.art.scene import Box
from gobbitsch.computer.coach import Hint
from gobbitsch.game import events as ev
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import Mover, Team
from gobbitsch.table.actions import Hurry, Tap
from gobbitsch.table.animation.animator import Cue
from gobbitsch.table.animation.tunnels import tunnel_attacker
from gobbitsch.table.choices import CoachChoices
from gobbitsch.table.ending.celebration import Celebration, celebration
from gobbitsch.table.ending.dice_card import DiceCard
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.announcer import Sentence
from gobbitsch.table.play.chances import Odds, chance_lines, danger_labels
from gobbitsch.table.play.hotspots import field_hotspots, offered_hotspots
from gobbitsch.table.play.resting import resting_figures
from gobbitsch.table.play.rule_book import RulePage
from gobbitsch.table.play.side_panel import (
    LeadShare,
    TeamCard,
    TrayView,
    choice_buttons,
    team_cards,
    tray_view,
    undo_answers,
)
from gobbitsch.table.session.offers import controls_for
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.name_tags import name_tags
from gobbitsch.ui.screen import View
from gobbitsch.ui.url_state import UrlState


@dataclass(frozen=True)
class WallSide:
    """What a child at one team's wall sees beside the board. None leaves a row out."""

    team: Team
    has_controls: bool
    sentence: Sentence
    result: Celebration | None = None
    dice_card: DiceCard | None = None
    faces: Buttons | None = None  # A child with a real die taps one of these.
    tray: TrayView | None = None
    roll: Button | None = None
    keeps_room_for_roll: bool = False
    choices: Buttons | None = None


@dataclass(frozen=True, kw_only=True)
class GameView(View):
    template: ClassVar = "table/templates/game.html"
    board: BoardView
    cards: tuple[TeamCard, ...]
    squig_name: str
    turn: Mover | None
    sentences: Mapping[Team, Sentence] = field(default_factory=dict)  # Each wall may have one.
    tray: TrayView
    roll: Button | None
    choices: Buttons = ()
    by_hand: bool = False
    result: Celebration | None = None
    odds: Mapping[str, Odds] | None = None  # An empty row of odds still keeps its room.
    dangers: Mapping[Box, Odds] = field(default_factory=dict)
    lead: tuple[LeadShare, ...] = ()
    tools: Buttons = ()
    more: Buttons = ()
    hurry: Hurry | None = None
    is_asking: bool = False
    rules: RulePage | None = None
    dice_card: DiceCard | None = None
    waits_for_queen: bool = False

    @property
    def is_face_to_face(self) -> bool:
        return len(self.sentences) > 1

    @property
    def is_squigs_turn(self) -> bool:
        return self.turn == "squig"

    def at_wall(self, team: Team) -> WallSide:
        has_controls = self._has_controls(team)
        side = WallSide(team, has_controls, self.sentences[team])
        if self.result:
            choices = self.choices if has_controls else None
            return replace(side, result=self.result, dice_card=self.dice_card, choices=choices)
        if self.by_hand and has_controls:
            return replace(side, faces=self.choices, tray=self.tray)
        return replace(
            side,
            tray=self.tray,
            roll=self.roll if has_controls else None,
            keeps_room_for_roll=self.roll is not None,
            choices=self.choices if has_controls else (),
        )

    def _has_controls(self, team: Team) -> bool:
        """Face to face, a child's turn is played at that child's wall, and the Squig's at both."""
        if self.result or not self.is_face_to_face:
            return team == "south"
        return self.is_asking or self.turn in (team, "squig")


class GameViews:
    """Makes the part of a game's view that follows from the game. The screen adds the tools."""

    def __init__(
        self,
        referee: Referee,
        narrator: Narrator,
        portraits: Mapping[Team, Portrait],
        coach: UrlState[CoachChoices],
    ) -> None:
        self._pitch = Pitch(referee.edition, referee.near)
        self._referee = referee
        self._coach = coach
        self._narrator = narrator
        self._ = narrator.translator
        self._celebration = partial(celebration, referee, narrator, portraits)
        self._cards = partial(team_cards, narrator, portraits)
        self._squig_name = narrator.names.squig or self._("Squig")

    def resting_figures(self, hint: Hint | None) -> Figures:
        shows_chances = self._coach.now.chances
        return resting_figures(self._pitch, self._referee, hint, shows_chances=shows_chances)

    def at_rest(self, hint: Hint | None, when: int) -> GameView:
        shows_chances = self._coach.now.chances
        referee = self._referee
        narrator = self._narrator
        pitch = self._pitch
        now = referee.now
        state = now.state
        turn = state.winner or state.turn
        hinted = controls_for(hint.step, now) if hint else set()
        placed = self.resting_figures(hint)
        spots = tuple(offered_hotspots(pitch, referee, narrator, hint, when))
        tray = now.tray
        if shows_chances and state.phase is Phase.ROLL:
            tray = replace(tray, wanted=odds.usable_faces(state))
        is_about_dice = hint and hint.highlight == "dice"
        if is_about_dice and state.phase is Phase.ACT and not state.rules.quick:
            tray = replace(tray, wanted=state.rules.hitting_faces)
        can_roll = "roll" in referee.offer()
        return GameView(
            board=BoardView(backdrop(pitch), placed, spots, tags=name_tags(pitch, now.lineup)),
            cards=tuple(self._cards(now.match, turn, referee.latest_beats())),
            squig_name=self._squig_name,
            turn=turn,
            tray=tray_view(narrator.names, tray),
            roll=self._roll(state.turn, when, enabled=can_roll, hinted="roll" in hinted),
            choices=tuple(choice_buttons(referee, narrator, hinted, when)),
            by_hand=referee.rolls_by_hand(state),
            result=self._celebration() if state.winner else None,
            odds=chance_lines(state, narrator) if shows_chances and not state.winner else None,
            dangers=danger_labels(pitch, state, self._) if shows_chances else {},
        )

    def asking(self, view: GameView, when: int) -> GameView:
        """The view with the question whether Undo should really go back so far."""
        spots = field_hotspots(self._pitch, self._referee.now.lineup, self._narrator)
        return replace(
            view,
            board=replace(view.board, hotspots=spots),
            roll=None,
            choices=undo_answers(when, self._),
            by_hand=False,
            result=None,
            is_asking=True,
        )

    def during(self, cue: Cue) -> GameView:
        now = self._referee.now
        beat = cue.beat
        is_won = isinstance(beat.event, ev.Won)
        turn = now.state.winner if is_won else beat.state.turn
        spots = field_hotspots(self._pitch, beat.before, self._narrator)
        tags = name_tags(self._pitch, beat.after, beat.before, away=tunnel_attacker(beat))
        return GameView(
            board=BoardView(backdrop(self._pitch), cue.figures, spots, cue.clip, tags),
            cards=tuple(self._cards(now.match if is_won else cue.match, turn, cue.seen)),
            squig_name=self._squig_name,
            turn=turn,
            tray=tray_view(self._narrator.names, beat.tray, cue.seconds if cue.tumbles else 0),
            roll=self._roll(beat.state.turn, 0, enabled=False, hinted=False),
            result=self._celebration() if is_won else None,
            odds={} if self._coach.now.chances and not is_won else None,
        )

    def _roll(self, turn: Mover | None, when: int, *, enabled: bool, hinted: bool) -> Button | None:
        if self._referee.real_dice or not turn:
            return None
        marks = ("next", "hinted") if hinted else ("next",)
        return Button(self._("Roll"), Tap("roll", when=when), enabled=enabled, marks=marks)
