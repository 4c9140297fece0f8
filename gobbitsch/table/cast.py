"""The computer players that a child can pick, each with a name and a face of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gobbitsch.art.figures import portraits
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS, Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS, Team


class Character(NamedTuple):
    """Someone who can play a team. The `stars` tell how hard one of our players is to beat."""

    player: Player | None
    name: str
    about: str
    portrait: Portrait
    stars: int = 0


_CAST = {
    "random": (N_("Wobble"), N_("Easy: Wobble just guesses."), portraits.with_propeller),
    "runner": (N_("Dash"), N_("Medium: Dash runs for the Göffel."), portraits.with_sweatband),
    "champion": (N_("Queen Grizel"), N_("Hard: Queen Grizel thinks ahead."), portraits.with_crown),
}


def cast(_: Translator) -> dict[str, Character]:
    """The characters by their names in Python, the easiest first."""
    return {
        key: Character(PLAYERS[key], _(name), _(about), portrait, stars)
        for stars, (key, (name, about, portrait)) in enumerate(_CAST.items(), 1)
    }


def with_cast_names(edition: Edition, players: Mapping[Team, Player], _: Translator) -> Edition:
    """The edition, with each character's team called by its name in this language."""
    known = cast(_).values()
    names = {team: who.name for team in TEAMS for who in known if who.player == players.get(team)}
    return with_names(edition, names)


def with_names(edition: Edition, names: Mapping[Team, str]) -> Edition:
    """The edition, with these teams renamed. Two of one name get a number each."""
    are_twins = len(set(names.values())) < len(names)
    look = edition.look
    for number, (team, name) in enumerate(names.items(), 1):
        look = look.with_team(team, name=f"{name} {number}" if are_twins else name)
    return replace(edition, look=look)
