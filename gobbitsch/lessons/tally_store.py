"""A lesson's stored tally. Each change is made to the newest file, so two pages lose nothing."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gobbitsch.base.store import Content, Key, Store, as_file
from gobbitsch.game.rules import RULES
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tally import Row, Tally, columns

FORMAT = 1


class StoredTally:
    def __init__(self, store: Store, lesson: Lesson) -> None:
        self.key = _key(lesson)
        self._store = store
        self._number = lesson.number
        self._columns = columns(lesson)

    def load(self) -> Tally:
        return self._store.load(self.key, FORMAT, self._parse) or Tally()

    @contextmanager
    def changing(self) -> Iterator[Tally]:
        with self._store.locked():
            tally = self.load()
            yield tally
            content = {"lesson": self._number, "guesses": tally.guesses, "rows": _plain(tally.rows)}
            if tally.earlier:
                content["earlier"] = [_plain(rows) for rows in tally.earlier]
            self._store.write(self.key, as_file(FORMAT, content))

    def _parse(self, content: Content) -> Tally:
        return Tally(
            self._rows(content["rows"]),
            [int(votes) for votes in content["guesses"]],
            [self._rows(rows) for rows in content.get("earlier", ())],
        )

    def _rows(self, plain: list[Any]) -> list[Row]:
        rows = [Row(str(row["name"]), tuple(map(str, row["counts"]))) for row in plain]
        if any(len(row.cells) != self._columns for row in rows):
            raise ValueError("a row has the wrong length")
        return rows


def _plain(rows: list[Row]) -> list[Content]:
    return [{"name": row.name, "counts": list(row.cells)} for row in rows]


def _key(lesson: Lesson) -> Key:
    """Counts from another board, or from other rules, are another experiment's."""
    names = [name for name, rule in RULES.items() if rule.lessons_depend_on_it]
    game = " ".join([str(lesson.board), *(str(getattr(lesson.rules, name)) for name in names)])
    digest = hashlib.sha256(game.encode()).hexdigest()
    return Key("tallies", f"lesson-{lesson.number}-{digest[:8]}")
