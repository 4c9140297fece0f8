"""What a game shows, both while it waits for a click and during an animation."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar

from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import Figures
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.computer.coach import Hint
from gobbitsch.game import events as ev
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import Mover, Team
from gobbitsch.table.actions import Hurry, Tap
from gobbitsch.table.animation.animator import Cue
from gobbitsch.table.animation.tunnels import tunnel_attacker
from gobbitsch.table.ending.celebration import Celebration, celebration
from gobbitsch.table.ending.dice_card import DiceCard
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.announcer import Sentence
from gobbitsch.table.play.chances import Chances
from gobbitsch.table.play.coaching import DangerLabel, LeadShare, Odds, danger_labels, odds_of
from gobbitsch.table.play.hint_overlays import squigs_reach
from gobbitsch.table.play.hotspots import board_marks, hotspots, lit_pick
from gobbitsch.table.play.resting import resting_figures
from gobbitsch.table.play.rule_book import RulePage
from gobbitsch.table.play.side_panel import SidePanel, TeamCard, TrayView
from gobbitsch.table.session.offers import controls_for
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.board import BoardView
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.name_tags import name_tags
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class WallSide:
    """The controls at one team's wall. `faces` are for a real roll. None leaves a row out."""

    team: Team
    acts: bool
    sentence: Sentence
    result: Celebration | None = None
    faces: Buttons | None = None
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
    sentences: Mapping[Team, Sentence] = field(default_factory=dict)  # Each place has its own.
    tray: TrayView
    roll: Button | None
    choices: Buttons = ()
    by_hand: bool = False
    result: Celebration | None = None
    odds: Mapping[str, Odds] | None = None
    dangers: tuple[DangerLabel, ...] = ()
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

    def place(self, team: Team) -> WallSide:
        acts = self._has_controls(team)
        side = WallSide(team, acts, self.sentences[team])
        if self.result:
            return replace(side, result=self.result, choices=self.choices if acts else None)
        if self.by_hand and acts and not self.is_asking:
            return replace(side, faces=self.choices, tray=self.tray)
        return replace(
            side,
            tray=self.tray,
            roll=self.roll if acts else None,
            keeps_room_for_roll=self.roll is not None,
            choices=self.choices if acts else (),
        )

    def _has_controls(self, place: Team) -> bool:
        """Face to face, a child's turn is played at that child's wall, and the Squig's at both."""
        if self.result or not self.is_face_to_face:
            return place == "south"
        return self.is_asking or self.turn in (place, "squig")


class GameViews:
    def __init__(
        self, referee: Referee, narrator: Narrator, portraits: Mapping[Team, Portrait]
    ) -> None:
        self._referee = referee
        self._narrator = narrator
        self._ = narrator.translator
        self._pitch = Pitch(referee.edition, referee.near)
        self._celebration = partial(celebration, referee, narrator, portraits)
        self._side = SidePanel(referee, narrator, portraits)
        self._squig_name = narrator.names.squig or self._("Squig")

    def resting_figures(self, hint: Hint | None, chances: Chances | None) -> Figures:
        now = self._referee.now
        lit = lit_pick(now, self._referee.pick, hint)
        danger = squigs_reach(self._pitch, chances.danger if chances else {})
        return danger | resting_figures(self._pitch, now, lit, hint)

    def at_rest(self, hint: Hint | None, chances: Chances | None, when: int) -> GameView:
        _ = self._
        referee = self._referee
        now = referee.now
        state = now.state
        offer = referee.offer()
        marks = board_marks(self._pitch, now, referee.pick, hint) if offer else {}
        hinted = controls_for(hint.step, now) if hint else set()
        draggable = {goblin for goblin, _target in referee.drags() if goblin in offer}
        spots = hotspots(self._pitch, now, self._narrator, offer, marks, when, draggable)
        tray = now.tray
        if chances and chances.good_faces:
            tray = replace(tray, wanted=chances.good_faces)
        is_about_dice = hint and hint.highlight == "dice"
        if is_about_dice and state.phase is Phase.ACT and not state.rules.quick:
            tray = replace(tray, wanted=state.rules.hitting_faces)
        view = GameView(
            board=BoardView(
                backdrop(self._pitch),
                self.resting_figures(hint, chances),
                tuple(spots),
                tags=name_tags(self._pitch, now.lineup),
            ),
            cards=self._side.cards(now.match, referee.latest_beats()),
            squig_name=self._squig_name,
            turn=state.winner or state.turn,
            tray=self._side.tray(tray),
            roll=self._roll(state.turn, when, enabled="roll" in offer, hinted="roll" in hinted),
            choices=self._side.choices(offer, hinted, when),
            by_hand=referee.rolls_by_hand(state),
            result=self._celebration() if state.winner else None,
        )
        if not chances:
            return view
        odds = {
            self._narrator.with_squig(what): odds_of(chance, _)
            for what, chance in chances.lines.items()
        }
        dangers = danger_labels(self._pitch, state.squig, chances.danger, _)
        return replace(view, odds=odds, dangers=dangers)

    def asking(self, view: GameView, when: int) -> GameView:
        """The view with the question whether Undo should really go back so far."""
        now = self._referee.now
        spots = tuple(hotspots(self._pitch, now, self._narrator))
        return replace(
            view,
            board=replace(view.board, hotspots=spots),
            roll=None,
            choices=self._side.undo_answers(when),
            result=None,
            is_asking=True,
        )

    def during(self, cue: Cue, *, shows_chances: bool) -> GameView:
        referee = self._referee
        beat = cue.beat
        is_won = isinstance(beat.event, ev.Won)
        spots = hotspots(self._pitch, replace(referee.now, lineup=beat.before), self._narrator)
        tags = name_tags(self._pitch, beat.after, beat.before, away=tunnel_attacker(beat))
        return GameView(
            board=BoardView(backdrop(self._pitch), cue.figures, tuple(spots), cue.clip, tags),
            cards=self._side.cards(referee.now.match if is_won else cue.match, cue.seen),
            squig_name=self._squig_name,
            turn=referee.now.state.winner if is_won else beat.state.turn,
            tray=self._side.tray(beat.tray, cue.seconds if cue.tumbles else 0),
            roll=self._roll(beat.state.turn, 0, enabled=False, hinted=False),
            result=self._celebration() if is_won else None,
            odds={} if shows_chances else None,  # The empty row keeps its room.
        )

    def _roll(self, turn: Mover | None, when: int, *, enabled: bool, hinted: bool) -> Button | None:
        if self._referee.real_dice or not turn:
            return None
        marks = ("next", "hinted") if hinted else ("next",)
        return Button(self._("Roll"), Tap("roll", when=when), enabled=enabled, marks=marks)
