"""Which rows of a table are pairs. No row is left out because of what it adds up to."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.tables.cells import Lines, number_in, numbers_in
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.tallies.reading.columns import cells_at
from gobbitsch.lessons.tallies.rows import Row

_TOTAL = re.compile(
    r"\b(totals?|sums?|summen?|(ins)?gesamt\w*)\b|^(all|alle|zusammen|\u03a3|∑)\W*$", re.IGNORECASE
)
_STATISTIC = re.compile(
    r"(mean|average|expected|share|per ?cent|mittel(wert)?|(durch)?schnitt|erwartet|anteil|prozent"
    r"|%|ø)\W*",
    re.IGNORECASE,
)
_BEYOND_CHANCE = 8  # So many counts don't add up to another pair's row by luck.


class Pairs(NamedTuple):
    """`unsure` has the lines among the `rows` that may be no pairs, and `doubt` says why."""

    rows: dict[int, Row]
    unsure: frozenset[int] = frozenset()
    doubt: GobbitschError | None = None

    @property
    def counted(self) -> dict[int, Row]:
        return {number: row for number, row in self.rows.items() if not row.is_empty}


def last_title(lines: Lines, columns: tuple[int, ...]) -> int:
    """The number of the last line that looks like a title or headings, or 0 if none does."""
    above = list(takewhile(lambda n: _are_headings(cells_at(lines[n], columns)), lines))
    headed = [n for n in above if any(cells_at(lines[n], columns))]
    return max(headed or above, default=0)


def _are_headings(cells: Sequence[str]) -> bool:
    """Whether the cells are mostly words, or else number the columns from 1."""
    filled = {place: cell for place, cell in enumerate(cells, 1) if cell}
    numbers = numbers_in(cells)
    are_places = numbers == [n for n, cell in filled.items() if number_in(cell) == n]
    return (are_places and len(filled) > 2) or not numbers or 2 * len(numbers) < len(filled)


def pairs_among(rows: dict[int, Row], experiments: Sequence[Experiment]) -> Pairs:
    """Leave out totals and means. A row that only might be one of these stays, with a doubt."""
    rows = {n: row for n, row in rows.items() if row.name or not row.is_empty}
    pairs: dict[int, Row] = {}
    totals = []
    for number, row in rows.items():
        others = [other for n, other in rows.items() if n != number]
        has_counts = row.is_readable and not row.is_empty
        if _is_a_total(row, [*pairs.values()] or others, experiments):
            totals += [number] if pairs else []
        elif not _STATISTIC.fullmatch(row.name) and (has_counts or not totals):
            pairs[number] = row
    if below := [n for n in pairs if totals and n > totals[0]]:
        cause = N_("This row is below the totals, but looks like a pair.")
        return Pairs(pairs, frozenset(below), GobbitschError(cause).at(line=below[0]))
    return Pairs(pairs) if totals else _doubting_the_ends(pairs, experiments)


def _doubting_the_ends(pairs: dict[int, Row], experiments: Sequence[Experiment]) -> Pairs:
    """The last or the first row may be the totals, if it has about as many rolls as the rest."""
    counted = {n: sum(numbers_in(row.cells)) for n, row in pairs.items() if not row.is_empty}
    for end in (max(counted), min(counted)) if len(counted) > 2 else ():
        rest = sum(counted.values()) - counted[end]
        is_a_pair = pairs[end].name and pairs[end].adds_up(experiments)
        if abs(counted[end] - rest) <= rest / 10 and not is_a_pair:
            cause = N_("This could be a pair, or the class’s totals.")
            return Pairs(pairs, frozenset([end]), GobbitschError(cause).at(line=end))
    return Pairs(pairs)


def _is_a_total(row: Row, others: Sequence[Row], experiments: Sequence[Experiment]) -> bool:
    """A pair may call itself "Total", and by luck it may have what two others have together."""
    counted = [other.cells for other in others if not other.is_empty]
    sums = [sum(numbers_in(column)) for column in zip(*counted, strict=True)]
    is_exact = sums == [number_in(cell) or 0 for cell in row.cells]
    if _TOTAL.search(row.name):
        return is_exact or not row.adds_up(experiments)
    return is_exact and len(counted) * len(sums) >= _BEYOND_CHANCE
