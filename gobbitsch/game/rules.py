"""The house rules."""

from dataclasses import dataclass, fields
from typing import Final, Literal, TypeAlias

from gobbitsch.game.errors import N_, RulesError, one_of

Die: TypeAlias = Literal["numbers", "colours"]

DICE: Final[tuple[Die, Die]] = ("numbers", "colours")
QUICK_DICE: Final = 3
RANGES: Final = {
    "goblins": range(1, 9),
    "tries": range(1, 6),
    "squig_tries": range(1, 6),
    "hit_on": range(2, 7),
}
SWITCHES: Final = ("quick", "must_move", "separate_jump")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a table may agree on. `docs/rules.md` explains each."""

    goblins: int = 4
    tries: int = 3
    squig_tries: int = 3
    hit_on: int = 3
    die: Die = "numbers"
    quick: bool = False
    must_move: bool = False
    separate_jump: bool = False

    def __post_init__(self) -> None:
        for name, allowed in RANGES.items():
            value = getattr(self, name)
            if type(value) is not int or value not in allowed:
                cause = N_("This must be a whole number from {low} to {high}, not {value}.")
                error = RulesError(cause, low=allowed[0], high=allowed[-1], value=repr(value))
                raise error.at(key=name)
        for name in SWITCHES:
            value = getattr(self, name)
            if type(value) is not bool:
                cause = N_("This must be true or false, not {value}.")
                raise RulesError(cause, value=repr(value)).at(key=name)
        one_of("die", self.die, DICE)


RULE_NAMES: Final = tuple(rule.name for rule in fields(Rules))
