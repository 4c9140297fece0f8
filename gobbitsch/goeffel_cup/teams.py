"""The teams that children coach in the Cup."""

from collections.abc import Iterable
from dataclasses import replace

from gobbitsch.base.direction import isolated
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.look import TeamLook
from gobbitsch.goeffel_cup.stops import stickers_of
from gobbitsch.saves.trails import Trail

# The helmet and black belong to the other team, so a child can't pick them.
HAT_NAMES = {
    "toadstool": N_("Toadstools"),
    "wizard": N_("Wizards"),
    "pirate": N_("Pirates"),
    "bow": N_("Bows"),
    "cap": N_("Floppy Caps"),
}
COLOURS = ("red", "blue", "orange", "pink", "yellow", "purple", "turquoise", "white")


def hat_of(team: TeamLook) -> str:
    return team.hat or "cap"


def named(team: TeamLook, _: Translator) -> TeamLook:
    """The team with a name. One that has none of its own is called after its hat."""
    return replace(team, name=team.name or _(HAT_NAMES[hat_of(team)]))


def achievement(trail: Trail, _: Translator) -> str:
    count = len(stickers_of(trail))
    text = _.ngettext("{team}: {count} sticker", "{team}: {count} stickers", count)
    return text.format(team=isolated(named(trail.team, _).name), count=count)


def new_team(others: Iterable[TeamLook]) -> TeamLook:
    """A team with the hat and the colour that the others use least."""
    taken = [part for team in others for part in (hat_of(team), team.colour)]
    return TeamLook(hat=min(HAT_NAMES, key=taken.count), colour=min(COLOURS, key=taken.count))
