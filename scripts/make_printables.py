"""Rebuild the ready-made PDFs in printables/: a kit for each edition there, and the lessons."""

import os
from itertools import product
from pathlib import Path

from gobbitsch import Edition, print_kit
from gobbitsch.base.translator import Translator
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.curriculum import all_lessons
from gobbitsch.lessons.paper.booklet import make_booklet
from gobbitsch.lessons.paper.options import LEVEL_NAMES, Level, Pile, UnitOptions
from gobbitsch.printing.kit import make_kit
from gobbitsch.printing.options import USUAL_PAPERS, KitOptions, Paper

PRINTABLES = Path(__file__).parent.parent / "printables"

# The languages that get ready PDFs, each with its file names in the order that a teacher needs.
_NAMES = {
    "en": ("1-unit-plan", "2-class-set", "3-cards", "4-worksheets", "5-keys", "6-tests"),
    "de": (
        "1-reihenplan",
        "2-klassensatz",
        "3-karten",
        "4-arbeitsblaetter",
        "5-loesungen",
        "6-tests",
    ),
}
_LARGE = {"en": "large-print", "de": "grossdruck"}


def make_printables(folder: Path) -> None:
    os.environ.pop("SOURCE_DATE_EPOCH", None)  # reportlab would write it into each file
    for lang, paper in product(_NAMES, USUAL_PAPERS):
        for edition in PRINTABLES.glob("*.toml"):
            print_kit(
                edition, folder / f"{edition.stem}-{lang}-{paper}.pdf", lang=lang, paper=paper
            )
        make_unit(folder / "lessons" / f"{lang}-{paper}", lang, paper)


def make_unit(folder: Path, lang: str, paper: Paper) -> None:
    _ = Translator(lang)
    plan, class_set, cards, worksheets, keys, tests = (folder / name for name in _NAMES[lang])
    worksheets.mkdir(parents=True, exist_ok=True)
    keys.mkdir(exist_ok=True)
    lessons = all_lessons(Edition(), _)

    def write(path: Path, *piles: Pile, level: Level = "usual", large: bool = False) -> None:
        """Only what takes both sides is set for them, since the rest would get empty backs."""
        duplex = piles[0] in ("plan", "worksheets", "keys")
        options = UnitOptions(piles=piles, level=level, paper=paper, large=large, duplex=duplex)
        path.with_suffix(".pdf").write_bytes(make_booklet(lessons, options).pdf)

    write(plan, "plan")
    write(cards, "words", "cut_outs")
    write(tests, "tickets", "test")
    write(keys / "test", "marking")
    for level, name in LEVEL_NAMES.items():
        write(worksheets / _(name).lower(), "worksheets", level=level)
        write(keys / _(name).lower(), "keys", level=level)
    write(worksheets / _LARGE[lang], "worksheets", large=True)
    masters = KitOptions(
        parts=("board", "tokens", "rules", "pictures"),
        paper=paper,
        ink="outline",
        pairs=USUAL_PAIRS,
        tokens="discs",
        duplex=True,
        masters=True,
    )
    class_set.with_suffix(".pdf").write_bytes(make_kit(Edition(), masters, _).pdf)


if __name__ == "__main__":
    make_printables(PRINTABLES)
