"""What can be chosen about a kit. It loads no library, so that the command starts quickly."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar, get_args

from gobbitsch.base.checks import list_of, one_of, true_or_false, whole_number
from gobbitsch.base.errors import N_, GobbitschError

Name = TypeVar("Name", bound=str)
Part: TypeAlias = Literal[
    "board",
    "tokens",
    "die",
    "rules",
    "pictures",
    "box",
    "puzzles",
    "certificate",
    "blank",
    "blank-tokens",
]
Paper: TypeAlias = Literal["a4", "letter", "a3"]
KitPaper: TypeAlias = Literal[Paper, "poster"]
Ink: TypeAlias = Literal["colour", "outline"]
Tokens: TypeAlias = Literal["both", "standees", "discs"]

PARTS: tuple[Part, ...] = get_args(Part)
USUAL_PARTS: tuple[Part, ...] = ("board", "tokens", "die", "rules", "pictures")
PART_NAMES: dict[Part, str] = {
    "board": N_("Board"),
    "tokens": N_("Tokens"),
    "die": N_("Die"),
    "rules": N_("Rules"),
    "pictures": N_("Picture rules"),
    "box": N_("Box"),
    "puzzles": N_("Puzzles"),
    "certificate": N_("Certificate"),
    "blank": N_("Blank board"),
    "blank-tokens": N_("Blank tokens"),
}
PAPERS: tuple[Paper, ...] = get_args(Paper)
KIT_PAPERS: tuple[KitPaper, ...] = get_args(KitPaper)
USUAL_PAPERS: tuple[Paper, ...] = ("a4", "letter")  # The ready-made PDFs come on these.
SCALES: dict[Paper, float] = {"a4": 1, "letter": 1, "a3": 2**0.5}  # Sheets are enlarged by these.
INKS: tuple[Ink, ...] = get_args(Ink)
TOKENS: tuple[Tokens, ...] = get_args(Tokens)
TOKEN_NAMES: dict[Tokens, str] = {
    "both": N_("Both"),
    "standees": N_("Standees"),
    "discs": N_("Discs"),
}
MOST_PAIRS = 50


@dataclass(frozen=True, kw_only=True)
class KitOptions:
    parts: tuple[Part, ...] = USUAL_PARTS
    paper: KitPaper = "a4"
    ink: Ink = "colour"
    large: bool = False
    pairs: int = 1
    tokens: Tokens = "both"
    duplex: bool = False
    masters: bool = False

    def __post_init__(self) -> None:
        if not self.parts:
            raise GobbitschError(N_("Choose at least one part to print."))
        one_of("paper", self.paper, KIT_PAPERS)
        one_of("ink", self.ink, INKS)
        one_of("tokens", self.tokens, TOKENS)
        for key in ("large", "duplex"):
            object.__setattr__(self, key, true_or_false(key, getattr(self, key)))
        object.__setattr__(self, "pairs", checked_pairs(self.pairs))

    @property
    def sheet_paper(self) -> Paper:
        """The paper of the sheets. Beside a poster, they are A4."""
        return "a4" if self.paper == "poster" else self.paper

    @property
    def has_large_board(self) -> bool:
        return self.large or self.paper == "poster"


def checked_pairs(pairs: int) -> int:
    return whole_number("pairs", pairs, range(1, MOST_PAIRS + 1))


def read_parts(only: str | Iterable[str], known: tuple[Name, ...]) -> tuple[Name, ...]:
    """Reads parts from a list or a text with commas, and gives them in the order of `known`."""
    typed = only.replace(",", " ").split() if isinstance(only, str) else list_of("only", only)
    names = [str(name).lower() for name in typed]
    for name in names:
        one_of("only", name, known)
    return tuple(part for part in known if part in names)


def usual_tokens(pairs: int) -> Tokens:
    """A class gets only flat pieces, which take far less paper and are cut out in minutes."""
    return "both" if pairs == 1 else "discs"
