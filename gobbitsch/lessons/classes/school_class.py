"""The school classes. Each has a file of its own."""

import hashlib
from dataclasses import dataclass, field, replace
from itertools import count
from string import ascii_uppercase

from gobbitsch.base.checks import whole_number
from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, new_id
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition, write_edition
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.lessons.classes.visit import current_visit
from gobbitsch.saves.things import CLASSES, FIRST, ThingKind, stored_things, told_apart
from gobbitsch.saves.versions import IN_THE_BIN

FORMAT = 1
PAIRS = range(1, MOST_PAIRS + 1)
LONGEST_NAME = 30


@dataclass(frozen=True)
class SchoolClass:
    """What all of a class's lessons share.

    `letter` is 1 for A, and 0 if the class was saved without one. `boards` has the name of the
    board that the class chose, for each edition that Gobbitsch was started with.
    """

    pairs: int
    name: str = ""
    pair_names: tuple[str, ...] = ()
    is_deleted: bool = False
    letter: int = field(default=0, compare=False)
    boards: dict[str, str] = field(default_factory=dict)

    def board(self, given: Edition) -> str:
        return self.boards.get(_digest(given), "")

    def with_board(self, given: Edition, name: str) -> "SchoolClass":
        boards = self.boards | {_digest(given): name}
        return replace(self, boards={key: board for key, board in boards.items() if board})

    def pair_name(self, pair: int) -> str:
        return self.pair_names[pair] if pair < len(self.pair_names) else ""

    def with_pair_name(self, pair: int, name: str) -> "SchoolClass":
        names = [self.pair_name(each) for each in range(max(pair + 1, len(self.pair_names)))]
        names[pair] = name
        return replace(self, pair_names=tuple(names))


@dataclass(frozen=True)
class ListedClass:
    """`label` is the class's name, or `stand_in` while it has none. No two labels are equal."""

    label: str
    stand_in: str
    is_deleted: bool


class Classes:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load_all(self) -> dict[str, SchoolClass | None]:
        """Every class by its ID, the oldest first, including those in the bin."""
        return {class_id: self.load(class_id) for class_id in self._ids()}

    def in_use(self) -> list[str]:
        return [class_id for class_id, each in self.load_all().items() if not _is_deleted(each)]

    def count(self) -> int:
        return len(self.in_use()) if self._files() else 0

    def files_in_bin(self) -> set[Key]:
        """All files of the deleted classes, including tallies and files that were set aside."""
        files = self._files().items()
        return {key for each, keys in files if _is_deleted(self.load(each)) for key in keys}

    def has_tallies(self, class_id: str) -> bool:
        return any(key.folder != CLASSES for key in self._files().get(class_id, ()))

    def is_in_use(self, class_id: str) -> bool:
        stored = self.load(class_id)
        return not stored.is_deleted if stored else class_id in self._ids()

    def last_used(self) -> str:
        """The class that was chosen last on this device, or else the one that was saved last."""
        in_use = self.in_use()
        wishes = [current_visit(self._store).class_id, *self._store.names(CLASSES), *in_use]
        return next((each for each in wishes if each in in_use), "") or self._store.device_id

    def load(self, class_id: str) -> SchoolClass | None:
        return self._store.load(Key(CLASSES, class_id), FORMAT, _parse)

    def save(self, class_id: str, saved: SchoolClass) -> None:
        content: Content = {
            "name": saved.name,
            "pairs": saved.pairs,
            "pair_names": saved.pair_names,
        }
        if letter := saved.letter or self._letter_if_new(class_id):
            content["letter"] = letter
        if saved.boards:
            content["boards"] = saved.boards
        if saved.is_deleted:
            content[IN_THE_BIN] = True
        self._store.save(Key(CLASSES, class_id), FORMAT, content)

    def _letter_if_new(self, class_id: str) -> int:
        """The next letter, or 0 for an old class, which two devices might give different ones."""
        if self.load(class_id) or self.has_tallies(class_id):
            return 0
        return max(_letters(self.load_all()).values()) + (class_id not in self._ids())

    def start(self, pairs: int) -> str:
        class_id = new_id()
        self.save(class_id, SchoolClass(pairs))
        return class_id

    def keep_letters(self, usual_pairs: int) -> None:
        """Save the letters of the unnamed classes that would move up when the bin is emptied."""
        with self._store.locked():
            stored = self.load_all()
            letters = _letters(stored)
            staying = {class_id: each for class_id, each in stored.items() if not _is_deleted(each)}
            for class_id, later in _letters(staying).items():
                known = stored[class_id] or SchoolClass(usual_pairs)
                if later != letters[class_id] and not known.name.strip():
                    self.save(class_id, replace(known, letter=letters[class_id]))

    def _ids(self) -> list[str]:
        """The classes' IDs, the oldest first. A device's first class may have no file yet."""
        by_age = sorted(self._files(), key=lambda each: (not each.startswith(FIRST), each))
        return by_age or [self._store.device_id]

    def _files(self) -> dict[str, list[Key]]:
        things = stored_things(self._store, ThingKind.CLASS).items()
        return {thing.name: keys for thing, keys in things if thing.kind is ThingKind.CLASS}


def listed_classes(stored: dict[str, SchoolClass | None], _: Translator) -> dict[str, ListedClass]:
    letters = _letters(stored)
    stand_ins = {class_id: stand_in_name(letter, _) for class_id, letter in letters.items()}
    names = {class_id: each.name.strip() for class_id, each in stored.items() if each}
    labels = told_apart((each, names.get(each) or stand_ins[each]) for each in stored)
    return {
        class_id: ListedClass(labels[class_id], stand_ins[class_id], _is_deleted(stored[class_id]))
        for class_id in sorted(stored, key=letters.__getitem__)
    }


def _letters(stored: dict[str, SchoolClass | None]) -> dict[str, int]:
    """Each class's letter. If it has none, or an older class has it, it gets a free one."""
    owners = {each.letter: key for key, each in reversed(stored.items()) if each and each.letter}
    own = {class_id: letter for letter, class_id in owners.items()}
    free = (letter for letter in count(1) if letter not in owners)
    return {class_id: own.get(class_id) or next(free) for class_id in stored}


def stand_in_name(number: int, _: Translator) -> str:
    """Name an unnamed class by a letter, since a number would look like a grade."""
    letter = ascii_uppercase[number - 1] if number <= len(ascii_uppercase) else number
    return _("Class {letter}").format(letter=letter)


def _digest(edition: Edition) -> str:
    return hashlib.sha256(write_edition(edition).encode()).hexdigest()[:8]


def _is_deleted(stored: SchoolClass | None) -> bool:
    return stored is not None and stored.is_deleted


def _parse(content: Content) -> SchoolClass:
    pairs = whole_number("pairs", content["pairs"], PAIRS)
    names = tuple(map(str, content["pair_names"]))
    is_deleted = content.get(IN_THE_BIN) is True
    letter = whole_number("letter", content.get("letter", 0), range(10**6))
    boards = {key: str(name) for key, name in dict(content.get("boards", {})).items()}
    return SchoolClass(pairs, str(content["name"]), names, is_deleted, letter, boards)
