"""The house rules. Checks, forms, files and the compiled record all follow from `Rules`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import cached_property
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar

from gobbitsch.base.checks import one_of, plain, true_or_false, whole_number
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.game.die import Die
from gobbitsch.game.terms import FACES, Face, Team

T = TypeVar("T")
DieKind: TypeAlias = Literal["numbers", "colours"]

DICE: Final[tuple[DieKind, DieKind]] = ("numbers", "colours")
QUICK_DICE: Final = 3
_SWITCH: Final = (False, True)
_TEAM_SIZES: Final = range(1, 9)
_INVENTED: Final = ("north_goblins", "easy_jump")


class Rule(NamedTuple):
    """Describes one house rule for the checks, the forms and the lessons."""

    label: str
    values: Sequence[Any]
    lessons_depend_on_it: bool = False
    chance: "Callable[[Rules], Fraction] | None" = None  # A form shows this in place of the value.
    is_for_each_side: bool = False  # Such a rule holds six values, one for each side of the die.
    none_label: str = ""  # A rule that has this label may also be None.

    @property
    def choices(self) -> tuple[Any, ...]:
        """All that the rule may be set to, in the order of a menu."""
        return (None, *self.values) if self.none_label else tuple(self.values)

    @property
    def is_switch(self) -> bool:
        return self.values is _SWITCH

    def checked(self, name: str, value: object) -> object:
        """Refuse a value that this rule doesn't allow, and give any other as it is stored."""
        value = plain(value)
        if value is None and self.none_label:
            return None
        if self.is_for_each_side:
            if not isinstance(value, tuple | list | range) or len(value) != len(FACES):
                cause = N_("This must be six numbers, such as 1, 2, 3, 4, 6, 6, not {value}.")
                raise GobbitschError(cause, value=repr(value)).at(key=name)
            for_one_side = self._replace(is_for_each_side=False)
            return tuple(for_one_side.checked(name, side) for side in value)
        if self.is_switch:
            return true_or_false(name, value)
        if isinstance(self.values, range):
            return whole_number(name, value, self.values)
        return one_of(name, value, self.values)


def _rule(default: T, label: str, values: Sequence[Any], **more: Any) -> T:
    """Make a field of `Rules`. All arguments after the default are those of its `Rule`."""
    return field(default=default, metadata={"rule": Rule(label, values, **more)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules that the players may agree on. `docs/rules.md` explains each of them."""

    goblins: int = _rule(4, N_("Goblins in a team"), _TEAM_SIZES)
    north_goblins: int | None = _rule(
        None, N_("Goblins on the top wall"), _TEAM_SIZES, none_label=N_("same")
    )
    tries: int = _rule(3, N_("Tries in a turn"), range(1, 6), lessons_depend_on_it=True)
    squig_tries: int = _rule(3, N_("Tries for the Squig"), range(1, 6), lessons_depend_on_it=True)
    hit_on: int = _rule(
        3,
        N_("Faces that hit"),
        range(2, 7),
        lessons_depend_on_it=True,
        chance=lambda rules: rules.the_die.chance(rules.hitting_faces),
    )
    die: DieKind = _rule("numbers", N_("Die"), DICE)  # noqa: RUF009 (it makes a field)
    quick: bool = _rule(False, N_("Quick: three dice"), _SWITCH)
    must_move: bool = _rule(False, N_("No passing"), _SWITCH)
    separate_jump: bool = _rule(False, N_("An extra roll for the jump"), _SWITCH)
    easy_jump: bool = _rule(False, N_("Any roll jumps"), _SWITCH)
    faces: tuple[Face, ...] = _rule(
        FACES, N_("The die’s six sides"), range(1, 7), is_for_each_side=True
    )

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            object.__setattr__(self, name, rule.checked(name, getattr(self, name)))
        if self.the_die.is_coloured and not self.the_die.is_usual:
            cause = N_("The colour die has each colour once. Other sides need the die with pips.")
            raise GobbitschError(cause).at(key="faces")

    @cached_property
    def the_die(self) -> Die:
        """The die that the keywords `die` and `faces` describe together."""
        return Die(tuple(sorted(self.faces)), is_coloured=self.die == "colours")

    def team_size(self, team: Team) -> int:
        """How many goblins this team begins with."""
        return self.goblins if team == "south" else self.north_goblins or self.goblins

    @property
    def has_equal_teams(self) -> bool:
        return self.team_size("south") == self.team_size("north")

    @property
    def names_the_wall(self) -> bool:
        """Whether a carrier before the wall has to name the wall's colour."""
        return self.the_die.is_coloured and not self.easy_jump

    @property
    def missing_faces(self) -> tuple[Face, ...]:
        """The faces on which an attack misses. With colours, the attacker picks as many."""
        return FACES[: self.hit_on - 1]

    @property
    def hitting_faces(self) -> tuple[Face, ...]:
        """The faces on which an attack hits, whether or not the die has them."""
        return FACES[self.hit_on - 1 :]


RULES: Final[dict[str, Rule]] = {each.name: each.metadata["rule"] for each in fields(Rules)}


def changed_rules(rules: Rules) -> dict[str, Any]:
    """The house rules that differ from the classic game's, by their names."""
    return {
        each.name: getattr(rules, each.name)
        for each in fields(Rules)
        if getattr(rules, each.name) != each.default
    }


def invented_rules_text(rules: Rules) -> str:
    """Text such as " easy_jump=True" for `north_goblins` and `easy_jump`, if they are changed.

    File names hold a hash of it. It is empty by default, so that older files keep their names.
    """
    changed = changed_rules(rules)
    return "".join(f" {name}={changed[name]}" for name in _INVENTED if name in changed)


def read_rule(text: str) -> tuple[str, Any]:
    """Read a rule's name and value from text such as "goblins=2". `Rules` checks the value."""
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    one_of("rule", name, RULES)
    if not equals:
        raise GobbitschError(N_("Give it a value, as in goblins=2 or quick=true.")).at(key=name)
    return name, read_value(RULES[name], value)


def read_value(rule: Rule, text: str) -> object:
    """Turn typed text into a number, a switch or a die's sides. `Rules` checks the result."""
    if rule.is_for_each_side and re.fullmatch(r"[\d\W]*", text):
        return tuple(map(int, re.findall(r"\d", text)))
    if rule.none_label and text in ("", "none"):
        return None
    if text.isdecimal() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text, text)
