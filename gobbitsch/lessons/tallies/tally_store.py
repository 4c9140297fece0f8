"""A stored tally. Each change is made to the newest file, so two pages lose nothing."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.game.rules import RULES
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import ClassTally, Earlier, Tablet
from gobbitsch.lessons.tallies.rows import Row, headings
from gobbitsch.saves.things import TALLIES, tally_key, thing_of

FORMAT = 1


class StoredTally:
    def __init__(self, store: Store, lesson: Lesson, class_id: str) -> None:
        self._store = store
        self._number = lesson.number
        self._columns = len(headings(lesson))
        self.key = tally_key(f"lesson-{lesson.number}-{_digest(lesson)}", class_id)

    def load(self) -> ClassTally:
        parse = partial(parse_tally, columns=self._columns)
        return self._store.load(self.key, FORMAT, parse) or ClassTally()

    @contextmanager
    def changing(self) -> Iterator[ClassTally]:
        with self._store.locked():
            tally = self.load()
            yield tally
            self._store.save(self.key, FORMAT, self._content(tally))

    def of_other_editions(self) -> dict[str, tuple[float, ClassTally]]:
        """This class's tallies for this lesson, by name, with the time they were saved."""
        found = {}
        for name, time in self._store.names(TALLIES).items():
            key = Key(TALLIES, name)
            is_ours = thing_of(key) == thing_of(self.key) and key != self.key
            is_other = is_ours and name.startswith(f"lesson-{self._number}-")
            if is_other and (tally := self._store.load(key, FORMAT, parse_tally)):
                found[name] = time, tally
        return found

    def _content(self, tally: ClassTally) -> Content:
        content = {"lesson": self._number, "guesses": tally.hands, "rows": _plain(tally.rows)}
        if tally.earlier:
            content["earlier"] = [_plain(each.rows) for each in tally.earlier]
        if any(each.guesses for each in tally.earlier):
            content["earlier_guesses"] = [each.guesses for each in tally.earlier]
        if tally.tablets:
            content["tablets"] = [{"row": n, **asdict(each)} for n, each in tally.tablets.items()]
        return content


def parse_tally(content: Content, columns: int | None = None) -> ClassTally:
    earlier = [_rows(rows, columns) for rows in content.get("earlier", ())]
    guesses = content.get("earlier_guesses", [{}] * len(earlier))
    return ClassTally(
        _rows(content["rows"], columns),
        [int(hands) for hands in content["guesses"]],
        [Earlier(rows, _guesses(each)) for rows, each in zip(earlier, guesses, strict=True)],
        {int(each["row"]): _tablet(each) for each in content.get("tablets", ())},
    )


def _rows(plain: list[Any], columns: int | None) -> list[Row]:
    rows = [_row(**row) for row in plain]
    for row in rows:
        width = columns or len(rows[0].cells)
        lengths = {len(row.cells), len(row.finished or row.cells)}
        if lengths != {width} or any(tap >= width for tap in row.taps):
            raise ValueError("a row has the wrong length")
    return rows


def _row(
    name: object,
    counts: list[object],
    taps: str = "",
    finished: Sequence[object] = (),
    **_keys_of_later_releases: object,
) -> Row:
    cells = tuple(map(str, counts))
    return Row(str(name), cells, tuple(map(int, taps)), tuple(map(str, finished)))


def _guesses(plain: Content) -> dict[int, int]:
    return {int(pair): int(guess) for pair, guess in dict(plain).items()}


def _tablet(plain: Content) -> Tablet:
    return Tablet(
        device=str(plain["device"]),
        guess=None if plain["guess"] is None else int(plain["guess"]),
        heard=[str(tap) for tap in plain["heard"]],
        stamp=str(plain.get("stamp", "")),
        has_guessed=bool(plain.get("has_guessed", True)),
        part=int(plain.get("part", 0)),
    )


def _plain(rows: list[Row]) -> list[Content]:
    plain: list[Content] = []
    for row in rows:
        plain.append({"name": row.name, "counts": list(row.cells)})
        if row.taps:
            plain[-1]["taps"] = "".join(map(str, row.taps))
        if row.finished:
            plain[-1]["finished"] = list(row.finished)
    return plain


def _digest(lesson: Lesson) -> str:
    """Hash the board and the rules, so that each edition's counts get a file of their own."""
    names = [name for name, rule in RULES.items() if rule.lessons_depend_on_it]
    game = " ".join([str(lesson.board), *(str(getattr(lesson.rules, name)) for name in names)])
    return hashlib.sha256(game.encode()).hexdigest()[:8]
