"""The odds that the button "Chances" shows while the table waits for a click."""

from fractions import Fraction
from typing import NamedTuple

from gobbitsch import odds
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.scene import Box
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many, percent
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import MIDDLE
from gobbitsch.table.narrator import Narrator

_MOST_LINES = 3


class Odds(NamedTuple):
    """A chance in words, such as "4 of 6" and "67%"."""

    counted: str
    percent: str


def chance_lines(state: State, narrator: Narrator) -> dict[str, Odds]:
    """The chances that matter in this state, by their labels."""
    _ = narrator.translator
    lines = {}
    if state.phase is Phase.ROLL:
        lines[_("One die fits")] = state.rules.the_die.chance(odds.usable_faces(state))
        if state.rules.quick:
            lines[_("One of the three fits")] = odds.usable_roll(state)
        elif state.tries > 1:
            lines[_("In {count} tries").format(count=state.tries)] = odds.usable_roll(state)
    if state.phase in (Phase.NAME, Phase.JUMP_ROLL, Phase.ROLL) and (jump := odds.jump(state)):
        lines[_("You can jump")] = jump
    attacking = state.phase in (Phase.AVOID, Phase.ATTACK_ROLL)
    if attacking or any(isinstance(step, Attack) for step in state.options()):
        lines[_("An attack hits")] = odds.hit(state)
    danger = odds.squig_lands(state)
    if danger and len(lines) < _MOST_LINES and state.turn != "squig":
        exposed = (danger.get(field, Fraction(0)) for field in state.goblins(state.team))
        lines[narrator.with_squig(_("{Squig} lands on yours"))] = sum(exposed, Fraction(0))
    return {label: _in_words(chance, _) for label, chance in lines.items()}


def danger_labels(pitch: Pitch, state: State, _: Translator) -> dict[Box, Odds]:
    """The Squig's chance to land on each field, at that field's edge away from the Squig."""
    level = (pitch.fields if state.squig == MIDDLE else pitch.field(state.squig)).centre[1]

    def edge(box: Box) -> Box:
        return Box(box.centre[0], box.bottom - 9 if box.centre[1] >= level else box.y + 9, 0, 0)

    danger = odds.squig_lands(state)
    return {edge(pitch.field(field)): _in_words(chance, _) for field, chance in danger.items()}


def _in_words(chance: Fraction, _: Translator) -> Odds:
    return Odds(of_so_many(chance, _), percent(chance, _))
