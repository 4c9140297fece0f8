"""A stored tally. Each change is made to the newest file, so two pages lose nothing."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

from gobbitsch.base.store import Content, Key, Store, as_file
from gobbitsch.game.rules import RULES
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, Tablet, headings

FORMAT = 1
FOLDER = "tallies"
FIRST = "first"  # the class whose tallies have no class at the end of their names


class StoredTally:
    def __init__(self, store: Store, lesson: Lesson, class_id: str = FIRST) -> None:
        self._store = store
        self._number = lesson.number
        self._columns = len(headings(lesson))
        self._class_id = class_id
        self.key = Key(FOLDER, f"lesson-{lesson.number}-{_digest(lesson)}{_ending(class_id)}")

    def load(self) -> ClassTally:
        parse = partial(parse_tally, columns=self._columns)
        return self._store.load(self.key, FORMAT, parse) or ClassTally()

    @contextmanager
    def changing(self) -> Iterator[ClassTally]:
        with self._store.locked():
            tally = self.load()
            yield tally
            self._store.write(self.key, as_file(FORMAT, self._content(tally)))

    def of_other_editions(self) -> dict[str, tuple[float, ClassTally]]:
        """This class's tallies for this lesson, by name, with the time they were saved."""
        pattern = _names(self._class_id, str(self._number))
        found = {}
        for name, time in self._store.names(FOLDER).items():
            is_other = pattern.fullmatch(name) and name != self.key.name
            if is_other and (tally := self._store.load(Key(FOLDER, name), FORMAT, parse_tally)):
                found[name] = time, tally
        return found

    def _content(self, tally: ClassTally) -> Content:
        content = {"lesson": self._number, "guesses": tally.hands, "rows": _plain(tally.rows)}
        if tally.earlier:
            content["earlier"] = [_plain(rows) for rows in tally.earlier]
        if tally.tablets:
            content["tablets"] = [{"row": n, **asdict(each)} for n, each in tally.tablets.items()]
        return content


def tallies_of(store: Store, class_id: str) -> set[Key]:
    """For all lessons and editions."""
    pattern = _names(class_id)
    return {key for key in store.keys(FOLDER) if pattern.fullmatch(key.name)}


def _names(class_id: str, lesson: str = r"\d") -> re.Pattern[str]:
    return re.compile(rf"lesson-{lesson}-[0-9a-f]{{8}}{re.escape(_ending(class_id))}")


def _ending(class_id: str) -> str:
    return "" if class_id == FIRST else f"-{class_id}"


def parse_tally(content: Content, columns: int | None = None) -> ClassTally:
    return ClassTally(
        _rows(content["rows"], columns),
        [int(hands) for hands in content["guesses"]],
        [_rows(rows, columns) for rows in content.get("earlier", ())],
        {int(each["row"]): _tablet(each) for each in content.get("tablets", ())},
    )


def _rows(plain: list[Any], columns: int | None) -> list[Row]:
    rows = [_row(**row) for row in plain]
    for row in rows:
        width = columns or len(rows[0].cells)
        if len(row.cells) != width or any(tap >= width for tap in row.taps):
            raise ValueError("a row has the wrong length")
    return rows


def _row(name: object, counts: list[object], taps: str = "", **_later: object) -> Row:
    return Row(str(name), tuple(map(str, counts)), tuple(map(int, taps)))


def _tablet(plain: Content) -> Tablet:
    guess = None if plain["guess"] is None else int(plain["guess"])
    return Tablet(str(plain["device"]), guess, [str(tap) for tap in plain["heard"]])


def _plain(rows: list[Row]) -> list[Content]:
    plain: list[Content] = []
    for row in rows:
        plain.append({"name": row.name, "counts": list(row.cells)})
        if row.taps:
            plain[-1]["taps"] = "".join(map(str, row.taps))
    return plain


def _digest(lesson: Lesson) -> str:
    """Counts from another board, or from other rules, are another experiment's."""
    names = [name for name, rule in RULES.items() if rule.lessons_depend_on_it]
    game = " ".join([str(lesson.board), *(str(getattr(lesson.rules, name)) for name in names)])
    return hashlib.sha256(game.encode()).hexdigest()[:8]
