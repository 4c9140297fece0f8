"""What an edition's teams and faces are called, in the players' language."""

from gobbitsch.base.direction import isolated
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import Face, Team, enemy_of

_COLOURS = {
    "red": N_("red"),
    "orange": N_("orange"),
    "yellow": N_("yellow"),
    "green": N_("green"),
    "blue": N_("blue"),
    "purple": N_("purple"),
    "pink": N_("pink"),
    "brown": N_("brown"),
    "turquoise": N_("turquoise"),
    "grey": N_("grey"),
    "white": N_("white"),
    "black": N_("black"),
}
_HATS = {
    "cap": N_("cap"),
    "helmet": N_("helmet"),
    "wizard": N_("wizard’s hat"),
    "toadstool": N_("toadstool"),
    "pirate": N_("pirate’s hat"),
    "bow": N_("bow"),
}
_SHAPES = (N_("heart"), N_("triangle"), N_("star"), N_("clover"), N_("drop"), N_("moon"))


def colour_name(colour: str, _: Translator) -> str | None:
    """A colour's translated name, or None for a colour that is given as `#rrggbb`."""
    return _(_COLOURS[colour]) if colour in _COLOURS else None


class Names:
    def __init__(self, edition: Edition, translator: Translator) -> None:
        self.edition = edition
        self._ = translator

    @property
    def title(self) -> str:
        return isolated(self.edition.title) or "Gobbitsch"

    def team(self, team: Team) -> str:
        """The team's name. If both teams have the same one, their hats are added to it."""
        name = isolated(self.own_name(team))
        if self.own_name(team).casefold() != self.own_name(enemy_of(team)).casefold():
            return name
        return f"{name} ({self.hat(team)})"

    def hat(self, team: Team) -> str:
        return self._(_HATS[self.edition.look.hat(team)])

    def own_name(self, team: Team) -> str:
        _ = self._
        return self.edition.look.team(team).name or (_("Chalk") if team == "south" else _("Coal"))

    @property
    def squig(self) -> str:
        """The name that the edition gives the Squig, or "" if it gives none."""
        return isolated(self.edition.look.squig)

    def goblin(self, team: Team, number: int) -> str:
        """The name that the edition gives this goblin, or "" if it gives none."""
        return isolated(self.edition.look.team(team).goblin(number))

    def face(self, face: Face) -> str:
        """A face as a label, such as "4" or "green".

        If one of the six colours has no name, all faces are called by their shapes.
        """
        if not self.edition.rules.the_die.is_coloured:
            return str(face)
        colours = self.edition.look.colours
        have_names = all(colour in _COLOURS for colour in colours)
        return self._(_COLOURS[colours[face - 1]] if have_names else _SHAPES[face - 1])

    def a_face(self, face: Face) -> str:
        """A face as it is named inside a sentence, such as "a 4" or "green"."""
        if not self.edition.rules.the_die.is_coloured:
            return self._("a {number}").format(number=face)
        return self.face(face)
