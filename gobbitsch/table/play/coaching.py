"""How the chances, and the bar of who is ahead, are shown."""

from fractions import Fraction
from typing import NamedTuple

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.palette import legible_on
from gobbitsch.art.scene import Box
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many, percent
from gobbitsch.computer.win_chance import chance_of
from gobbitsch.game.editions.names import Names
from gobbitsch.game.terms import MIDDLE, TEAMS, Field, Spot, Team


class Odds(NamedTuple):
    counted: str
    percent: str


class DangerLabel(NamedTuple):
    at: Box
    odds: Odds


class LeadShare(NamedTuple):
    name: str
    chance: float
    told: str
    paint: str
    ink: str

    @property
    def has_room(self) -> bool:
        """Whether its part of the bar is wide enough for its words."""
        return self.chance >= 0.3


def odds_of(chance: Fraction, _: Translator) -> Odds:
    return Odds(of_so_many(chance, _), percent(chance, _))


def danger_labels(
    pitch: Pitch, squig: Spot, danger: dict[Field, Fraction], _: Translator
) -> tuple[DangerLabel, ...]:
    """Labels each field with the Squig's chance to land there, on the edge away from the Squig."""
    level = (pitch.fields if squig == MIDDLE else pitch.field(squig)).centre[1]

    def point(box: Box) -> Box:
        return Box(box.centre[0], box.bottom - 9 if box.centre[1] >= level else box.y + 9, 0, 0)

    return tuple(
        DangerLabel(point(pitch.field(field)), odds_of(chance, _))
        for field, chance in danger.items()
    )


def lead_shares(names: Names, souths: float | None, _: Translator) -> tuple[LeadShare, ...]:
    """`souths` is south's chance to win, or None until the first estimate has come."""

    def share(team: Team) -> LeadShare:
        paint = names.edition.look.team_paint(team)
        if souths is None:
            return LeadShare(names.team(team), 0.5, "…", paint, legible_on(paint))
        chance = chance_of(team, souths)
        told = percent(chance, _)
        if chance not in (0, 1):
            told = _("about {odds}").format(odds=told)
        return LeadShare(names.team(team), chance, told, paint, legible_on(paint))

    return tuple(map(share, TEAMS))
