"""The school classes. Each has a file of its own, and the one that was used last is the newest."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from gobbitsch.base.edits import Content
from gobbitsch.base.errors import whole_number
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, new_id
from gobbitsch.base.translator import Translator
from gobbitsch.lessons import MOST_PAIRS
from gobbitsch.saves.things import CLASSES, FIRST, ThingKind, stored_things, told_apart
from gobbitsch.saves.versions import IN_THE_BIN

FORMAT = 1
PAIRS = range(1, MOST_PAIRS + 1)
LONGEST_NAME = 30


@dataclass(frozen=True)
class SchoolClass:
    """`pair_names` are kept with the class, so that every lesson has them."""

    pairs: int
    name: str = ""
    pair_names: tuple[str, ...] = ()
    is_deleted: bool = False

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

    def last_used(self) -> str:
        in_use = self.in_use()
        stored = [each for each in self._store.names(CLASSES) if each in in_use]
        return next(iter(stored or in_use), "") or self._store.device_id

    def load(self, class_id: str) -> SchoolClass | None:
        return self._store.load(Key(CLASSES, class_id), FORMAT, _parse)

    def save(self, class_id: str, saved: SchoolClass) -> None:
        content = {"name": saved.name, "pairs": saved.pairs, "pair_names": saved.pair_names}
        if saved.is_deleted:
            content[IN_THE_BIN] = True
        self._store.save(Key(CLASSES, class_id), FORMAT, content)

    def start(self, pairs: int) -> str:
        class_id = new_id()
        self.save(class_id, SchoolClass(pairs))
        return class_id

    def _ids(self) -> list[str]:
        """A device's first class has no file until something is done with it."""
        by_age = sorted(self._files(), key=lambda each: (not each.startswith(FIRST), each))
        return by_age or [self._store.device_id]

    def _files(self) -> dict[str, list[Key]]:
        things = stored_things(self._store, ThingKind.CLASS).items()
        return {thing.name: keys for thing, keys in things if thing.kind is ThingKind.CLASS}


def listed_classes(stored: dict[str, SchoolClass | None], _: Translator) -> dict[str, ListedClass]:
    stand_ins = {class_id: stand_in_name(n, _) for n, class_id in enumerate(stored)}
    names = {class_id: each.name.strip() for class_id, each in stored.items() if each}
    labels = told_apart((each, names.get(each) or stand_ins[each]) for each in stored)
    return {
        class_id: ListedClass(labels[class_id], stand_ins[class_id], _is_deleted(each))
        for class_id, each in stored.items()
    }


def stand_in_name(index: int, _: Translator) -> str:
    """Name an unnamed class by a letter, since a number would look like a grade."""
    letter = ascii_uppercase[index] if index < len(ascii_uppercase) else index + 1
    return _("Class {letter}").format(letter=letter)


def _is_deleted(stored: SchoolClass | None) -> bool:
    return stored is not None and stored.is_deleted


def _parse(content: Content) -> SchoolClass:
    whole_number("pairs", content["pairs"], PAIRS)
    names = tuple(map(str, content["pair_names"]))
    is_deleted = content.get(IN_THE_BIN) is True
    return SchoolClass(content["pairs"], str(content["name"]), names, is_deleted)
