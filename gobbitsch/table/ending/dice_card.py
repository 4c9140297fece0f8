"""The card that shows how often each face came up, beside what chance expects."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.scene import Picture
from gobbitsch.game.editions.names import Names
from gobbitsch.game.terms import FACES, Face
from gobbitsch.table.session.game_history import GameHistory
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import Services


class Tower(NamedTuple):
    """How often one face came up. `height` and `expected` are percentages of the tallest."""

    picture: Picture
    name: str
    rolls: int
    height: int
    expected: int


@dataclass(frozen=True)
class DiceCard:
    cube: Picture
    towers: tuple[Tower, ...]
    rolls: str
    expectation: str
    lesson: Button | None


def dice_card(
    services: Services, game: GameHistory, names: Names, *, leads_to_lesson: bool
) -> DiceCard:
    """If children have rolled real dice, the card counts only their rolls."""
    _ = services.translator
    die = names.edition.rules.the_die
    by_hand = game.rolls_by_hand.total() > 0
    rolled = game.rolls_by_hand if by_hand else game.rolls
    total = rolled.total()
    rolls = _.ngettext("{count} roll", "{count} rolls", total)
    if by_hand:
        rolls = _.ngettext("{count} roll by hand", "{count} rolls by hand", total)
    each = total / len(FACES)
    expectation = _("Chance expects about so many.")
    if die.is_usual:
        expectation = _("Chance expects about {count} of each.").format(count=round(each))
    was_six_rare = die.is_usual and not die.is_coloured and rolled[6] < round(each)
    to_lesson = services.go("lesson-1", back=str(services.address))
    lesson = Button(_("Is a six harder to roll?"), to_lesson, marks.bulb(), name="to-lesson")
    return DiceCard(
        cube_of(names.edition),
        _towers(names, rolled),
        rolls.format(count=total),
        expectation,
        lesson if leads_to_lesson and was_six_rare else None,
    )


def _towers(names: Names, rolled: Counter[Face]) -> tuple[Tower, ...]:
    die = names.edition.rules.the_die
    expected = {face: float(rolled.total() * die.chance({face})) for face in die.faces}
    tallest = max(1.0, *rolled.values(), *expected.values())
    return tuple(
        Tower(
            die_of(names.edition, face),
            names.face(face),
            rolled[face],
            round(100 * rolled[face] / tallest),
            round(100 * expected[face] / tallest),
        )
        for face in die.faces
    )
