"""One school class in one lesson. The projector, the paper and the tablets all work from it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.classes.school_class import (
    Classes,
    ListedClass,
    SchoolClass,
    listed_classes,
    stand_in_name,
)
from gobbitsch.lessons.classes.visit import VISIT, begin_visit, current_visit, note_first_class
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.plain_game import set_aside
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.placing import placed
from gobbitsch.lessons.tallies.rows import Row, check_class_size, headings, pair_stand_in
from gobbitsch.lessons.tallies.tally import Tally
from gobbitsch.lessons.tallies.tally_store import StoredTally
from gobbitsch.saves.things import CLASSES, TALLIES
from gobbitsch.ui.parts.boards import Boards


class Classroom:
    """It starts from a lesson of the usual size, and keeps one with the class's size and board.

    `given` is the edition that Gobbitsch was started with. `stamp` is that of the tablets' code,
    or None while no code works for this class.
    """

    def __init__(self, store: Store, given: Edition, lesson: Lesson, class_id: str) -> None:
        self.classes = Classes(store)
        self.boards = Boards(store, given, lesson.translator)
        self.usual_pairs = lesson.pairs
        self.class_id = class_id
        self._given = given
        self._store = store
        self._all_classes: dict[str, SchoolClass | None] = {}
        self.board = ""
        self._use(lesson)
        self.refresh()

    def _use(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.experiments = lesson.experiments()
        self.headings = headings(lesson)
        self._empty_row = Row("", ("",) * len(self.headings))
        self.tally = StoredTally(self._store, lesson, self.class_id)

    def refresh(self) -> None:
        """Read the class again. It gets more pairs if its tally has counts for more."""
        self.school_class = self.classes.load(self.class_id) or SchoolClass(self.usual_pairs)
        is_in_use = self.classes.is_in_use(self.class_id)
        self.stamp = current_visit(self._store).stamp_for(self.class_id) if is_in_use else None
        number = self.lesson.number
        _ = self.lesson.translator
        if self.board != (board := self.school_class.board(self._given)):
            self.board = board
            self._use(lesson_for(number, self.boards.edition(board), _, self.lesson.pairs))
        pairs = min(MOST_PAIRS, max(self.school_class.pairs, self.tally.load().pairs_counted))
        if pairs != self.lesson.pairs:
            self._use(lesson_for(number, self.lesson.edition, _, pairs))

    def enter(self, class_id: str) -> None:
        """Go to a class. The tablets of the class before it can't report any more."""
        if class_id != (current_visit(self._store).class_id or self.class_id):
            begin_visit(self._store, class_id)
        self.class_id = class_id
        self._use(self.lesson)
        self.refresh()

    def choose_board(self, name: str) -> None:
        """Give the class another board. That has other counts, so the tablets need a new code."""
        if name != self.board:
            self.change_class(lambda known: known.with_board(self._given, name))
            if self.stamp is not None:
                begin_visit(self._store, self.class_id)

    def board_title(self) -> str:
        """The title of the board that the class has chosen, if it has."""
        return self.boards.titles(self.board).get(self.board, "") if self.board else ""

    def board_notice(self) -> str:
        """What the teacher should know about the class's board. The text may be empty."""
        _ = self.lesson.translator
        if self.board and not self.board_title():
            return _("This class’s board was deleted. Bring it back in Design, or choose another.")
        return set_aside(self.boards.edition(self.board), _)

    def shows(self, key: Key) -> bool:
        return key in (self.tally.key, Key.of_folder(TALLIES), VISIT) or key.folder == CLASSES

    def forget_other_classes(self) -> None:
        self._all_classes = {}

    def all_listed(self) -> dict[str, ListedClass]:
        """List all classes. To keep typing quick, `forget_other_classes` decides when to reread."""
        if self.class_id in self._all_classes:
            self._all_classes[self.class_id] = self.school_class
        else:
            self._all_classes = self.classes.load_all()
        return listed_classes(self._all_classes, self.lesson.translator)

    def listed(self) -> ListedClass:
        """This class's entry in the list, or a stand-in if another page has just removed it."""
        listed = self.all_listed()
        stand_in = stand_in_name(len(listed) + 1, self.lesson.translator)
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
            note_first_class(self._store, self.class_id)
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

    def take_rows(self, lines: dict[int, Row], start: int | None = None) -> None:
        """Fill the table with rows that were read. With `start`, its other rows stay."""
        present = self.rows(self.tally.load())
        names = [row.name for row in present]
        places = placed(lines, names, start or 0)
        if start is None:
            # An absent pair keeps its name, unless all names are new.
            is_known = any(row.name in names for row in places.values() if row.name)
            present = [self._empty_row._replace(name=name) for name in names if is_known]
        self._replace_with(dict(enumerate(present)) | places)

    def take_cells(self, block: list[list[str]], start: int, column: int) -> None:
        """Write a block of texts into the table, as a spreadsheet does. Column 0 has the names."""
        tally = self.tally.load()
        rows = dict(enumerate(self.rows(tally)))
        for pair, texts in enumerate(block, start):
            rows[pair] = self.row(tally, pair).with_typed(column, *texts)
        self._replace_with(rows)

    def _replace_with(self, rows: dict[int, Row]) -> None:
        pairs = max((n + 1 for n, row in rows.items() if row != self._empty_row), default=0)
        check_class_size(pairs)
        self.replace_rows([rows.get(pair, self._empty_row) for pair in range(pairs)])

    def restore_rows(self) -> None:
        with self.changing() as tally:
            tally.restore()
        self._learn_names(tally)

    def _learn_names(self, tally: ClassTally) -> None:
        """Save the table's names with the class, so that its other lessons show them too."""
        names = tuple(row.name for row in tally.rows)
        if any(names):
            pairs = max(self.school_class.pairs, len(names))
            self.change_class(lambda known: replace(known, pair_names=names, pairs=pairs))
        self.refresh()

    def counts(self) -> Tally:
        """The counts of the pairs that have any. A cell that is no number counts as 0."""
        self.refresh()
        rows = {n: row for n, row in enumerate(self.rows(self.tally.load())) if not row.is_empty}
        return Tally(
            self.lesson.number,
            tuple(self.headings),
            tuple(self.pair_label(pair, row) for pair, row in rows.items()),
            tuple(row.counts for row in rows.values()),
        )

    def pair_label(self, pair: int, row: Row) -> str:
        return row.name.strip() or pair_stand_in(pair, self.lesson.translator)
