"""The house rules."""

from dataclasses import dataclass, fields
from typing import Final, Literal, TypeAlias

from gobbitsch.game.errors import N_, GobbitschError, one_of, true_or_false, whole_number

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
            whole_number(name, getattr(self, name), allowed)
        for name in SWITCHES:
            true_or_false(name, getattr(self, name))
        one_of("die", self.die, DICE)


RULE_NAMES: Final = tuple(rule.name for rule in fields(Rules))


def read_rule(text: str) -> tuple[str, object]:
    """A name and its value from text such as "goblins=2". `Rules` checks the value."""
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    one_of("rule", name, RULE_NAMES)
    if not equals:
        raise GobbitschError(N_("Give it a value, as in goblins=2 or quick=true.")).at(key=name)
    if value.isdecimal() and len(value) < 10:
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)
