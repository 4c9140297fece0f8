"""Who plays a team: a child, or one of the computer players."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.figures import portraits
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player, name_of
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import LONGEST_NAME, Look
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.table.cast import Character, cast, with_names
from gobbitsch.ui.controls import Buttons, options
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class SeatChoices:
    south_player: str
    north_player: str


class Seat(NamedTuple):
    options: Buttons
    about: str
    head: Picture


class Seats:
    def __init__(self, given: Mapping[Team, Player], url: UrlPart, _: Translator) -> None:
        """The `given` players play their teams unless the user chooses others."""
        self._cast = {"child": Character(None, _("A child"), "", lambda _pose: portraits.child())}
        self._cast |= cast(_)
        for team, player in given.items():
            if not self._key_of(player):
                name = name_of(player)[: LONGEST_NAME - 2]  # This leaves room for a number.
                self._cast[f"own-{team}"] = Character(player, name, name, portraits.with_antenna)
        self.choices = url.state(SeatChoices(*(self._key_of(given.get(team)) for team in TEAMS)))

    def seat(self, team: Team, look: Look) -> Seat:
        looks = {
            key: (who.name, portraits.with_stars(who.portrait("standing"), who.stars))
            for key, who in self._cast.items()
        }
        buttons = options(self.choices, f"{team}_player", looks)
        who = self._seated(team)
        head = who.portrait("standing") if who.player else goblin_head(team, look)
        return Seat(buttons, who.about, head)

    def players(self) -> dict[Team, Player]:
        return {team: player for team in TEAMS if (player := self._seated(team).player)}

    def portraits(self, players: Mapping[Team, Player]) -> dict[Team, Portrait]:
        """The portraits of those players that can be chosen at this table."""
        keys = {team: self._key_of(player) for team, player in players.items()}
        return {team: self._cast[key].portrait for team, key in keys.items() if key}

    def named(self, edition: Edition) -> Edition:
        """The edition, with each computer's team named after that computer player."""
        return with_names(edition, {team: self._seated(team).name for team in self.players()})

    def _seated(self, team: Team) -> Character:
        return self._cast[self.choices.value(f"{team}_player", self._cast)]

    def _key_of(self, player: Player | None) -> str:
        return next((key for key, who in self._cast.items() if who.player == player), "")
