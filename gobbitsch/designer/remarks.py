"""Points out what is odd about an edition. None of it is forbidden."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.special.fields import SpecialFields
from gobbitsch.game.terms import FACES, TEAMS, WALL_FACE, Field

_HARD_WALL = Fraction(2, 6)  # A wall is hard to leave if at most this share of the rolls fits.
# These are CIEDE2000 distances. The closest classic colours are 13 apart for the colour-blind.
_ALIKE = 15
_ALIKE_IF_COLOUR_BLIND = 12


class Remark(NamedTuple):
    text: str
    fields: tuple[Field, ...] = ()


def remarks(edition: Edition, _: Translator) -> list[Remark]:
    return [*on_the_die(edition, _), *_on_the_board(edition, _), *on_the_colours(edition, _)]


def on_what_is_set_aside(set_aside: SpecialFields, _: Translator) -> list[Remark]:
    count = len(list(set_aside.one_by_one()))
    text = _.ngettext(
        "{count} rock, bush or tunnel doesn’t fit this size. It comes back with the old size.",
        "{count} rocks, bushes or tunnels don’t fit this size. They come back with the old size.",
        count,
    )
    return [Remark(text.format(count=count))] if count else []


def on_the_die(edition: Edition, _: Translator) -> Iterator[Remark]:
    board = edition.board
    rules = edition.rules
    if closed := tuple(f for f in board.walkable_fields if board[f] not in rules.the_die.faces):
        faces = _.any_of([str(face) for face in sorted({board[field] for field in closed})])
        yield Remark(
            _("The die has no {faces}. Nobody can reach those fields.").format(faces=faces), closed
        )
    if WALL_FACE not in rules.the_die.faces and not rules.easy_jump:
        yield Remark(_("The die has no six. Nobody can jump onto a wall."))
    if not rules.the_die.chance(rules.hitting_faces):
        yield Remark(_("No side of the die hits, so every attack misses."))


def _on_the_board(edition: Edition, _: Translator) -> Iterator[Remark]:
    board = edition.board
    names = Names(edition, _)
    shown = {board[field] for field in board.walkable_fields}
    if missing := sorted(set(edition.rules.the_die.faces) - shown):
        faces = _.any_of([names.a_face(face) for face in missing])
        yield Remark(_("No field shows {faces}.").format(faces=faces))
    for team in TEAMS:
        row = board.wall_neighbours(team)
        if (fitting := edition.rules.the_die.chance({board[field] for field in row})) <= _HARD_WALL:
            text = _(
                "{team} must often wait on the wall: only {odds} faces fit. Nobody gets hit there."
            )
            odds = of_so_many(fitting, _)
            yield Remark(text.format(team=names.team(team), odds=odds), row)
    if twins := board.lot_fields:
        yield Remark(_("Equal fields next to the same place make the Squig draw lots."), twins)


def on_the_colours(edition: Edition, _: Translator) -> Iterator[Remark]:
    look = edition.look
    names = Names(edition, _)
    if look.south.colour == look.north.colour:
        yield Remark(_("Both teams have the same colour. Only their hats differ."))
    if not edition.rules.the_die.is_coloured:
        return
    for one, other in combinations(FACES, 2):
        seen, colour_blind = _distances(look.face_paint(one), look.face_paint(other))
        if seen < _ALIKE:
            text = _("Hard to tell apart: {one} and {other}.")
        elif colour_blind < _ALIKE_IF_COLOUR_BLIND:
            text = _("Hard to tell apart for colour-blind players: {one} and {other}.")
        else:
            continue
        yield Remark(text.format(one=names.face(one), other=names.face(other)))


@lru_cache(maxsize=256)
def _distances(one: str, other: str) -> tuple[float, float]:
    """How different two colours look to most people, and at worst to a colour-blind person."""
    from coloraide import Color

    first = Color(one)
    second = Color(other)
    colour_blind = (
        first.filter(kind).delta_e(second.filter(kind), method="2000")
        for kind in ("protan", "deutan", "tritan")
    )
    return first.delta_e(second, method="2000"), min(colour_blind)
