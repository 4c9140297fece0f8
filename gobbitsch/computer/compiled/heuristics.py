"""The simple players' heuristics, which compiled code and engine both read."""

from enum import IntEnum
from functools import lru_cache

from gobbitsch.game.rules import Rules


class Kind(IntEnum):
    """What an option does. If several kinds fit an option, the first of them counts."""

    JUMP = 0
    ATTACK_CARRIER = 1
    ATTACK = 2
    PICK_UP = 3
    CARRY_FORWARD = 4
    CARRY_SIDEWAYS = 5
    APPROACH = 6  # a step closer to the Göffel, or off the wall
    OTHER_MOVE = 7
    PASS = 8
    ADVANCE = 9
    STAY = 10
    COLOUR = 11  # to name, or to avoid


# Each player's preferences, from the best to the worst. Kinds in one set are equally good.
# Kinds that aren't listed come last.
HEURISTICS: dict[str, list[set[Kind]]] = {
    "random": [set(Kind) - {Kind.PASS}],
    "runner": [
        {Kind.JUMP, Kind.ADVANCE},
        {Kind.ATTACK_CARRIER},
        {Kind.PICK_UP},
        {Kind.CARRY_FORWARD},
        {Kind.ATTACK},
        {Kind.APPROACH},
        {Kind.CARRY_SIDEWAYS},
        {Kind.PASS},
    ],
    "camper": [{Kind.ATTACK_CARRIER, Kind.ATTACK, Kind.STAY}, {Kind.PASS}],
}


@lru_cache(maxsize=64)
def ranks(player: str, rules: Rules) -> tuple[int, ...]:
    """A rank for each kind. The player draws lots among its options of the lowest rank."""
    tiers = HEURISTICS["runner" if player == "camper" and rules.must_move else player]
    return tuple(
        next((rank for rank, tier in enumerate(tiers) if kind in tier), len(tiers)) for kind in Kind
    )
