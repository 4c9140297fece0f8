"""Rebuild the ready-made PDFs in printables/: a kit for each edition there, and the lessons."""

import os
from itertools import product
from pathlib import Path

from gobbitsch import print_kit, print_lessons
from gobbitsch.base.translator import LANGUAGES
from gobbitsch.printing.options import PAPERS

PRINTABLES = Path(__file__).parent.parent / "printables"


def make_printables(folder: Path) -> None:
    os.environ.pop("SOURCE_DATE_EPOCH", None)  # reportlab would write it into each file
    for lang, paper in product(LANGUAGES, PAPERS):
        for edition in PRINTABLES.glob("*.toml"):
            print_kit(
                edition, folder / f"{edition.stem}-{lang}-{paper}.pdf", lang=lang, paper=paper
            )
        print_lessons(None, folder / f"lessons-{lang}-{paper}.pdf", lang=lang, paper=paper)


if __name__ == "__main__":
    make_printables(PRINTABLES)
