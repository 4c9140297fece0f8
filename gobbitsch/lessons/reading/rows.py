"""Which rows of a table are pairs, and which are titles, headings or totals."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from gobbitsch.base.cells import number_in
from gobbitsch.lessons.lesson import Experiment
from gobbitsch.lessons.tally import Row, count_in, surpluses

# Only for totals that their numbers don't give away: those of one pair, and stale ones.
_TOTAL = re.compile(r"(totals?|sum|summe|gesamt|insgesamt|zusammen|\u03a3|∑):?", re.IGNORECASE)


def cells_at(cells: Sequence[str], columns: Sequence[int]) -> tuple[str, ...]:
    return tuple(cells[column] if column < len(cells) else "" for column in columns)


def adds_up(cells: Sequence[str], experiments: Sequence[Experiment]) -> bool:
    return not any(surpluses(cells, experiments)) and None not in map(count_in, cells)


def is_heading(cells: Sequence[str]) -> bool:
    """Mostly words, or numbers that count from 1."""
    filled = [number_in(cell) for cell in cells if cell]
    numbers = [number for number in filled if number is not None]
    counts_from_one = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return counts_from_one or not numbers or 2 * len(numbers) < len(filled)


def pairs_among(
    rows: dict[int, Row], experiments: Sequence[Experiment], *, has_heading: bool
) -> dict[int, Row]:
    """Below a row of totals, only what adds up is a pair: means and shares stand there."""

    def is_above(number: int) -> bool:
        cells = rows[number].cells
        return not has_heading and not adds_up(cells, experiments) and is_heading(cells)

    body = {number: rows[number] for number in dropwhile(is_above, rows)}
    pairs: dict[int, Row] = {}
    is_below_totals = False
    for number, row in body.items():
        others = [other for each, other in body.items() if each != number]
        if _TOTAL.fullmatch(row.name):
            is_below_totals = bool(pairs)
        elif adds_up(row.cells, experiments):
            pairs[number] = row
        elif _sums_up(row, [*pairs.values()], experiments) or _sums_up(row, others, experiments):
            is_below_totals = bool(pairs)
        elif not is_below_totals and (row.name or not row.is_empty):
            pairs[number] = row
    return pairs


def _sums_up(row: Row, others: Sequence[Row], experiments: Sequence[Experiment]) -> bool:
    """Column by column, or as a whole, if a count has been mended since."""
    counted = [other for other in others if not other.is_empty]
    if len(counted) < 2:
        return False
    columns = zip(*(other.cells for other in counted), strict=True)
    sums = [sum(number_in(cell) or 0 for cell in column) for column in columns]
    own = [number_in(cell) or 0 for cell in row.cells]
    return own == sums or sum(own) == len(counted) * sum(each.times for each in experiments)
