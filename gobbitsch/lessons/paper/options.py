"""The options for the lessons' paper. This imports no library, so that the command starts fast."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from gobbitsch.base.errors import N_, GobbitschError, one_of, true_or_false
from gobbitsch.printing.options import PAPERS, Paper

UnitPart: TypeAlias = Literal["worksheets", "keys", "plan", "words", "test"]
Level: TypeAlias = Literal["easy", "usual", "hard"]

UNIT_PARTS: tuple[UnitPart, ...] = get_args(UnitPart)
LESSON_PARTS: tuple[UnitPart, ...] = ("worksheets", "keys")
LEVELS: tuple[Level, ...] = get_args(Level)
LEVEL_NAMES: dict[Level, str] = {"easy": N_("Easy"), "usual": N_("Usual"), "hard": N_("Hard")}


@dataclass(frozen=True, kw_only=True)
class UnitOptions:
    parts: tuple[UnitPart, ...] = UNIT_PARTS
    level: Level = "usual"
    paper: Paper = "a4"
    large: bool = False
    duplex: bool = False

    def __post_init__(self) -> None:
        if not self.parts:
            raise GobbitschError(N_("Choose at least one part to print."))
        one_of("level", self.level, LEVELS)
        one_of("paper", self.paper, PAPERS)
        for key in ("large", "duplex"):
            object.__setattr__(self, key, true_or_false(key, getattr(self, key)))
