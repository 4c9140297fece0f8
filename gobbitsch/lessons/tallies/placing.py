"""Gives each row that was read its pair's place in the class, so that an absence shifts nobody."""

from collections.abc import Sequence
from itertools import count, pairwise

from gobbitsch.base.tables.cells import number_in
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.tallies.rows import Row, pair_stand_in


def placed(rows: dict[int, Row], names: Sequence[str], start: int = 0) -> dict[int, Row]:
    """Take rows by their line numbers, and give them by their pairs' places, counted from 0.

    A row with a pair's number, or with one of the class's `names`, goes to that pair. The others
    fill the free places. Rows that were pasted further down, at `start`, stay in their order.
    Without a name of its own, a row takes that of its place.
    """
    numbered = _places_by_number()
    known = numbered | {_folded(name): n for n, name in enumerate(names) if name.strip()}
    places: dict[int, Row] = {}
    others = []
    for row in _with_gaps(rows):
        place = known.get(_folded(row.name))
        if start or place is None or place in places:
            others.append(row)
        else:
            places[place] = row._replace(name="") if _folded(row.name) in numbered else row
    free = (place for place in count(start) if place not in places)
    places |= dict(zip(free, others, strict=False))
    own = dict(enumerate(names))
    return {n: row._replace(name=row.name or own.get(n, "")) for n, row in sorted(places.items())}


def _places_by_number() -> dict[str, int]:
    places = {str(place + 1): place for place in range(MOST_PAIRS)}
    for _ in map(Translator, LANGUAGES):
        places |= {_folded(pair_stand_in(place, _)): place for place in range(MOST_PAIRS)}
    return places


def _with_gaps(rows: dict[int, Row]) -> list[Row]:
    """Among rows without names, an empty line is an absent pair, unless it is double spacing."""
    is_spaced = len(rows) > 2 and all(below - above > 1 for above, below in pairwise(rows))
    if is_spaced or any(row.name for row in rows.values()):
        return list(rows.values())
    absent = Row("", ("",) * len(rows[min(rows)].cells))
    return [rows.get(line, absent) for line in range(min(rows), max(rows) + 1)]


def _folded(name: str) -> str:
    return " ".join(str(number_in(name) or name).casefold().split())
