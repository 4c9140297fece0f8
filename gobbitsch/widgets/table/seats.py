"""Who plays a team: a child, or one of the computer players."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from html import escape
from typing import NamedTuple

from ipywidgets import Box

from gobbitsch.art.figures import portraits
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS, Player, name_of
from gobbitsch.game.edition import Edition
from gobbitsch.game.look import LONGEST_NAME
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.widgets.parts import Choice, box, html


class Character(NamedTuple):
    player: Player | None
    name: str
    about: str
    portrait: Picture


_CAST = {
    "random": (N_("Wobble"), N_("Wobble just guesses."), portraits.with_propeller),
    "runner": (N_("Dash"), N_("Dash runs for the Göffel."), portraits.with_sweatband),
    "champion": (N_("Queen Grizel"), N_("Queen Grizel thinks ahead."), portraits.with_crown),
}


class Seats(Box):  # type: ignore[misc]
    def __init__(
        self, given: Mapping[Team, Player], _: Translator, on_change: Callable[..., None]
    ) -> None:
        self._ = _
        self._cast = [Character(None, _("A child"), _("You play."), portraits.child())]
        self._cast += [
            Character(PLAYERS[key], _(name), _(about), portrait())
            for key, (name, about, portrait) in _CAST.items()
        ]
        for player in given.values():
            if player not in [character.player for character in self._cast]:
                name = name_of(player)[: LONGEST_NAME - 2]
                self._cast.append(Character(player, name, name, portraits.with_antenna()))

        options = {seat: (who.name, who.portrait) for seat, who in enumerate(self._cast)}
        players = [character.player for character in self._cast]
        self.choices = {
            team: Choice(
                options, players.index(given.get(team)), on_change, f"gob-seat gob-seat-{team}"
            )
            for team in TEAMS
        }
        self._about = {team: html("gob-about") for team in TEAMS}
        super().__init__([box("gob-sitter", self.choices[t], self._about[t]) for t in TEAMS])
        self.add_class("gob-pair")

    def computers(self) -> dict[Team, Character]:
        seated = {team: self._cast[choice.chosen] for team, choice in self.choices.items()}
        for team, who in seated.items():
            self._about[team].value = escape(who.about)
        return {team: who for team, who in seated.items() if who.player}

    def portraits(self, players: Mapping[Team, Player]) -> dict[Team, Picture]:
        """Of those that are in the cast."""
        return {
            team: who.portrait
            for team, player in players.items()
            for who in self._cast
            if who.player == player
        }

    def named(self, edition: Edition) -> Edition:
        """A computer gives its team its name."""
        computers, look = self.computers(), edition.look
        twins = len(computers) == len(TEAMS) and computers["south"].name == computers["north"].name
        for number, team in enumerate(TEAMS, 1):
            if team in computers:
                name = computers[team].name + f" {number}" * twins
                look = look.with_team(team, name=name)
        return replace(edition, look=look)
