"""Who plays a team: a child, or one of the computer players."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gobbitsch.art.figures import portraits
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS, Player, name_of
from gobbitsch.game.edition import Edition
from gobbitsch.game.look import LONGEST_NAME
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Buttons, options


class Character(NamedTuple):
    player: Player | None
    name: str
    about: str
    portrait: Picture


class Seat(NamedTuple):
    options: Buttons
    about: str


_CAST = {
    "random": (N_("Wobble"), N_("Wobble just guesses."), portraits.with_propeller),
    "runner": (N_("Dash"), N_("Dash runs for the Göffel."), portraits.with_sweatband),
    "champion": (N_("Queen Grizel"), N_("Queen Grizel thinks ahead."), portraits.with_crown),
}


class Seats:
    def __init__(self, given: Mapping[Team, Player], choices: Choices, _: Translator) -> None:
        """The `given` players sit down unless another is chosen."""
        self._choices = choices
        self._cast = {"child": Character(None, _("A child"), _("You play."), portraits.child())}
        for key, (name, about, portrait) in _CAST.items():
            self._cast[key] = Character(PLAYERS[key], _(name), _(about), portrait())
        for team, player in given.items():
            if not self._key_of(player):
                name = name_of(player)[: LONGEST_NAME - 2]  # twins get a number
                self._cast[f"own-{team}"] = Character(player, name, name, portraits.with_antenna())
        self._usual = {team: self._key_of(given.get(team)) for team in TEAMS}

    def seat(self, team: Team) -> Seat:
        looks = {key: (who.name, who.portrait) for key, who in self._cast.items()}
        buttons = options(self._choices, f"{team}_player", looks, self._usual[team])
        return Seat(buttons, self._seated(team).about)

    def players(self) -> dict[Team, Player]:
        return {team: player for team in TEAMS if (player := self._seated(team).player)}

    def portraits(self, players: Mapping[Team, Player]) -> dict[Team, Picture]:
        """Of those that are in the cast."""
        keys = {team: self._key_of(player) for team, player in players.items()}
        return {team: self._cast[key].portrait for team, key in keys.items() if key}

    def named(self, edition: Edition) -> Edition:
        """A computer gives its team its name."""
        look = edition.look
        are_twins = self._seated("south").name == self._seated("north").name
        for number, team in enumerate(TEAMS, 1):
            who = self._seated(team)
            if who.player:
                look = look.with_team(team, name=f"{who.name} {number}" if are_twins else who.name)
        return replace(edition, look=look)

    def _seated(self, team: Team) -> Character:
        return self._cast[self._choices.one_of(f"{team}_player", self._cast, self._usual[team])]

    def _key_of(self, player: Player | None) -> str:
        return next((key for key, who in self._cast.items() if who.player == player), "")
