"""The computer player at a stop, as the table knows it."""

from typing import NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS, Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import TeamLook
from gobbitsch.game.terms import Team
from gobbitsch.goeffel_cup.stop_games import edition_of
from gobbitsch.goeffel_cup.stops import Stop
from gobbitsch.table.start.seats import Seats
from gobbitsch.ui.address import Address
from gobbitsch.ui.url_state import UrlPart


class Pairing(NamedTuple):
    """In the `edition`, north's team has the opponent's name."""

    edition: Edition
    players: dict[Team, Player]
    portrait: Picture


def pairing(stop: Stop, team: TeamLook, _: Translator) -> Pairing:
    players: dict[Team, Player] = {"north": PLAYERS[stop.opponent]}
    seats = Seats(players, UrlPart(Address()), _)
    portrait = seats.portraits(players)["north"]
    return Pairing(seats.named(edition_of(stop, team)), players, portrait("standing"))
