"""The odds that the button "Chances" shows while the table waits for a click."""

from dataclasses import dataclass
from fractions import Fraction

from gobbitsch import odds
from gobbitsch.base.translator import Translator
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import Face, Field
from gobbitsch.odds import usable_faces


@dataclass(frozen=True)
class Chances:
    good_faces: tuple[Face, ...]
    lines: dict[str, Fraction]
    danger: dict[Field, Fraction]


def chances_at(state: State, _: Translator) -> Chances:
    faces: tuple[Face, ...] = ()
    lines = {}
    if state.phase is Phase.ROLL:
        faces = usable_faces(state)
        lines[_("One die fits")] = state.rules.the_die.chance(faces)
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
    if danger and len(lines) < 3 and state.turn != "squig":
        exposed = (danger.get(field, Fraction(0)) for field in state.goblins(state.team))
        lines[_("{Squig} lands on yours")] = sum(exposed, Fraction(0))
    return Chances(faces, lines, danger)
