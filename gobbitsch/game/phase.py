"""The phases of a turn. A state's phase says which kind of step comes next."""

from enum import StrEnum, auto


class Phase(StrEnum):
    NAME = auto()
    JUMP_ROLL = auto()
    ROLL = auto()
    ACT = auto()
    AVOID = auto()
    ATTACK_ROLL = auto()
    ADVANCE_OR_STAY = auto()
    SQUIG_ROLL = auto()
    LOT = auto()
    OVER = auto()


CHANCE = frozenset({Phase.JUMP_ROLL, Phase.ROLL, Phase.ATTACK_ROLL, Phase.SQUIG_ROLL, Phase.LOT})
