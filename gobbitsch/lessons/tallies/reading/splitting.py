"""Splits a tally's text into cells. It is split at spaces only if no separator works."""

import re
from collections.abc import Sequence

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import LARGEST_TEXT_FILE
from gobbitsch.base.tables.cells import SEPARATORS, Lines, number_in, numbers_in, split, visible
from gobbitsch.lessons import MOST_PAIRS

_MOST_LINES = 2 * MOST_PAIRS  # This limits columns too, and leaves room for titles and totals.


def table_in(text: str, counts: int = 2) -> Lines:
    """Split a text in which each pair has at least `counts` numbers."""
    if len(text) > LARGEST_TEXT_FILE:
        cause = N_("The text is too long. The limit is {limit} characters.")
        raise GobbitschError(cause, limit=LARGEST_TEXT_FILE)
    text = "\n".join(visible(text).splitlines())
    text = re.sub(r"""\A"?sep=.["\t;,]*(?=\n)""", "", text, flags=re.IGNORECASE)
    text = re.sub(r"(?m)^([ |:+]*---[-|:+ ]*|```\w*)$", "", text)  # Chats draw these lines.
    lines = max((split(text, mark) for mark in SEPARATORS if mark in text), key=_score, default={})
    if _score(lines) <= 0:
        lines = _lined_up(_at_spaces(text), counts)
    if len(lines) > _MOST_LINES or any(any(cells[_MOST_LINES:]) for cells in lines.values()):
        cause = N_("This table is too large. A class has {limit} pairs at most.")
        raise GobbitschError(cause, limit=MOST_PAIRS)
    return {n: [c.removeprefix("'") for c in cells[:_MOST_LINES]] for n, cells in lines.items()}


def _score(lines: Lines) -> int:
    """Rate a splitting: a point for each cell with one number, and one off for one with several."""
    cells = [cell for cells in lines.values() for cell in cells if cell]
    return len(numbers_in(cells)) - sum(len(numbers_in(cell.split())) > 1 for cell in cells)


def _at_spaces(text: str) -> Lines:
    """Split each line at its spaces. The words before its first number stay together as a name."""
    lines = {}
    for number, line in enumerate(text.splitlines(), 1):
        if words := line.split():
            places = (n for n, word in enumerate(words) if number_in(word) is not None)
            lines[number] = _with_name(words, next(places, len(words)))
    return lines


def _lined_up(lines: Lines, counts: int) -> Lines:
    """Where a line has one number more than others, as "Pair 2 9 9", move it into the name.

    If that number is the sum of the others, as in "Mia 7 11 18", the line stays as it is.
    """
    numbers = {n: numbers_in(cells) for n, cells in lines.items()}
    usual = min((len(each) for each in numbers.values() if len(each) >= counts), default=counts)
    longer = {n: each for n, each in numbers.items() if len(each) == usual + 1}
    if all(sum(parts) == last for *parts, last in longer.values()):
        return lines
    return lines | {n: _with_name(lines[n], 2) for n in longer}


def _with_name(words: Sequence[str], length: int) -> list[str]:
    return [" ".join(words[:length]).strip(), *words[length:]]
