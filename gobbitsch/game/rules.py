"""The house rules. Checks, forms, files and the compiled record all follow from `Rules`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar

from gobbitsch.base.errors import N_, GobbitschError, one_of, true_or_false, whole_number

T = TypeVar("T")
Die: TypeAlias = Literal["numbers", "colours"]

DICE: Final[tuple[Die, Die]] = ("numbers", "colours")
QUICK_DICE: Final = 3
_SWITCH: Final = (False, True)


class Rule(NamedTuple):
    """What is declared about one house rule."""

    label: str
    values: Sequence[Any]
    lessons_depend_on_it: bool
    faces_that_count: Callable[[int], int] | None  # where a value is shown as "4 of 6"

    @property
    def is_switch(self) -> bool:
        return self.values is _SWITCH

    def check(self, name: str, value: object) -> None:
        if self.is_switch:
            true_or_false(name, value)
        elif isinstance(self.values, range):
            whole_number(name, value, self.values)
        else:
            one_of(name, value, self.values)


def _rule(
    default: T,
    label: str,
    values: Sequence[T],
    *,
    lessons: bool = False,
    faces: Callable[[int], int] | None = None,
) -> T:
    return field(default=default, metadata={"rule": Rule(label, values, lessons, faces)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What the players may agree on. `docs/rules.md` explains each."""

    goblins: int = _rule(4, N_("Goblins in a team"), range(1, 9))
    tries: int = _rule(3, N_("Tries in a turn"), range(1, 6), lessons=True)
    squig_tries: int = _rule(3, N_("Tries for the Squig"), range(1, 6), lessons=True)
    hit_on: int = _rule(3, N_("Faces that hit"), range(2, 7), lessons=True, faces=lambda n: 7 - n)
    die: Die = _rule("numbers", N_("Die"), DICE)  # noqa: RUF009 (it makes a field)
    quick: bool = _rule(False, N_("Quick: three dice"), _SWITCH)
    must_move: bool = _rule(False, N_("No passing"), _SWITCH)
    separate_jump: bool = _rule(False, N_("An extra roll for the jump"), _SWITCH)

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            rule.check(name, getattr(self, name))


RULES: Final[dict[str, Rule]] = {each.name: each.metadata["rule"] for each in fields(Rules)}


def changed_rules(rules: Rules) -> dict[str, Any]:
    """Those that differ from the classic game's."""
    return {
        each.name: getattr(rules, each.name)
        for each in fields(Rules)
        if getattr(rules, each.name) != each.default
    }


def read_rule(text: str) -> tuple[str, object]:
    """A name and its value from text such as "goblins=2". `Rules` checks the value."""
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    one_of("rule", name, RULES)
    if not equals:
        raise GobbitschError(N_("Give it a value, as in goblins=2 or quick=true.")).at(key=name)
    if value.isdecimal() and len(value) < 10:
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)
