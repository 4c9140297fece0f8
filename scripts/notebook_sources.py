"""Reads notebooks/source. Each file there has the code once, and the words in both languages.

A line such as `<!-- de -->` begins a cell: Markdown in that language, `code`, or `screen` with the
address at which the app shows what that code shows. In code, `«English|Deutsch»` stands for words
in each language.
"""

import re
from pathlib import Path
from typing import Any

from nbformat import v4

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
SOURCES = sorted((NOTEBOOKS / "source").glob("*.md"))

# Our Lab extension puts the Start button there, so it is missing wherever it couldn't work.
_WORDS = {
    "en": {
        "start": "Click **▶ Start** below, and the picture comes alive. The next day, Start "
        "brings you back to where you were. No Start button? Then click the code, and press "
        "**Shift + Enter**.",
        "run": "To try it yourself, click the first cell of code below, and press "
        "**Shift + Enter** to run one cell after the other.",
    },
    "de": {
        "start": "Klicke unten auf **▶ Start**, dann wird das Bild lebendig. Auch morgen geht es "
        "mit Start dort weiter, wo du warst. Kein Start-Knopf da? Dann klicke in den Code und "
        "drücke **Umschalt + Enter**.",
        "run": "Zum Ausprobieren klickst du unten in die erste Zelle mit Code. Mit "
        "**Umschalt + Enter** führst du eine Zelle nach der anderen aus.",
    },
}
LANGUAGES = tuple(_WORDS)  # A language that has no notebooks uses the English ones.
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def _in_language(code: str, lang: str) -> str:
    place = LANGUAGES.index(lang)
    worded = re.sub(r"«(.*?)»", lambda found: found[1].split("|")[place], code)
    return worded.replace('lang="en"', f'lang="{lang}"')


def notebook(source: Path, lang: str) -> Any:
    """Make the notebook in one language from its source, without outputs."""
    _empty, *pieces = re.split(r"^<!-- (.+) -->\n", source.read_text("utf-8"), flags=re.MULTILINE)
    cells = []
    for mark, text in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        kind, _space, address = mark.partition(" ")
        if kind == lang:
            words = re.sub(r"{(start|run)}", lambda found: _WORDS[lang][found[1]], text)
            cells.append(v4.new_markdown_cell(words))
        elif kind in ("code", "screen"):
            code = _in_language(text, lang)
            cells.append(v4.new_code_cell(code, metadata={"screen": address} if address else {}))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    return v4.new_notebook(cells=cells, metadata=_METADATA)
