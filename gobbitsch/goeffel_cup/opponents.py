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
from gobbitsch.table.cast import cast, with_cast_names


class Pairing(NamedTuple):
    """In the `edition`, north's team has the opponent's name."""

    edition: Edition
    players: dict[Team, Player]
    portrait: Picture


def pairing(stop: Stop, team: TeamLook, _: Translator) -> Pairing:
    players: dict[Team, Player] = {"north": PLAYERS[stop.opponent]}
    edition = with_cast_names(edition_of(stop, team), players, _)
    return Pairing(edition, players, cast(_)[stop.opponent].portrait("standing"))
