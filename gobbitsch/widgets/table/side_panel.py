"""Beside the board: whose turn it is, the sentence, the tray and the buttons."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from html import escape

from ipywidgets import Box, DOMWidget

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import Hint
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import FACES, TEAMS, Mover, Team
from gobbitsch.table.chances import Chances
from gobbitsch.table.course import faces_rolled
from gobbitsch.table.moments import Beat
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.offers import Control, Offer, controls_for
from gobbitsch.table.referee import Referee
from gobbitsch.widgets.parts import PictureButton, box, html, show, switch_class
from gobbitsch.widgets.table import markup
from gobbitsch.widgets.table.coach_markup import odds_lines
from gobbitsch.widgets.table.dice_card import DiceCard

_CHOICES = {
    "jump": (N_("Jump"), icons.jump),
    "attack": (N_("Attack"), icons.attack),
    "advance": (N_("Advance"), icons.advance),
    "stay": (N_("Stay"), icons.stay),
    "pass": (N_("Pass"), icons.pass_turn),
}


class SidePanel(Box):  # type: ignore[misc]
    def __init__(
        self,
        words: Translator,
        clicker: Callable[[Control], Callable[..., None]],
        bar: DOMWidget,
        card: DiceCard,
        tools: DOMWidget,
    ) -> None:
        self._, self._card = words, card
        self._teams, self.sentence = html("gob-teams"), html("gob-sentence")
        self._tray, self._banner = html("gob-tray"), html("gob-banner")
        self._odds = html("gob-odds")
        self.roll = PictureButton("gob-big gob-roll", clicker("roll"))
        self.choices: dict[Control, PictureButton] = {
            **{name: PictureButton(f"gob-tile gob-{name}", clicker(name)) for name in _CHOICES},
            **{face: PictureButton(f"gob-face gob-face-{face}", clicker(face)) for face in FACES},
            "again": PictureButton("gob-big gob-again", clicker("again")),
        }
        choices = box("gob-choices", *self.choices.values())
        super().__init__(
            [
                self._teams,
                bar,
                self.sentence,
                self._tray,
                self._banner,
                card,
                self.roll,
                self._odds,
                choices,
                tools,
            ]
        )
        self.add_class("gob-side")

    def set_up(self, referee: Referee, portraits: Mapping[Team, Picture]) -> None:
        """The `portraits` of computer players take the place of their goblins' heads."""
        self._edition = edition = referee.edition
        self._heads = {team: goblin_head(team, edition.look.team_paint(team)) for team in TEAMS}
        self._heads |= portraits
        self.narrator = Narrator(edition, self._, referee.players)
        for face in FACES:
            self.choices[face].dress(self.narrator.names.face(face), die_of(edition, face))

    def show_tumble(self, beat: Beat, seconds: float) -> None:
        _ = self._
        self._say(
            _("The Squig rolls …") if beat.state.turn == "squig" else _("The die is rolling …")
        )
        self._tray.value = markup.tray(self.narrator.names, _, beat.tray, tumble=seconds)

    def show_beat(self, beat: Beat) -> None:
        if told := self.narrator.tell(beat.event):
            self._say(told)
        self._tray.value = markup.tray(self.narrator.names, self._, beat.tray)

    def show_busy(self, match: Match, turn: Mover | None) -> None:
        self._show_turn(match, turn)
        self._odds.value = ""
        self._allow({})

    def show_rest(
        self, referee: Referee, news: str, prompt: str, chances: Chances | None, hint: Hint | None
    ) -> None:
        _, moment, pick, offer = self._, referee.now, referee.pick, referee.offer()
        state, tray = moment.state, moment.tray
        self._say(news, prompt)
        if chances and chances.good_faces:
            tray = replace(tray, wanted=chances.good_faces)
        self._tray.value = markup.tray(self.narrator.names, _, tray)
        self._odds.value = odds_lines(chances.lines, _) if chances else ""
        show(self._odds, chances is not None)
        if state.winner:
            self.show_result(referee)
            label = _("Play again") if moment.match.winner else _("Next game")
            self.choices["again"].dress(label, icons.again() if moment.match.winner else icons.go())
        else:
            self._show_turn(moment.match, state.turn)
        for name, (label, picture) in _CHOICES.items():
            if name in offer:
                self.choices[name].dress(_(label), picture(self._edition.look, state.team))
        for face in FACES:
            switch_class(self.choices[face], "gob-crossed", face in pick.faces)
        switch_class(self, "gob-by-hand", referee.rolls_by_hand(state))
        switch_class(self, "gob-real-dice", referee.real_dice)
        switch_class(self, "gob-avoiding", state.phase is Phase.AVOID)
        self._allow(offer, controls_for(hint.step, moment) if hint else ())

    def _show_turn(self, match: Match, turn: Mover | None) -> None:
        _ = self._
        switch_class(self, "gob-over", False)
        self._teams.value = markup.teams(self.narrator.names, self._heads, _, match, turn)
        if turn == "squig":
            self.roll.dress(_("Roll"), squig())
        elif turn:
            self.roll.dress(_("Roll"), self._heads[turn])

    def show_result(self, referee: Referee) -> None:
        names, moment = self.narrator.names, referee.now
        self._card.show(names, faces_rolled(referee.games()[-1]))
        self._teams.value = markup.teams(
            names, self._heads, self._, moment.match, moment.state.winner
        )
        self._banner.value = markup.banner(names, moment.match, self.narrator.result(moment))
        switch_class(self, "gob-over", True)

    def _say(self, news: str, prompt: str = "") -> None:
        self.sentence.value = f"<p><span>{escape(news)}</span> <b>{escape(prompt)}</b></p>"

    def _allow(self, offer: Offer, hinted: Collection[Control] = ()) -> None:
        self.roll.button.disabled = "roll" not in offer
        switch_class(self.roll, "gob-hinted", "roll" in hinted)
        for control, button in self.choices.items():
            show(button, control in offer)
            switch_class(button, "gob-hinted", control in hinted)
