"""The school classes. Each has a file of its own, and the one that was used last is the newest."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from string import ascii_uppercase

from gobbitsch.base.errors import whole_number
from gobbitsch.base.store import Content, Key, Store, as_file
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.tallies.class_tally import MOST_ROWS
from gobbitsch.lessons.tallies.tally_store import FIRST, tallies_of

FORMAT = 1
FOLDER = "classes"
PAIRS = range(1, MOST_ROWS + 1)
LONGEST_NAME = 30


@dataclass(frozen=True)
class SchoolClass:
    """`pair_names` go along from lesson to lesson."""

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


class Classes:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        """The oldest first, those in the bin too. The first class needs no file."""
        stored = self._store.names(FOLDER).keys()
        has_first = not stored or FIRST in stored or tallies_of(self._store, FIRST)
        later = sorted(stored - {FIRST})
        return [FIRST, *later] if has_first else later

    def in_use(self) -> list[str]:
        deleted = self.deleted()
        return [each for each in self.ids() if each not in deleted]

    def deleted(self) -> list[str]:
        return [each for each in self.ids() if (stored := self.load(each)) and stored.is_deleted]

    def files_in_bin(self) -> set[Key]:
        deleted = self.deleted()
        tallies = {key for each in deleted for key in tallies_of(self._store, each)}
        return tallies | {Key(FOLDER, each) for each in deleted}

    def last_used(self) -> str:
        in_use = self.in_use()
        stored = [each for each in self._store.names(FOLDER) if each in in_use]
        return next(iter(stored or in_use), FIRST)

    def load(self, class_id: str) -> SchoolClass | None:
        return self._store.load(Key(FOLDER, class_id), FORMAT, _parse)

    def save(self, class_id: str, saved: SchoolClass) -> None:
        content = {"name": saved.name, "pairs": saved.pairs, "pair_names": saved.pair_names}
        if saved.is_deleted:
            content["deleted"] = True
        self._store.write(Key(FOLDER, class_id), as_file(FORMAT, content))

    def start(self, now: datetime, pairs: int) -> str:
        class_id = f"{now:%y%m%d%H%M%S%f}"[:15] + secrets.token_hex(2)
        self.save(class_id, SchoolClass(pairs))
        return class_id

    def name(self, class_id: str, _: Translator) -> str:
        stored = self.load(class_id)
        return (stored.name.strip() if stored else "") or self.stand_in_name(class_id, _)

    def stand_in_name(self, class_id: str, _: Translator) -> str:
        """For one that has no name yet. A number would look like a grade."""
        ids = self.ids()
        index = ids.index(class_id) if class_id in ids else len(ids)
        letter = ascii_uppercase[index] if index < len(ascii_uppercase) else index + 1
        return _("Class {letter}").format(letter=letter)


def _parse(content: Content) -> SchoolClass:
    whole_number("pairs", content["pairs"], PAIRS)
    names = tuple(map(str, content["pair_names"]))
    return SchoolClass(
        content["pairs"], str(content["name"]), names, content.get("deleted") is True
    )
