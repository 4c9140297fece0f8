"""Rebuild the ready-made PDFs in printables/ from the edition files there."""

import os
from pathlib import Path

from gobbitsch import print_kit
from gobbitsch.printing.order import PAPERS
from gobbitsch.words.translator import LANGUAGES

PRINTABLES = Path(__file__).parent.parent / "printables"


def make_printables(folder: Path) -> None:
    os.environ.pop("SOURCE_DATE_EPOCH", None)  # reportlab would write it into each file
    for edition in sorted(PRINTABLES.glob("*.toml")):
        for lang in LANGUAGES:
            for paper in PAPERS:
                pdf = folder / f"{edition.stem}-{lang}-{paper}.pdf"
                print_kit(edition, pdf, lang=lang, paper=paper)


if __name__ == "__main__":
    make_printables(PRINTABLES)
