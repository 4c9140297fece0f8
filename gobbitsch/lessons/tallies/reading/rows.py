"""Which rows of a table are pairs, and which are titles, headings or totals."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from gobbitsch.base.cells import number_in
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.tallies.class_tally import Row, count_in, pooled, surpluses

# These words find the totals that numbers don't give away: those of one pair, and stale ones.
_TOTAL = re.compile(r"(totals?|sum|summe|gesamt|insgesamt|zusammen|\u03a3|∑):?", re.IGNORECASE)


def cells_at(cells: Sequence[str], columns: Sequence[int]) -> tuple[str, ...]:
    return tuple(cells[column] if column < len(cells) else "" for column in columns)


def adds_up(cells: Sequence[str], experiments: Sequence[Experiment]) -> bool:
    return not any(surpluses(cells, experiments)) and None not in map(count_in, cells)


def is_heading(cells: Sequence[str]) -> bool:
    """Whether the cells are headings, which are mostly words or else the columns' numbers."""
    numbers = {place: number_in(cell) for place, cell in enumerate(cells, 1) if cell}
    known = {place: number for place, number in numbers.items() if number is not None}
    are_places = len(known) > 1 and all(place == number for place, number in known.items())
    return are_places or not known or 2 * len(known) < len(numbers)


def pairs_among(
    rows: dict[int, Row], experiments: Sequence[Experiment], *, has_heading: bool
) -> dict[int, Row]:
    """Pick the pairs' rows. They end at a row of totals, below which stand means and shares."""

    def is_above(number: int) -> bool:
        cells = rows[number].cells
        return not has_heading and not adds_up(cells, experiments) and is_heading(cells)

    body = {number: rows[number] for number in dropwhile(is_above, rows)}
    pairs: dict[int, Row] = {}
    is_below_totals = False
    for number, row in body.items():
        fits = adds_up(row.cells, experiments)
        groups = [*pairs.values()], [other for each, other in body.items() if each != number]
        if _TOTAL.fullmatch(row.name) or (
            not fits and any(_sums_up(row, each, experiments) for each in groups)
        ):
            is_below_totals = bool(pairs)
        elif not is_below_totals:
            if row.name or not row.is_empty:
                pairs[number] = row
        elif fits and not _is_a_mean(row, [*pairs.values()], experiments):
            cause = N_(
                "This stands below the totals, but looks like a pair. Keep one class in a file, "
                "with its totals last."
            )
            raise GobbitschError(cause).at(line=number)
    return pairs


def _is_a_mean(row: Row, pairs: Sequence[Row], experiments: Sequence[Experiment]) -> bool:
    """Whether the row holds rounded means, either of the pairs' counts or of what chance gives."""
    counted = [pair for pair in pairs if not pair.is_empty]
    found = [
        total / max(1, len(counted)) for each in pooled(counted, experiments) for total in each
    ]
    expected = [float(o.chance * each.times) for each in experiments for o in each.outcomes]
    counts = [count_in(cell) or 0 for cell in row.cells]
    return any(
        all(abs(count - mean) < 1 for count, mean in zip(counts, means, strict=True))
        for means in (found, expected)
    )


def _sums_up(row: Row, others: Sequence[Row], experiments: Sequence[Experiment]) -> bool:
    """Whether the row holds totals. Its sum is enough, as a count may have been mended since."""
    counted = [other for other in others if not other.is_empty]
    if len(counted) < 2:
        return False
    columns = zip(*(other.cells for other in counted), strict=True)
    sums = [sum(number_in(cell) or 0 for cell in column) for column in columns]
    own = [number_in(cell) or 0 for cell in row.cells]
    return own == sums or sum(own) == len(counted) * sum(each.times for each in experiments)
