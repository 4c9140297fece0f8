"""The options for the lessons' paper. This imports no library, so that the command starts fast."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from gobbitsch.base.checks import one_of, true_or_false
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.printing.options import PAPERS, Paper

# A pile is one kind of sheet, which is copied as a whole. Those with answers come last.
Pile: TypeAlias = Literal[
    "plan", "words", "worksheets", "cut_outs", "tickets", "test", "keys", "marking"
]
Level: TypeAlias = Literal["easy", "usual", "hard"]

FRONT = 2  # A worksheet's front has so many tasks, which can't be left out.
PILES: tuple[Pile, ...] = get_args(Pile)
LEVELS: tuple[Level, ...] = get_args(Level)
LEVEL_NAMES: dict[Level, str] = {"easy": N_("Easy"), "usual": N_("Usual"), "hard": N_("Hard")}

# The parts that `print_lessons` offers, each with its piles.
_PARTS: dict[str, tuple[Pile, ...]] = {
    "worksheets": ("worksheets", "cut_outs"),
    "keys": ("keys", "marking"),
    "plan": ("plan",),
    "words": ("words",),
    "test": ("tickets", "test"),
}
UNIT_PARTS = tuple(_PARTS)
LESSON_PARTS = ("worksheets", "keys")


def piles_of(parts: Iterable[str]) -> tuple[Pile, ...]:
    wanted = {pile for part in parts for pile in _PARTS[part]}
    return tuple(pile for pile in PILES if pile in wanted)


@dataclass(frozen=True, kw_only=True)
class UnitOptions:
    """`left_out` has the numbers of the tasks that the worksheets' backs go without."""

    piles: tuple[Pile, ...] = PILES
    level: Level = "usual"
    paper: Paper = "a4"
    large: bool = False
    duplex: bool = False
    left_out: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if not self.piles:
            raise GobbitschError(N_("Choose at least one part to print."))
        one_of("level", self.level, LEVELS)
        one_of("paper", self.paper, PAPERS)
        for key in ("large", "duplex"):
            object.__setattr__(self, key, true_or_false(key, getattr(self, key)))
