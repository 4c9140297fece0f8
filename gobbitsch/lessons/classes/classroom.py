"""One school class in one lesson. The projector, the paper and the tablets all work from it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.classes.school_class import (
    Classes,
    ListedClass,
    SchoolClass,
    listed_classes,
    stand_in_name,
)
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, count_in, headings
from gobbitsch.lessons.tallies.tally import Tally
from gobbitsch.lessons.tallies.tally_store import StoredTally
from gobbitsch.saves.things import CLASSES, TALLIES


class Classroom:
    """It is given a lesson for a new class's size. Its own `lesson` has this class's size."""

    def __init__(self, store: Store, lesson: Lesson, class_id: str) -> None:
        self.classes = Classes(store)
        self.usual_pairs = lesson.pairs
        self.lesson = lesson
        self.experiments = lesson.experiments()
        self.headings = headings(lesson)
        self._empty_row = Row("", ("",) * len(self.headings))
        self._store = store
        self._all_classes: dict[str, SchoolClass | None] = {}
        self.enter(class_id)

    def enter(self, class_id: str) -> None:
        self.class_id = class_id
        self.tally = StoredTally(self._store, self.lesson, class_id)
        self.refresh()

    def refresh(self) -> None:
        """Read the class again. It gets more pairs if its tally has counts for more."""
        self.school_class = self.classes.load(self.class_id) or SchoolClass(self.usual_pairs)
        pairs = min(MOST_PAIRS, max(self.school_class.pairs, self.tally.load().pairs_counted))
        if pairs != self.lesson.pairs:
            lesson = self.lesson
            self.lesson = lesson_for(lesson.number, lesson.edition, lesson.translator, pairs)

    def shows(self, key: Key) -> bool:
        return key == self.tally.key or key.folder == CLASSES or key == Key.of_folder(TALLIES)

    def forget_other_classes(self) -> None:
        self._all_classes = {}

    def all_listed(self) -> dict[str, ListedClass]:
        """The other classes are read only once, until they are forgotten, so typing stays quick."""
        if self.class_id in self._all_classes:
            self._all_classes[self.class_id] = self.school_class
        else:
            self._all_classes = self.classes.load_all()
        return listed_classes(self._all_classes, self.lesson.translator)

    def listed(self) -> ListedClass:
        """This class's entry in the list, or a stand-in if another page has just removed it."""
        listed = self.all_listed()
        stand_in = stand_in_name(len(listed), self.lesson.translator)
        return listed.get(self.class_id, ListedClass(stand_in, stand_in, is_deleted=False))

    def is_blank(self) -> bool:
        """Whether nothing has been done with this class yet."""
        has_tally = self.classes.has_tallies(self.class_id)
        return not has_tally and self.school_class == SchoolClass(self.usual_pairs)

    def change_class(self, change: Callable[[SchoolClass], SchoolClass] = replace) -> None:
        """Save a change. That takes the class out of the bin, so new work never lands there."""
        with self._store.locked():
            self.refresh()
            self.classes.save(self.class_id, change(replace(self.school_class, is_deleted=False)))
            self.refresh()

    @contextmanager
    def changing(self) -> Iterator[ClassTally]:
        """Yield the tally to change. The class is saved too, so that it keeps its size."""
        with self.tally.changing() as tally:
            stored = self.classes.load(self.class_id)
            if not stored or stored.is_deleted:
                self.change_class()
            yield tally

    def rows(self, tally: ClassTally) -> list[Row]:
        """A row for each pair of the class, whether it has counts or not."""
        return [self.row(tally, pair) for pair in range(self.lesson.pairs)]

    def row(self, tally: ClassTally, pair: int) -> Row:
        """A pair's row. While it is empty, it bears the name that the class has for the pair."""
        row = tally.rows[pair] if pair < len(tally.rows) else self._empty_row
        if row.is_empty and not row.name:
            return row._replace(name=self.school_class.pair_name(pair))
        return row

    def put(self, tally: ClassTally, pair: int, row: Row) -> None:
        tally.rows += [self._empty_row] * (pair + 1 - len(tally.rows))
        tally.rows[pair] = row

    def replace_rows(self, rows: list[Row]) -> None:
        with self.changing() as tally:
            tally.replace(rows)
        self._learn_names(tally)

    def restore_rows(self) -> None:
        with self.changing() as tally:
            tally.restore()
        self._learn_names(tally)

    def _learn_names(self, tally: ClassTally) -> None:
        names = tuple(row.name for row in tally.rows)
        if any(names):
            self.change_class(lambda known: replace(known, pair_names=names))
        self.refresh()

    def counts(self) -> Tally:
        """The counts of the pairs that have any. A cell that is no number counts as 0."""
        self.refresh()
        rows = {n: row for n, row in enumerate(self.rows(self.tally.load())) if not row.is_empty}
        return Tally(
            self.lesson.number,
            tuple(self.headings),
            tuple(self.pair_label(pair, row) for pair, row in rows.items()),
            tuple(tuple(count_in(cell) or 0 for cell in row.cells) for row in rows.values()),
        )

    def pair_label(self, pair: int, row: Row) -> str:
        _ = self.lesson.translator
        return row.name.strip() or _("Pair {number}").format(number=pair + 1)
