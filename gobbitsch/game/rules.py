"""The house rules. Checks, forms, files and the compiled record all follow from `Rules`."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import cached_property
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar

from gobbitsch.base.errors import N_, GobbitschError, one_of, true_or_false, whole_number
from gobbitsch.game.terms import FACES, Face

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
    faces_that_count: Callable[[int], Sequence[Face]] | None  # where a value is shown as "4 of 6"
    is_for_each_side: bool = False  # then the rule has one of its values for each side of the die

    @property
    def is_switch(self) -> bool:
        return self.values is _SWITCH

    def check(self, name: str, value: object) -> None:
        if self.is_for_each_side:
            if not isinstance(value, tuple) or len(value) != len(FACES):
                cause = N_("This must be six numbers, such as 1, 2, 3, 4, 6, 6, not {value}.")
                raise GobbitschError(cause, value=repr(value)).at(key=name)
            for side in value:
                self._replace(is_for_each_side=False).check(name, side)
        elif self.is_switch:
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
    faces: Callable[[int], Sequence[Face]] | None = None,
) -> T:
    return field(default=default, metadata={"rule": Rule(label, values, lessons, faces)})


def _rule_for_each_side(label: str) -> tuple[Face, ...]:
    rule = Rule(label, range(1, len(FACES) + 1), False, None, is_for_each_side=True)
    return field(default=FACES, metadata={"rule": rule})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What the players may agree on. `docs/rules.md` explains each."""

    goblins: int = _rule(4, N_("Goblins in a team"), range(1, 9))
    tries: int = _rule(3, N_("Tries in a turn"), range(1, 6), lessons=True)
    squig_tries: int = _rule(3, N_("Tries for the Squig"), range(1, 6), lessons=True)
    hit_on: int = _rule(
        3, N_("Faces that hit"), range(2, 7), lessons=True, faces=lambda n: range(n, 7)
    )
    die: Die = _rule("numbers", N_("Die"), DICE)  # noqa: RUF009 (it makes a field)
    quick: bool = _rule(False, N_("Quick: three dice"), _SWITCH)
    must_move: bool = _rule(False, N_("No passing"), _SWITCH)
    separate_jump: bool = _rule(False, N_("An extra roll for the jump"), _SWITCH)
    faces: tuple[Face, ...] = _rule_for_each_side(N_("The die’s six sides"))

    def __post_init__(self) -> None:
        if isinstance(self.faces, list | range):
            object.__setattr__(self, "faces", tuple(self.faces))
        for name, rule in RULES.items():
            rule.check(name, getattr(self, name))
        if self.die == "colours" and self.has_own_die:
            cause = N_("The colour die has each colour once. Other sides need the die with pips.")
            raise GobbitschError(cause).at(key="faces")

    @cached_property
    def sides(self) -> tuple[Face, ...]:
        """The `faces` in ascending order. Each of these is equally likely."""
        return tuple(sorted(self.faces))

    @property
    def has_own_die(self) -> bool:
        return self.sides != FACES

    def chance_of(self, faces: Container[Face]) -> Fraction:
        """That one roll shows one of these."""
        return Fraction(sum(side in faces for side in self.sides), len(self.sides))


RULES: Final[dict[str, Rule]] = {each.name: each.metadata["rule"] for each in fields(Rules)}


def changed_rules(rules: Rules) -> dict[str, Any]:
    """Those that differ from the classic game's."""
    return {
        each.name: getattr(rules, each.name)
        for each in fields(Rules)
        if getattr(rules, each.name) != each.default
    }


def read_rule(text: str) -> tuple[str, Any]:
    """A name and its value from text such as "goblins=2". `Rules` checks the value."""
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    one_of("rule", name, RULES)
    if not equals:
        raise GobbitschError(N_("Give it a value, as in goblins=2 or quick=true.")).at(key=name)
    return name, read_value(RULES[name], value)


def read_value(rule: Rule, text: str) -> object:
    """`Rules` checks what this makes of it."""
    if rule.is_for_each_side and re.fullmatch(r"[\d\W]*", text):
        return tuple(map(int, re.findall(r"\d", text)))
    if text.isdecimal() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text, text)
